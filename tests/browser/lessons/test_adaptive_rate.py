from playwright.sync_api import expect


def test_a_bold_rise_finishes_only_with_a_hard_cut(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/adaptive-rate#4")
    expect(page.get_by_test_id("finished-1")).to_have_text("58 updates")
    page.get_by_role("slider", name="Increase a", exact=True).press("End")
    expect(page.locator("[data-live$='adaptive.increase']")).to_have_text("0.1")
    expect(page.get_by_test_id("finished-0")).to_have_text("not in time")
    cut = page.get_by_role("textbox", name="Decrease b, exactly")
    cut.fill("0.5")
    cut.press("Enter")
    expect(page.get_by_test_id("finished-0")).to_have_text("36 updates")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
