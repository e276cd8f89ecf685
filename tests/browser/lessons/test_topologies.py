from playwright.sync_api import expect


def test_editing_arrows_renames_the_graph_and_changes_the_signals_fate(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/topologies#2")
    name, fate = page.get_by_test_id("topology"), page.get_by_test_id("fate")
    a, d, f = (page.get_by_role("button", name=f"Start with {unit} on") for unit in "ADF")
    expect(name).to_have_text("Feedforward")
    page.get_by_role("slider", name="Timeline").press("End")
    expect(fate).to_contain_text("Passes")

    d.drag_to(a)
    expect(name).to_have_text("Recurrent")
    expect(page.locator(".unit-graph .link.on-cycle")).to_have_count(3)
    expect(fate).to_have_text("Oscillates, every 3 steps")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.locator("[data-link=DA]").click()
    expect(name).to_have_text("Feedforward")

    f.hover()
    page.mouse.down()
    d.hover()
    f.hover()
    page.mouse.up()
    expect(fate).to_contain_text("Settles")
    page.get_by_role("button", name="From F to F").press("Enter")
    expect(fate).to_contain_text("Passes")
    expect(name).to_have_text("Recurrent")
    d.click()
    expect(page.get_by_role("img", name="On at step 0: A, D")).to_be_visible()
