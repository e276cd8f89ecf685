from playwright.sync_api import expect


def test_dragging_one_target_cancels_the_other_outputs_error(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/multiple-outputs#4")
    expect(page.get_by_test_id("working")).to_contain_text("= 0.507")
    expect(page.get_by_role("button", name="Open in playground")).to_be_hidden()
    page.get_by_role("button", name="Drag the target of output 2").hover()
    plot = page.get_by_test_id("input-plot").bounding_box()
    page.mouse.down()
    # The plot runs from 2.8 down to −2.8, and the target must go to −2.
    page.mouse.move(plot["x"] + plot["width"] / 2, plot["y"] + plot["height"] * 4.8 / 5.6, steps=5)
    page.mouse.up()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
