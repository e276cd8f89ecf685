import re

from playwright.sync_api import expect

ERROR = "[data-live='studies.bumps.built.error']"


def test_a_drawn_curve_defeats_few_units_and_yields_to_many(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/universal-approximation#3")
    expect(page.locator(ERROR)).to_have_text("0.067")
    box = page.get_by_test_id("curve-pad").bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    for across, down in [(0.45, 0.8), (0.5, 0.1), (0.55, 0.8), (0.99, 0.5)]:
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
    page.mouse.up()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.get_by_role("slider", name="Hidden units", exact=True).press("End")
    expect(page.locator(ERROR)).to_have_text(re.compile(r"^0\.[01]"))
    for _ in range(2):
        page.get_by_role("button", name="Undo").click()
    expect(page.locator(ERROR)).to_have_text("0.067")


def test_keys_bend_the_curve_and_the_built_network_opens_in_the_playground(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/universal-approximation#3")
    expect(page.get_by_role("heading", name="Pair 15 of 24")).to_be_visible()
    page.get_by_test_id("curve-pad").press("ArrowRight")
    expect(page.get_by_role("heading", name="Pair 17 of 24")).to_be_visible()
    page.get_by_role("button", name="Flatten the curve").click()
    expect(page.locator(ERROR)).to_have_text("0.000")
    page.get_by_test_id("curve-pad").press("ArrowUp")
    expect(page.locator(ERROR)).not_to_have_text("0.000")
    page.get_by_role("button", name="Open in playground").click()
    expect(page.get_by_role("textbox", name="Units in layer 1")).to_have_value("48")
