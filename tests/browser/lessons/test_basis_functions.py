from playwright.sync_api import expect


def test_switching_to_the_product_alone_learns_the_hyperbola(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/basis-functions#5")
    product = page.get_by_role("switch", name="x₁x₂", exact=True)
    product.check()
    for term in ("x₁", "x₂"):
        page.get_by_role("switch", name=term, exact=True).uncheck()
    expect(product).to_be_disabled()
    expect(page.get_by_test_id("goal")).not_to_contain_text("Goal met")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_raising_the_plane_parts_the_lifted_circles(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/basis-functions#2")
    page.locator(".turntable canvas").first.wait_for()
    bias = page.get_by_role("slider", name="Bias w₀")
    for _ in range(14):
        bias.press("ArrowLeft")
    expect(page.get_by_role("textbox", name="Bias w₀, exactly")).to_have_value("-8")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
