from playwright.sync_api import expect


def test_a_narrower_start_lets_squared_error_finish_the_race(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/two-class-network#3")
    for lane in "AB":
        expect(page.get_by_test_id(f"score-{lane}")).to_have_text("17.0%")
    for _stop in range(3):
        page.get_by_role("slider", name="Range ±a").press("ArrowLeft")
    expect(page.get_by_test_id("score-B")).not_to_have_text("17.0%")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")

    page.get_by_role("button", name="Step 5: Soften a network").click()
    mistakes = page.locator("[data-live='studies.softening.mistakes']")
    expect(mistakes).to_have_text("0")
    page.get_by_role("slider", name="Width T").press("End")
    expect(mistakes).to_have_text("3")
