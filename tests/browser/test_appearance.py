from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768), (1920, 1080), (390, 844)], ids=str)
def test_nothing_spills_out_of_the_window_or_its_card(new_page, server, size):
    app = Playground(new_page(*size), server.url)
    app.train_for(5)
    app.page.wait_for_selector("[data-testid=curves] svg")
    across, down, spilling = app.page.evaluate(
        """() => [
            document.documentElement.scrollWidth, document.documentElement.scrollHeight,
            [...document.querySelectorAll(".card, .transport")]
                .filter((card) => card.scrollWidth > card.clientWidth)
                .map((card) => card.className),
        ]"""
    )
    assert (across, spilling) == (size[0], [])
    assert down == size[1] or size[0] < 960


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(new_page, server, theme):
    app = Playground(new_page(color_scheme=theme), server.url)
    app.train_for(5)
    app.page.get_by_text("More settings").click()
    app.page.add_script_tag(path=AXE)
    for tab in ("Curves", "Confusion", "Weights"):
        app.page.get_by_role("tab", name=tab).click()
        expect(app.page.get_by_role("tabpanel").locator("svg, table").first).to_be_visible()
        found = app.page.evaluate(
            """async () => (await axe.run({ rules: { "target-size": { enabled: true } } }))
                .violations.map((v) => [v.id, v.nodes.map((node) => node.html)])"""
        )
        assert found == []


def test_the_chosen_theme_outlasts_a_reload(app):
    app.press("Switch between light and dark")
    app.reload()
    expect(app.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_api_docs_run_their_example_with_no_other_host(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/docs#/Engine/train")
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table .response .response-col_status")).to_have_text("200")
