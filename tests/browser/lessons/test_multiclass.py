from playwright.sync_api import expect


def drag(page, start, end):
    """Between two places on a plot that runs from −5 to 5."""
    box = page.get_by_test_id("input-plot").bounding_box()

    def pixel(x1, x2):
        return box["x"] + box["width"] * (5 + x1) / 10, box["y"] + box["height"] * (5 - x2) / 10

    page.mouse.move(*pixel(*start))
    page.mouse.down()
    page.mouse.move(*pixel(*end), steps=10)
    page.mouse.up()


def test_the_largest_score_decides_where_the_thresholds_cannot(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/multiclass#2")
    choice, goal = page.get_by_test_id("class-choice"), page.get_by_test_id("goal")
    expect(choice).to_have_text("x goes to Class 0")
    drag(page, (-3.5, -3.5), (-0.4, 0.8))
    expect(choice).to_have_text("Undecided: no unit fires")
    expect(goal).not_to_contain_text("Goal met")
    page.get_by_role("combobox", name="Rule").select_option("largest")
    expect(choice).to_have_text("x goes to Class 2")
    expect(goal).to_contain_text("Goal met")


def test_dragging_a_point_between_two_classes_defeats_the_thresholds(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/multiclass#6")
    thresholds = page.get_by_role("button", name="K thresholds")
    expect(thresholds).to_contain_text("100% right")
    drag(page, (-2, -1.3), (1, 0))
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(thresholds).not_to_contain_text("100% right")
    page.get_by_role("button", name="Pairwise").click()
    expect(page.get_by_role("button", name="Pairwise")).to_have_attribute("aria-pressed", "true")
