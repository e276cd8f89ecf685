from playwright.sync_api import expect


def test_dragging_a_point_to_the_wrong_side_makes_it_costly(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/logistic-regression#2")
    expect(page.locator("[data-live='studies.point_errors.largest']")).to_have_text("1.36")
    plot = page.get_by_test_id("input-plot").bounding_box()

    def pixel(x1, x2):
        return plot["x"] + plot["width"] * (5 + x1) / 10, plot["y"] + plot["height"] * (5 - x2) / 10

    page.mouse.move(*pixel(-3, 1))
    page.mouse.down()
    page.mouse.move(*pixel(4, 4), steps=8)
    page.mouse.up()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
