import pytest
from playwright.sync_api import expect

from perceptarium_app.course import library
from tests.browser.driving import STORED, stored

SPILLING = """() => [document.documentElement, ...document.querySelectorAll(".card, .transport")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className)"""


@pytest.mark.parametrize("name", library.listings())
def test_every_step_opens_and_its_goal_is_met_by_its_solution(new_page, server, name):
    page = new_page()
    with page.expect_response("**/plotly.min.js"):
        page.goto(f"{server.url}/lessons/{name}")
    for index, step in enumerate(library.lesson(name).steps):
        if index:
            with page.expect_response("**/{train,race}"):
                page.get_by_role("button", name="Next step").click()
        expect(page.get_by_role("heading", name=step.title, exact=True)).to_be_visible()
        expect(page.locator("[data-live]:empty")).to_have_count(0)
        expect(page.locator(".stage > .card:visible")).to_have_count(len(step.panels))
        if step.goal:
            expect(page.get_by_test_id("goal")).not_to_contain_text("Goal met")
            page.get_by_role("button", name="Show me").click()
            expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
        # Charts draw a moment after their numbers arrive, and any error in them must be seen.
        page.wait_for_timeout(150)
        assert page.evaluate(SPILLING) == []
    page.goto(f"{server.url}/lessons")
    expect(page.locator(f"[data-lesson={name}]")).to_contain_text("Finished")


def open_first_lesson(new_page, server, **options):
    page = new_page(**options)
    page.goto(f"{server.url}/lessons/linear-discriminant")
    expect(page.get_by_role("button", name="Slide the line")).to_be_visible()
    return page


def test_work_on_a_step_outlasts_a_reload_and_a_look_at_another_step(new_page, server):
    page = open_first_lesson(new_page, server)
    formulas = page.locator(".formulas")
    before = formulas.text_content()
    page.get_by_role("button", name="Slide the line").press("ArrowRight")
    expect(formulas).not_to_have_text(before)
    after = formulas.text_content()
    page.reload()
    expect(formulas).to_have_text(after)
    for name in ("Next step", "Previous step"):
        page.get_by_role("button", name=name).click()
    expect(formulas).to_have_text(after)
    page.get_by_role("button", name="Start this step again").click()
    expect(formulas).to_have_text(before)


def test_opening_a_step_in_the_playground_can_be_undone(app, server):
    app.click((0.1, 0.1))
    app.page.goto(f"{server.url}/lessons/linear-discriminant")
    app.shows("point-count").to_have_text("10")
    with app.page.expect_navigation():
        app.press("Open in playground")
    app.shows("point-count").to_have_text("10")
    app.press("Undo")
    app.shows("point-count").to_have_text("251")


def test_work_stored_by_every_release_opens_on_its_step(new_page, server):
    text = (STORED / "lesson-1.json").read_text()
    page = new_page(storage_state=stored(server, "lesson.linear-discriminant", text))
    page.goto(f"{server.url}/lessons/linear-discriminant")
    expect(page.get_by_role("heading", name="How far from the line?")).to_be_visible()
    expect(page.locator("[data-live='studies.discriminant.distance']")).to_have_text("−2.00")


def test_progress_stored_by_every_release_is_shown(new_page, server):
    text = (STORED / "progress-1.json").read_text()
    page = new_page(storage_state=stored(server, "progress", text))
    page.goto(f"{server.url}/lessons")
    expect(page.locator("[data-lesson=linear-discriminant]")).to_contain_text("1 of")
    expect(page.locator("[data-lesson]")).to_have_count(len(library.listings()))


def test_an_unknown_lesson_leads_to_the_list(new_page, server):
    page = new_page()
    assert page.goto(f"{server.url}/lessons/nothing").status == 404
    expect(page.get_by_role("link", name="The linear discriminant")).to_be_visible()


def test_a_met_goal_is_kept_with_its_work_and_says_when_it_no_longer_holds(new_page, server):
    page = open_first_lesson(new_page, server)
    verdict = page.get_by_test_id("goal").locator("header")
    page.get_by_role("button", name="Show me").click()
    expect(verdict).to_have_text("Goal met")
    page.get_by_role("button", name="Undo").click()
    expect(verdict).to_have_text("Goal met earlier")
    page.get_by_role("button", name="Next step").click()
    page.go_back()
    expect(verdict).to_have_text("Goal met earlier")
    page.get_by_role("button", name="Start this step again").click()
    expect(verdict).to_contain_text("Show me")
