from playwright.sync_api import expect


def test_stepping_forwards_and_back_shows_each_correction(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/perceptron-rule")
    expect(page.locator(".correction")).to_contain_text("−4.00 → 1.50")
    for count in "1234":
        page.get_by_role("button", name="Step 1 update").click()
        expect(page.get_by_test_id("updates")).to_have_text(count)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.get_by_role("button", name="Step back").click()
    expect(page.locator(".correction")).to_contain_text("−2.00 → 2.50")


def test_the_table_gains_and_loses_rows(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/perceptron-rule#3")
    rows = page.locator(".update-table tbody tr")
    expect(rows).to_have_count(1)
    page.get_by_role("button", name="Step 1 epoch").click()
    expect(rows.last).to_contain_text("0.5, 0.5, 0.5")
    page.get_by_role("button", name="Step back").click()
    expect(rows).to_have_count(4)
