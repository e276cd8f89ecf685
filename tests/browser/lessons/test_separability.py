from playwright.sync_api import expect


def test_dragging_a_point_into_the_other_hull_flips_the_verdict_and_back(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/separability")
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_have_text("Separable")
    box = page.get_by_test_id("input-plot").bounding_box()

    def move_to(x1, x2):
        across, down = (0.5 + x1 / 10) * box["width"], (0.5 - x2 / 10) * box["height"]
        page.mouse.move(box["x"] + across, box["y"] + down, steps=5)

    move_to(1, 1)
    page.mouse.down()
    move_to(-2, 1)
    expect(verdict).to_have_text("Not separable")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    move_to(-1, 1)
    expect(verdict).to_have_text("Separable")
