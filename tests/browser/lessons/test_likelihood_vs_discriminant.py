from playwright.sync_api import expect


def test_an_outlier_and_a_prior_move_only_the_gaussians_line(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/likelihood-vs-discriminant#3")
    goal = page.get_by_test_id("goal")
    w1, w0 = (page.get_by_role("row", name=name).get_by_role("cell") for name in ("w₁", "w₀"))
    expect(w1).to_have_text(["2.76", "2.64"])
    box = page.get_by_test_id("input-plot").bounding_box()
    page.get_by_role("button", name="Drag the outlier").hover()
    page.mouse.down()
    page.mouse.move(box["x"] + 0.95 * box["width"], box["y"] + 0.95 * box["height"], steps=10)
    page.mouse.up()
    expect(goal).to_contain_text("Goal met")
    expect(w1.first).not_to_have_text("2.76")
    expect(w1.last).to_have_text("2.64")

    page.get_by_role("button", name="Next step").click()
    expect(w0).to_have_text(["0.00", "−0.02"])
    for _ in range(4):
        page.get_by_role("slider", name="Prior").press("ArrowLeft")
    expect(goal).to_contain_text("Goal met")
    expect(w0).to_have_text(["−2.20", "−0.02"])
    expect(w1).to_have_text(["2.76", "2.64"])
