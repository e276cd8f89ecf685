import pytest
from playwright.sync_api import expect


@pytest.fixture
def step(new_page, server):
    def open_step(number):
        page = new_page()
        page.goto(f"{server.url}/lessons/nonparametric#{number}")
        expect(page.get_by_test_id("verdict")).to_be_visible()
        return page

    return open_step


def knob(page, name):
    return page.get_by_role("slider", name=f"Drag {name}", exact=True)


def drag(page, name, place):
    """The instances at 1.2 and 9.3 give the line's scale."""
    left, right = (knob(page, f"instance {t}").bounding_box() for t in (1, 10))
    x = left["x"] + left["width"] / 2 + (right["x"] - left["x"]) * (place - 1.2) / (9.3 - 1.2)
    knob(page, name).hover()
    page.mouse.down()
    page.mouse.move(x, left["y"], steps=4)
    page.mouse.up()


def says(page, verdict):
    expect(page.get_by_test_id("verdict")).to_contain_text(verdict)


def goal_is_met(page):
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_dragging_the_origin_and_the_query_changes_the_histograms_count(step):
    page = step(1)
    expect(page.locator(".tally")).to_contain_text("2 / (10 × 2) = 0.100")
    drag(page, "the bin origin", 0.5)
    goal_is_met(page)
    expect(page.locator(".tally")).to_contain_text("5.2, 6.1, 6.4")
    drag(page, "the query x", 0.2)
    says(page, "Empty bin")


def test_dragging_the_width_finds_a_tie_and_an_empty_window(step):
    page = step(2)
    drag(page, "the width h", 6.25)
    says(page, "A tie between A and B")
    drag(page, "the width h", 5.1)
    says(page, "Empty window")
    goal_is_met(page)


def test_k_moves_by_key_and_by_drag(step):
    page = step(4)
    knob(page, "the number of neighbours k").press("ArrowRight")
    says(page, "A tie")
    drag(page, "the number of neighbours k", 5.95)
    says(page, "go to A")
    goal_is_met(page)


def test_the_table_and_the_line_edit_the_same_instances(step):
    page = step(5)
    box = page.get_by_role("textbox", name="x of instance 2", exact=True)
    drag(page, "instance 2", 2)
    expect(box).to_have_value("2")
    box.fill("3,5")
    box.press("Enter")
    expect(knob(page, "instance 2")).to_have_attribute("aria-valuenow", "3.5")
    page.get_by_role("button", name="Class of instance 4").click()
    goal_is_met(page)
    page.get_by_role("button", name="k-NN").click()
    expect(page.locator(".tally")).to_contain_text("4.4, 5.2")


def test_more_neighbours_do_better_in_the_plane(step):
    page = step(6)
    for _ in range(4):
        page.get_by_role("slider", name="Neighbours k").press("ArrowRight")
    goal_is_met(page)
    expect(page.get_by_role("list", name="Voters").get_by_role("listitem")).to_have_count(5)
