from playwright.sync_api import expect


def test_an_epoch_is_found_on_the_error_chart_and_its_fit_is_kept(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/sine-regression#6")
    epoch = page.locator("[data-live='state.epoch']")
    expect(epoch).to_have_text("0")
    chart = page.get_by_role("slider", name="Epoch on the error chart")
    # The axis runs from 10 to 10,000, so its middle is 316, which is rounded.
    chart.click()
    expect(epoch).to_have_text("320")
    for earlier in ("256", "204", "163"):
        chart.press("ArrowLeft")
        expect(epoch).to_have_text(earlier)
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
    page.get_by_role("button", name="Keep this fit").click()
    kept = page.get_by_role("button", name="Remove the fit at epoch 163")
    kept.click()
    expect(kept).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(kept).to_be_visible()


def test_the_slider_sets_the_number_of_hidden_units(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/sine-regression#5")
    units = page.locator("[data-live='experiment.model.hidden.0']")
    expect(units).to_have_text("2")
    page.get_by_role("slider", name="Hidden units H").press("End")
    expect(units).to_have_text("30")


def test_the_spoilt_bias_is_mended_with_its_slider(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/sine-regression#4")
    expect(page.get_by_role("textbox", name="Bias w₁₀, exactly")).to_have_value("-2.5")
    page.get_by_role("slider", name="Bias w₁₀").click()
    expect(page.get_by_test_id("goal")).to_contain_text("Goal met")
