from playwright.sync_api import expect


def test_typing_the_product_closes_the_gap(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/linear-collapse#2")
    guess = page.locator(".matrices .product .numbers > span")
    expect(guess).to_have_text(["1", "0", "0"])
    for name, value in (("Weight w₂", "-3"), ("Bias w₀", "1")):
        box = page.get_by_role("textbox", name=name, exact=True)
        box.fill(value)
        box.press("Enter")
    expect(guess).to_have_text(["1", "−3", "1"])
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
