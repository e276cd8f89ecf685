from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_drawn_picture_is_stored_recalled_and_kept_across_a_reload(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/hopfield")
    for row in (1, 2, 5, 6):
        button(page, f"Row {row}, column 1").drag_to(button(page, f"Row {row}, column 10"))
    expect(page.locator(".pad [aria-pressed=true]")).to_have_count(40)
    button(page, "Store").click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    expect(page.get_by_test_id("recalled")).to_have_text("Recalls pattern 4")
    button(page, "Invert").click()
    expect(page.get_by_test_id("recalled")).to_have_text("Spurious: pattern 4, inverted")
    page.reload()
    button(page, "Forget pattern 1").click()
    expect(page.get_by_test_id("recalled")).to_have_text("Spurious: pattern 3, inverted")


def test_recall_is_stepped_scrubbed_and_played_and_its_goal_waits_for_the_end(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/hopfield#2")
    playhead, goal = page.get_by_test_id("playhead"), page.get_by_test_id("goal")
    timeline = page.get_by_role("slider", name="Timeline")
    page.get_by_role("switch", name="Erase the lower half").check()
    expect(timeline).to_have_attribute("aria-valuetext", "0 of 32")
    for name in ("Step 1 flip", "Step 1 flip", "Step back"):
        button(page, name).click()
    expect(playhead).to_have_text("1")
    timeline.fill("30")
    expect(playhead).to_have_text("30")
    expect(goal).not_to_contain_text("Goal met")
    page.keyboard.press("Space")
    expect(goal).to_contain_text("Goal met")
    # −½ (100² + 16² + 20² − 3 × 100) / 100, from the heart's overlaps with the three pictures.
    expect(page.locator("[data-live$='energies.now']")).to_have_text("−51.78")

    page.get_by_role("switch", name="Erase the lower half").uncheck()
    expect(timeline).to_have_attribute("aria-valuetext", "20 of 20")
    button(page, "Rewind").click()
    expect(page.get_by_test_id("recalled")).to_have_text("Ready to recall")


def test_a_picture_stored_on_an_earlier_step_outlasts_a_reload_and_another_lesson(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/hopfield")
    button(page, "Row 1, column 1").drag_to(button(page, "Row 10, column 1"))
    button(page, "Store").click()
    button(page, "Next step").click()
    page.get_by_role("switch", name="Erase the lower half").check()
    page.reload()
    expect(page.get_by_role("switch", name="Erase the lower half")).to_be_checked()
    page.goto(f"{server.url}/lessons/topologies")
    page.goto(f"{server.url}/lessons/hopfield#1")
    expect(button(page, "Forget pattern 4")).to_be_visible()
    button(page, "Invert").click()
    page.reload()
    button(page, "Next step").click()
    expect(page.get_by_role("switch", name="Erase the lower half")).to_be_checked()


def test_a_mixture_must_be_fallen_into_and_a_failed_attempt_is_told_so(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/hopfield#3")
    goal = page.get_by_test_id("goal")
    expect(page.get_by_test_id("recalled")).to_have_text("Ready to recall")
    expect(goal).to_contain_text("Play to the end")
    button(page, "Mix three").click()
    expect(goal).to_contain_text("Not met yet")
    page.locator(".shelf .stored").nth(1).click()
    page.get_by_role("slider", name="Noise").fill("8")
    expect(goal).to_contain_text("Play to the end")
    button(page, "Play").click()
    expect(goal).to_contain_text("Goal met")
