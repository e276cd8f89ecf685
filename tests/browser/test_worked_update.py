from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Playground


def open_view(app):
    app.page.get_by_role("tab", name="Worked update").click()
    app.shows("standing").to_contain_text("the next that training applies")
    return app


@pytest.fixture
def view(app):
    return open_view(app)


def test_the_lines_are_stepped_both_ways_and_an_edge_gives_its_chain_rule(view):
    current = view.page.locator(".listing [aria-current]")
    view.press("Next line", "Next line")
    view.shows("working").to_contain_text("tanh(")
    view.button("Next line").press("ArrowLeft")
    expect(current).to_contain_text("· x)")

    start, end = (view.button(name).bounding_box() for name in ("Z₃ of layer 2", "Output y"))
    x = (start["x"] + start["width"] + end["x"]) / 2
    view.page.mouse.click(x, (start["y"] + end["y"] + end["height"]) / 2)
    expect(current).to_contain_text("check ∂E/∂v3")
    view.shows("line-note").to_contain_text("the chain rule agrees")


def test_a_click_on_the_plot_picks_a_point_and_adds_none(view):
    view.press("Next point of the batch")
    expect(view.page.get_by_text("2 of 10 in the batch")).to_be_visible()
    view.type("Point to work", 3)
    view.shows("standing").to_contain_text("point 3 alone, not applied")
    view.click((0.02, 0.02))
    view.shows("standing").not_to_contain_text("point 3 ")
    view.shows("point-count").to_have_text("250")
    view.press("Follow training", "Step 1 update")
    view.shows("standing").to_contain_text("Update 2, the next")


def test_a_wide_layer_is_paged_and_may_be_removed_from_under_the_listing(view):
    view.type("Units in layer 2", 20)
    view.press("Next line", "Next line", "Later units")
    view.shows("working").to_contain_text("z(2)9")
    view.press("Next line")
    view.shows("working").to_contain_text("[")
    view.press("Remove a hidden layer", "Remove a hidden layer")
    expect(view.page.locator(".listing button")).to_have_count(6)


def test_the_working_is_copied_and_downloaded_with_no_clipboard_api(new_page, server):
    page = new_page()
    page.add_init_script(
        """delete Navigator.prototype.clipboard;
        addEventListener("copy", ({ target }) => { window.copied = target.value; });"""
    )
    view = open_view(Playground(page, server.url))
    view.press("Copy LaTeX")
    page.wait_for_function("window.copied?.includes('begin{align*}')")
    view.press("Close", "Copy CSV")
    expect(page.get_by_text("CSV copied")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert Path(download.value.path()).read_text("utf-8-sig").startswith("line,kind,quantity")
