from playwright.sync_api import expect


def test_typed_weights_finish_the_table_and_doubling_mends_the_sigmoids(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/xor-network")
    right = page.get_by_test_id("rows-right")
    expect(right).to_have_text("3 of 4 right")
    for source, value, z2 in (("x₂", "1", "0101"), ("x₁", "-1", "0100")):
        box = page.locator(".truth-table").get_by_label(f"Weight from {source} to z₂")
        box.fill(value)
        box.press("Enter")
        expect(page.locator(".truth-table td:nth-child(3)")).to_have_text(list(z2))
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")

    page.get_by_role("button", name="Step 4").click()
    page.get_by_role("combobox", name="Activation g").select_option("sigmoid")
    expect(right).to_have_text("2 of 4 right")
    for output in ("0.52", "0.26"):
        page.get_by_role("button", name="Double").click()
        expect(page.locator(".truth-table td").nth(3)).to_have_text(output)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
