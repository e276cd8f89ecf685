from playwright.sync_api import expect

STEP = "[data-live='studies.series.here.t']"


def test_the_window_is_slid_by_key_and_by_dragging_into_the_test_part(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/time-delay")
    expect(page.locator(STEP)).to_have_text("12")
    plot = page.get_by_test_id("series")
    plot.press("ArrowRight")
    expect(page.locator(STEP)).to_have_text("13")
    box = plot.bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 60)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 2, box["y"] + 60, steps=5)
    page.mouse.up()
    expect(page.locator(STEP)).to_have_text("79")
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")


def test_a_drawn_series_is_learnt_and_one_undo_takes_back_the_stroke(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/time-delay#4")
    plot, fit = page.get_by_test_id("series"), page.locator("[data-live='metrics.test_r2']")
    expect(fit).to_have_text("undefined")
    expect(plot).to_have_attribute("aria-valuenow", "5")
    box = plot.bounding_box()
    page.mouse.move(box["x"] + 64, box["y"] + 30)
    page.mouse.down()
    for tooth in range(1, 13):
        across = 64 + tooth * (box["width"] - 72) / 12
        page.mouse.move(box["x"] + across, box["y"] + (110 if tooth % 2 else 30))
    page.mouse.up()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met", timeout=60_000)
    page.get_by_role("button", name="Pause", exact=True).click()
    page.keyboard.press("Control+z")
    expect(fit).to_have_text("undefined")


def test_the_window_and_the_series_can_be_changed_under_the_diagram(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/time-delay#3")
    inputs = page.get_by_role("button", name="Feature x")
    expect(inputs).to_have_count(4)
    page.get_by_role("slider", name="Window", exact=True).press("Home")
    expect(inputs).to_have_count(1)
    page.get_by_role("combobox", name="Series").select_option("parity")
    expect(page.get_by_test_id("test-accuracy")).to_contain_text("%")


def test_a_stroke_begun_below_the_lane_draws_and_regression_has_no_confusion(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/time-delay#4")
    expect(page.locator("[data-live$='on_track']")).to_have_text("0")
    page.get_by_role("tab", name="Curves").press("ArrowRight")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Weights")
    expect(page.get_by_role("tab", name="Confusion")).to_have_count(0)
    box = page.get_by_test_id("series").bounding_box()
    page.mouse.move(box["x"] + 70, box["y"] + 0.75 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 10, box["y"] + 30)
    page.mouse.up()
    expect(page.locator("[data-live='metrics.test_r2']")).not_to_have_text("undefined")
