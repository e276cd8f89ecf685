from playwright.sync_api import expect


def open_view(app, name):
    app.page.get_by_role("tab", name=name).click()


def test_a_unit_is_switched_off_in_this_view_alone_and_comes_back(app):
    open_view(app, "Hidden space")
    unit = app.button("z₂ of layer 2")
    unit.click()
    app.shows("switched-off").to_contain_text("z₂ off: training accuracy")
    expect(app.page.locator(".caption")).to_contain_text("z₂ of layer 2 off")

    with app.page.expect_response(lambda answer: '"hidden":{' in (answer.request.post_data or "")):
        open_view(app, "Overview")
    expect(app.page.locator(".caption")).to_contain_text("Click to add")
    open_view(app, "Hidden space")
    expect(unit).to_have_attribute("aria-pressed", "false")
    app.press("Switch all on")
    expect(unit).to_have_attribute("aria-pressed", "true")
    app.press("Undo")
    expect(unit).to_have_attribute("aria-pressed", "false")


def test_a_wide_layer_keeps_its_axes_while_training_and_each_model_has_a_picture(app):
    open_view(app, "Hidden space")
    app.shows("space-note").to_contain_text("exactly a plane")
    app.page.get_by_label("Layer to look at").select_option("1")
    app.shows("space-shown").to_contain_text("2 principal components of 6 units")
    app.press("3-D")
    app.shows("space-shown").to_contain_text("3 principal components")
    with app.page.expect_request(lambda asked: '"carry":{"layer":1' in (asked.post_data or "")):
        app.press("Play")
    app.press("Pause", "Perceptron")
    app.shows("space-shown").to_contain_text("No hidden layer")


def test_morph_plays_from_the_input_to_hidden_space(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/lessons/xor-network#3")
    expect(page.get_by_test_id("space-shown")).to_contain_text("2 units")
    slider = page.get_by_role("slider", name="From input to hidden space")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "0% of the way")
    page.get_by_role("button", name="Morph").click()
    expect(slider).to_have_attribute("aria-valuetext", "100% of the way")
