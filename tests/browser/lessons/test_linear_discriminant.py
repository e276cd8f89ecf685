from playwright.sync_api import expect


def open_step(new_page, server, step):
    page = new_page()
    page.goto(f"{server.url}/lessons/linear-discriminant#{step}")
    expect(page.locator("[data-live]:empty")).to_have_count(0)
    expect(page.get_by_test_id("goal")).not_to_contain_text("Goal met")
    return page


def drag(page, handle, x1, x2):
    page.get_by_role("button", name=handle).hover()
    box = page.get_by_test_id("input-plot").bounding_box()
    page.mouse.down()
    across, down = (0.5 + x1 / 10) * box["width"], (0.5 - x2 / 10) * box["height"]
    page.mouse.move(box["x"] + across, box["y"] + down, steps=6)
    page.mouse.up()


def test_dragging_the_normal_level_makes_a_line_with_no_slope(new_page, server):
    page = open_step(new_page, server, 2)
    drag(page, "Turn and stretch w", 3, 0)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(page.locator('[data-live="studies.discriminant.slope"]')).to_have_text("undefined")


def test_dragging_the_input_behind_the_line_makes_its_distance_negative(new_page, server):
    page = open_step(new_page, server, 3)
    expect(page.get_by_test_id("verdict")).to_have_text("Class 1")
    drag(page, "Drag the input x", -3, 1.5)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(page.get_by_test_id("verdict")).to_have_text("Class 0")


def test_paying_off_the_debt_wins_the_loan(new_page, server):
    page = open_step(new_page, server, 4)
    expect(page.get_by_test_id("verdict")).to_have_text("Refused")
    page.get_by_role("slider", name="Debt").press("Home")
    expect(page.get_by_test_id("verdict")).to_have_text("Approved")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_the_view_turns_by_dragging_and_stays_while_the_plane_turns(new_page, server):
    page = open_step(new_page, server, 5)
    eye = "document.querySelector('.turntable .chart').layout.scene.camera.eye"
    page.locator(".turntable canvas").first.wait_for()
    assert page.evaluate(eye)["x"] > 0
    page.locator(".turntable").hover()
    box = page.locator(".turntable").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 150, box["y"] + box["height"] / 2, steps=2)
    page.mouse.up()
    page.wait_for_function(f"() => {eye}.x < -1")
    weight = page.get_by_role("textbox", name="Weight w₁, exactly")
    weight.fill("1")
    weight.press("Enter")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.wait_for_function("() => !document.querySelector('.turntable .chart').data[1].x.length")
    assert page.evaluate(eye)["x"] < -1
