import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground


def points(app):
    return app.saved()["experiment"]["data"]


def test_a_click_lands_where_the_axes_say(app):
    app.choose("Empty canvas")
    app.press("Zoom in")
    tick = app.plot.locator(".xtick text").get_by_text("1", exact=True)
    app.page.wait_for_function("document.querySelector('.axes').layout?.xaxis.range[1] < 1.5")
    box = tick.bounding_box()
    app.page.mouse.click(box["x"] + box["width"] / 2, app.pixel(0, 0.5)[1])
    assert points(app)["inputs"] == [pytest.approx([1, 0], abs=0.02)]


def test_adding_points_while_training_keeps_the_run_the_scaling_and_the_split(app):
    app.press("Play")
    app.click((0.03, 0.03))
    app.wait_until("epoch", 30)
    before = app.saved()
    app.press("Class 1")
    app.click((0.97, 0.97), (0.97, 0.03))
    app.shows("point-count").to_have_text("253")
    assert app.number("epoch") >= before["state"]["epoch"]
    app.wait_until("epoch", app.number("epoch") + 10)
    after = app.saved()
    assert after["state"]["feature_scaling"] == before["state"]["feature_scaling"]
    assert after["experiment"]["data"]["test"][:251] == before["experiment"]["data"]["test"]
    assert after["experiment"]["data"]["targets"][250:] == [0, 1, 1]


def test_training_goes_on_while_a_point_is_dragged(app):
    app.choose("XOR gate")
    app.press("Play")
    app.page.mouse.move(*app.pixel(0.25, 0.75))
    app.page.mouse.down()
    start = app.number("updates")
    app.page.mouse.move(*app.pixel(0.5, 0.5), steps=60)
    assert app.number("updates") > start
    app.page.mouse.up()
    assert points(app)["inputs"][0] == pytest.approx([0.5, 0.5], abs=0.01)
    app.press("Undo")
    assert points(app)["kind"] == "generated"
    assert app.number("updates") > start


def test_brushing_erasing_and_clearing_are_each_one_step_to_undo(app):
    app.choose("Empty canvas")
    app.press("Play", "Brush")
    app.drag((0.2, 0.5), (0.8, 0.5))
    brushed = app.number("point-count")
    app.press("Erase")
    app.drag((0.2, 0.5), (0.4, 0.5))
    left = app.number("point-count")
    assert 0 < left < brushed
    assert brushed > 30
    app.press("Clear")
    for name, count in (("Undo", left), ("Undo", brushed), ("Undo", 0), ("Redo", brushed)):
        app.press(name)
        app.shows("point-count").to_have_text(f"{count:.0f}")


def test_no_points_one_point_and_one_class_are_handled(app):
    app.press("Clear", "Play")
    expect(app.plot).to_contain_text("Click to add points")
    app.shows("train-error").to_have_text("–")
    app.click((0.3, 0.3))
    expect(app.page.get_by_role("status")).to_contain_text("One class so far")
    app.wait_until("epoch", 5)
    app.press("Class 1")
    app.click((0.7, 0.7))
    expect(app.page.get_by_role("status")).to_be_empty()


def test_in_regression_a_click_adds_an_input_and_its_target(app):
    app.choose("Curve sin(6x)")
    app.click((0.75, 0.25))
    data = points(app)
    assert [*data["inputs"][-1], data["targets"][-1]] == pytest.approx([0.3, 0.75], abs=0.01)


def test_points_can_be_added_and_removed_by_keyboard(app):
    app.choose("Empty canvas")
    for key in ("Enter", *["ArrowRight"] * 6, "Enter", *["ArrowLeft"] * 6, "Delete"):
        app.plot.press(key)
    assert points(app)["inputs"] == [[1, 0]]


def test_a_tap_adds_a_point_on_a_phone(new_page, server):
    app = Playground(new_page(390, 844, has_touch=True, is_mobile=True), server.url)
    app.page.touchscreen.tap(*app.pixel(0.05, 0.05))
    app.shows("point-count").to_have_text("251")


def test_a_finger_drags_a_point_and_brushes_without_scrolling_the_page(new_page, server):
    app = Playground(new_page(390, 844, has_touch=True, is_mobile=True), server.url)
    devtools = app.page.context.new_cdp_session(app.page)

    def swipe(start, end):
        scrolled = app.page.evaluate("scrollY")
        for kind, share in [("touchStart", 0), *[("touchMove", i / 8) for i in range(1, 9)]]:
            x, y = app.pixel(*(a + share * (b - a) for a, b in zip(start, end, strict=True)))
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            devtools.send("Input.dispatchTouchEvent", touch)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert app.page.evaluate("scrollY") == scrolled

    app.choose("XOR gate")
    swipe((0.25, 0.75), (0.5, 0.5))
    assert points(app)["inputs"][0] == pytest.approx([0.5, 0.5], abs=0.02)
    app.press("Brush")
    swipe((0.9, 0.9), (0.9, 0.3))
    assert app.number("point-count") > 20


def test_a_curve_drawn_on_the_empty_canvas_is_fitted(app):
    app.choose("Empty canvas")
    app.choose("A curve")
    app.click((0.1, 0.8), (0.3, 0.3), (0.5, 0.5), (0.7, 0.7), (0.9, 0.2))
    app.press("Play")
    app.wait_until("train-accuracy", 0.99)
