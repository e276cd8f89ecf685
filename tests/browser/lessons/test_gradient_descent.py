from playwright.sync_api import expect

HERE = "[data-live='studies.error_surface.here']"


def test_a_start_is_chosen_by_click_or_key_and_descends_to_the_bottom(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/gradient-descent#2")
    expect(page.locator(HERE)).to_have_text("(−1.50, 2.00)")
    ground = page.get_by_test_id("error-map")
    side = ground.bounding_box()["width"]
    ground.click(position={"x": side * 4 / 6, "y": side * 5 / 6})
    expect(page.locator(HERE)).to_have_text("(2.00, −1.00)")
    ground.press("ArrowUp")
    expect(page.locator(HERE)).to_have_text("(2.00, −0.80)")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_a_start_is_chosen_by_a_click_on_the_solid_surface(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/gradient-descent#2")
    expect(page.locator(HERE)).to_have_text("(−1.50, 2.00)")
    surface = page.locator(".error-landscape canvas").first
    surface.hover()
    # Plotly finds what is under the pointer a frame or two after it gets there.
    page.wait_for_function(
        """document.querySelector(".error-landscape .chart")
            ._fullLayout.scene._scene.glplot.selection.object"""
    )
    surface.click()
    expect(page.locator(HERE)).not_to_have_text("(−1.50, 2.00)")
