from playwright.sync_api import expect


def test_typing_a_bias_turns_the_inequalities_green(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/logic-gates#2")
    green = page.locator('[data-holds="true"]')
    expect(green).to_have_count(2)
    bias = page.locator(".inequalities").get_by_role("textbox", name="Bias")
    bias.fill("-1.2")
    bias.press("Enter")
    expect(green).to_have_count(4)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_a_picked_gate_is_trained_or_shown_to_be_impossible(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/logic-gates#3")
    for name in ("NAND", "Play"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.get_by_role("button", name="XOR", exact=True).click()
    expect(page.locator(".clash b")).to_have_text(["2w₀ + w₁ + w₂ > 0", "2w₀ + w₁ + w₂ ≤ 0"])
    page.get_by_role("button", name="FALSE", exact=True).click()
    expect(page.locator(".gates")).to_contain_text("FALSE is separable")
