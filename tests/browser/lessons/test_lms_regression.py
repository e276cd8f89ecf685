from playwright.sync_api import expect


def test_dragging_both_ends_fits_the_line(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/lms-regression")
    for side, r, shown in (("left", -0.5, "−0.05"), ("right", 1.1, "0.80")):
        page.get_by_role("button", name=f"Move the line's {side} end").hover()
        plot = page.get_by_test_id("input-plot").bounding_box()
        page.mouse.down()
        page.mouse.move(plot["x"], plot["y"] + plot["height"] * (2 - r) / 3.5)
        page.mouse.up()
        expect(page.locator("[data-live='weights.0.0.1']")).to_have_text(shown)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_online_learning_follows_the_drift_that_the_slider_sets(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/lms-regression#4")
    expect(page.locator("[data-live='studies.stream.one_off_error']")).to_have_text("0.004")
    page.get_by_role("slider", name="Drift", exact=True).press("End")
    page.get_by_role("slider", name="Speed").press("ArrowRight")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
