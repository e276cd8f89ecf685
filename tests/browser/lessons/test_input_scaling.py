from playwright.sync_api import expect


def test_the_slider_stretches_one_slope_and_the_diagnosis_mends_the_network(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/input-scaling")
    gradient = page.locator("[data-live='studies.error_surface.gradient']")
    expect(gradient).to_have_text("(−1.08, −1.68)")
    page.get_by_role("slider", name="Stretch x₁").press("End")
    expect(gradient).to_have_text("(−108.01, −1.68)")

    page.get_by_role("button", name="Step 5").click()
    expect(page.locator(".unit").first).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Badly scaled inputs")
    page.get_by_role("button", name="Standardise", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
