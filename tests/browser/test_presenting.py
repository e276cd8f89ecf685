import re

import pytest
from playwright.sync_api import expect

from tests.browser import legibility
from tests.browser.test_appearance import AXE

TRANSPARENT = "rgba(0, 0, 0, 0)"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
        configurable: true,
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    });
}"""


def project(new_page, address, **options):
    page = new_page(1024, 768, **options)
    page.goto(address)
    wall = page.frame_locator("#projector")
    expect(wall.locator(".lectern h1")).not_to_be_empty()
    return page, wall


def is_at(wall, place):
    expect(wall.locator(".lectern .heading .label")).to_have_text(re.compile(f"^{place}/"))


def test_the_clicker_crosses_lessons_without_leaving_full_screen(new_page, server):
    page = new_page(1024, 768)
    page.goto(f"{server.url}/lessons/neuron#5")
    page.get_by_role("button", name="Projector mode").click()
    wall = page.frame_locator("#projector")
    is_at(wall, 5)
    page.keyboard.press("3")
    for keys, place in [("PageDown", 6), ("ArrowRight", 1), ("2 ArrowDown", 2), ("ArrowLeft", 1)]:
        for key in keys.split():
            page.keyboard.press(key)
        is_at(wall, place)
    expect(page).not_to_have_url(re.compile("neuron"))
    page.keyboard.press("PageUp")
    is_at(wall, 6)
    page.wait_for_function("document.fullscreenElement")
    expect(page).to_have_url(f"{server.url}/lessons/neuron?projector=1#6")


def test_arrows_leave_a_clicked_slider_but_not_one_reached_by_keyboard(new_page, server):
    page, wall = project(new_page, f"{server.url}/lessons/gradient-descent?projector=1#3")
    slider = wall.get_by_role("slider", name="Learning rate η")
    rate = wall.get_by_role("textbox", name="Learning rate η, exactly")
    rate.focus()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    expect(rate).not_to_have_value("0.01")
    is_at(wall, 3)
    slider.click()
    page.keyboard.press("3")
    page.keyboard.press("ArrowRight")
    is_at(wall, 4)


def test_a_held_step_shows_its_givens_and_its_result_waits_for_the_clicker(new_page, server):
    page, wall = project(new_page, f"{server.url}/lessons/gradient-descent?projector=1#2")
    rate, error = (wall.locator(f"[data-live$='{name}']") for name in ["_rate", "train_error"])
    page.keyboard.press("h")
    expect(error).not_to_be_empty()
    expect(error).not_to_have_css("color", TRANSPARENT)
    expect(wall.locator(".prose")).to_be_visible()
    page.keyboard.press(" ")
    expect(error).to_have_css("color", TRANSPARENT)
    expect(rate).not_to_have_css("color", TRANSPARENT)
    page.keyboard.press("PageDown")
    expect(error).not_to_have_css("color", TRANSPARENT)
    page.keyboard.press("r")
    expect(wall.get_by_test_id("epoch")).to_have_text("0")
    page.keyboard.press("PageDown")
    expect(wall.locator(".then")).to_be_visible()
    is_at(wall, 2)


def test_a_revealed_answer_is_not_called_a_prediction(new_page, server):
    page, wall = project(new_page, f"{server.url}/lessons/backpropagation?projector=1#1")
    page.keyboard.press("h")
    expect(wall.locator(".card.network")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(wall.locator(".then")).to_be_visible()
    expect(wall.get_by_text("Your prediction was right")).to_have_count(0)


def test_the_clicker_visits_the_panels_that_are_out_of_sight(new_page, server):
    page, wall = project(new_page, f"{server.url}/lessons/nonparametric?projector=1#4")
    for key, panel in [("PageDown", "tally"), ("PageDown", "instances"), ("PageUp", "tally")]:
        page.keyboard.press(key)
        expect(wall.locator(f".card.{panel}")).to_be_visible()
        is_at(wall, 4)


def test_practice_has_the_room_code_and_a_way_out(new_page, server):
    page, wall = project(new_page, f"{server.url}/practice?projector=1")
    page.keyboard.press("q")
    expect(wall.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    wall.get_by_role("button", name="Leave projector mode").click()
    expect(page).to_have_url(f"{server.url}/practice")


def test_work_goes_to_the_projector_and_comes_back(app):
    app.click((0.1, 0.1))
    expect(app.page.locator(".count")).to_contain_text("251")
    app.page.keyboard.press("p")
    wall = app.page.frame_locator("#projector")
    expect(wall.locator(".count")).to_contain_text("251")
    box = wall.get_by_test_id("input-plot").bounding_box()
    app.page.mouse.click(box["x"] + 0.9 * box["width"], box["y"] + 0.1 * box["height"])
    expect(wall.locator(".count")).to_contain_text("252")
    app.page.keyboard.press(" ")
    expect(wall.get_by_test_id("epoch")).not_to_have_text("0")
    app.page.keyboard.press("p")
    expect(app.page.locator("#projector")).to_have_count(0)
    expect(app.page.locator(".count")).to_contain_text("252")


def test_a_number_fills_the_window_with_its_panel(app):
    app.page.keyboard.press("2")
    expect(app.page.locator(".card.network")).to_have_css("width", "1358px")
    expect(app.plot).to_be_hidden()
    app.page.keyboard.press("Escape")
    expect(app.plot).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_on_the_wall_or_in_its_list_of_keys(new_page, server, theme):
    address = f"{server.url}/lessons/gradient-descent?projector=1#3"
    page, wall = project(new_page, address, color_scheme=theme)
    page.frames[1].add_script_tag(path=AXE)
    check = """async () => (await axe.run(document, { iframes: false })).violations
        .map((v) => [v.id, v.nodes.map((node) => node.html)])"""
    assert page.frames[1].evaluate(check) == []
    page.keyboard.press("?")
    expect(wall.get_by_role("dialog", name="Keys")).to_contain_text("Play or pause")
    assert page.frames[1].evaluate(check) == []


def test_text_on_the_wall_is_large_and_whole(new_page, server):
    page = new_page(1024, 768)
    page.add_init_script(path=legibility.PROBE)
    page.goto(f"{server.url}/lessons/linear-discriminant?projector=1#1")
    wall = page.wait_for_selector("#projector").content_frame()
    wall.wait_for_selector(".axes .xtick text")
    for panel in "12":
        page.keyboard.press(panel)
        wall.wait_for_function("!illegible().length")
    wall.add_style_tag(content=":root .lectern h1 { font-size: 11px }")
    wall.wait_for_function("illegible().some((fault) => fault.includes('18 px'))")


def test_an_embedded_page_neither_reads_nor_overwrites_saved_work(app, server):
    app.click((0.1, 0.1))
    app.page.wait_for_function("localStorage['perceptarium.playground']")
    expect(app.page.locator(".count")).to_contain_text("251")
    app.page.goto(f"{server.url}/?embed=1")
    expect(app.page.locator(".count")).to_contain_text("250")
    app.click((0.1, 0.1), (0.9, 0.1))
    expect(app.page.locator(".count")).to_contain_text("252")
    fresh = app.page.context.new_page()
    app.page.goto("about:blank")
    fresh.goto(server.url)
    expect(fresh.locator(".count")).to_contain_text("251")


def test_a_lesson_works_in_a_small_frame_that_has_no_storage(new_page, server):
    page = new_page()
    page.add_init_script(NO_STORAGE)
    page.goto(f"{server.url}/openapi.json")
    source = f"{server.url}/lessons/logic-gates?embed=1#2"
    page.set_content(f'<iframe src="{source}" width="600" height="400"></iframe>')
    lesson = page.frame_locator("iframe")
    lesson.get_by_role("button", name="Show me").click()
    expect(lesson.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(lesson.locator(".notice.warning")).to_have_count(0)
    expect(lesson.locator(".formulas")).to_be_in_viewport(ratio=1)
    lesson.get_by_role("button", name="Onward").click()
    is_at(lesson, 3)
