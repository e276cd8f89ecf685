import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground

RATE = "Learning rate η, exactly"
COVERED = """() => {
    const line = document.querySelector(".diagnosis"), a = line.getBoundingClientRect();
    const meets = (b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const others = [...document.querySelectorAll("button, input, select, canvas")];
    return a.right > innerWidth || line.scrollWidth > line.clientWidth
        || others.some((other) => !line.contains(other) && meets(other.getBoundingClientRect()));
}"""


def oscillate(app):
    app.type(RATE, 10)
    app.press("Step 1 epoch")
    line = app.page.locator(".diagnosis")
    expect(line).to_contain_text("Oscillating")
    return line


def test_a_fix_is_one_click_and_one_undo(app):
    app.set_layers()
    app.press("Play")
    expect(app.page.get_by_role("status")).to_contain_text("Too simple")
    app.press("Use a layer of 8")
    app.wait_until("train-accuracy", 98)
    app.press("Pause")
    app.page.keyboard.press("Control+z")
    expect(app.page.get_by_role("textbox", name="Units in layer")).to_have_count(0)
    expect(app.page.get_by_role("status")).to_contain_text("Too simple")


def test_an_edit_clears_the_line_without_waiting_for_an_answer(app):
    line = oscillate(app)
    app.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    app.type(RATE, 0.05)
    expect(line).to_have_count(0)


def test_a_dismissed_line_stays_away_until_the_next_run(app):
    line = oscillate(app)
    app.press("Dismiss")
    with app.page.expect_request_finished(lambda request: "diagnosis" in (request.post_data or "")):
        app.press("Step 1 epoch")
    expect(line).to_have_count(0)
    app.press("Reset")
    oscillate(app)


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)], ids=str)
def test_the_line_covers_no_control(new_page, server, size):
    app = Playground(new_page(*size), server.url)
    oscillate(app)
    app.page.evaluate("scrollTo(0, 0)")
    app.page.wait_for_function(f"!({COVERED})()")
