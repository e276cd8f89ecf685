import pytest
from playwright.sync_api import expect

from perceptarium_app.course import library

SPILLING = """() => [document.documentElement, ...document.querySelectorAll(".card, .transport")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className)"""


@pytest.mark.parametrize("name", library.listings())
def test_every_step_opens_and_its_goal_is_met_by_its_solution(new_page, server, name):
    page = new_page()
    with page.expect_response("**/plotly.min.js"):
        page.goto(f"{server.url}/lessons/{name}")
    for index, step in enumerate(library.lesson(name).steps):
        if index:
            with page.expect_response("**/train"):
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
