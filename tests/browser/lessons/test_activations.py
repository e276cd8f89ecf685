from playwright.sync_api import expect


def test_dragging_the_tangent_to_zero_finds_the_steepest_slope(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/activations")
    # The vertical zero line of the upper chart marks a = 0.
    zero = page.locator(".activation .xzl").first
    zero.wait_for(state="attached")
    box = zero.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x - 180, y)
    page.mouse.down()
    page.mouse.move(x, y, steps=6)
    page.mouse.up()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(page.locator('[data-live="studies.activation.slope"]')).to_have_text("0.250")


def test_only_the_long_weight_vector_makes_the_sigmoid_a_sharp_nand(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/activations#5")
    page.get_by_role("button", name="(7.5, −5, −5)").click()
    expect(page.locator('[data-live="studies.responses.miss"]')).to_have_text("0.076")
    expect(page.get_by_test_id("goal")).not_to_contain_text("Goal met")
    page.get_by_role("button", name="(45, −30, −30)").click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
