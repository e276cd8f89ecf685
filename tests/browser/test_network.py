from playwright.sync_api import expect


def sizes(app):
    return [len(rows) for rows in app.saved()["state"]["weights"]]


def test_adding_a_unit_or_a_feature_keeps_what_was_learnt(app):
    app.train_for(60)
    error, epoch = app.number("train-error"), app.number("epoch")
    app.press("Add a unit to layer 1", "Features", "x₁x₂")
    expect(app.button("Feature x₁x₂")).to_be_visible()
    assert sizes(app) == [7, 3, 1]
    assert (app.number("train-error"), app.number("epoch")) == (error, epoch)


def test_a_removed_layer_comes_back_with_its_weights_on_undo(app):
    app.train_for(10)
    before = app.saved()["state"]["weights"]
    app.press("Remove a hidden layer")
    expect(app.button("Z₁ of layer 2")).to_have_count(0)
    app.press("Undo")
    expect(app.button("Z₁ of layer 2")).to_be_visible()
    assert app.saved()["state"]["weights"] == before


def test_typed_weights_are_used_and_are_the_start_that_reset_returns_to(app):
    app.choose("OR gate")
    app.page.get_by_role("tab", name="Weights").click()
    for name, text in (
        ("Bias of", "−1/2"),
        ("Weight from x₁ to", "0,75"),
        ("Weight from x₂ to", 2),
    ):
        app.type(f"{name} output y", text)
    app.shows("train-accuracy").to_have_text("100.0%")
    app.press("Reset", "Step 1 epoch")
    expect(app.page.get_by_role("status")).to_contain_text("0 corrections")
    assert app.saved()["state"]["weights"] == [[[-0.5, 0.75, 2]]]


def test_a_mistyped_number_is_explained_and_changes_nothing(app):
    for text, message in (("fast", "Type a number"), ("-1", "must be above 0")):
        app.type("Learning rate η, exactly", text)
        expect(app.page.get_by_role("tooltip")).to_contain_text(message)
    expect(app.button("Undo")).to_be_disabled()


def test_dragging_an_edge_changes_its_weight(app):
    app.choose("OR gate")
    expect(app.page.locator(".unit")).to_have_count(3)
    before = app.saved()["state"]["weights"][0][0]
    start, end = (app.button(name).bounding_box() for name in ("Feature x₁", "Output y"))
    x = (start["x"] + start["width"] + end["x"]) / 2
    y = (start["y"] + end["y"] + start["height"]) / 2
    app.page.mouse.move(x, y)
    expect(app.page.get_by_role("tooltip")).to_contain_text("Weight from x₁ to output y")
    app.page.mouse.down()
    app.page.mouse.move(x, y - 50, steps=5)
    app.page.mouse.up()
    after = app.saved()["state"]["weights"][0][0]
    assert after == [before[0], round(before[1] + 1, 2), before[2]]


def test_every_unit_of_a_wide_layer_can_be_reached(app):
    app.set_layers(20)
    expect(app.button("Z₂₀ of layer 1")).to_have_count(0)
    app.press("Later units of layer 1")
    assert app.button("Z₂₀ of layer 1").bounding_box()["height"] >= 20
    app.press("Output y")
    expect(app.page.get_by_role("dialog").get_by_role("textbox")).to_have_count(21)


def test_pointing_links_the_diagram_and_the_plot_both_ways(app):
    def pixels(canvas):
        app.settle()
        return app.page.locator(canvas).first.evaluate("canvas => canvas.toDataURL()")

    caption = app.page.locator(".caption")
    with app.at_rest():
        app.choose("Moons")
    app.page.wait_for_timeout(500)  # for the last fade to end
    field, diagram = pixels(".plot-area canvas"), pixels(".diagram canvas")
    app.page.mouse.move(*app.pixel(0.75, 0.25))
    expect(caption).to_contain_text("P(Class 1) = ")
    assert pixels(".diagram canvas") != diagram
    assert pixels(".plot-area canvas") == field
    app.button("Z₂ of layer 1").hover()
    expect(caption).to_have_text("Showing z₂ of layer 1")
    assert pixels(".plot-area canvas") != field


def test_a_weight_typed_while_training_is_trained_on_from(app):
    app.slide("Speed", "Home")
    app.press("Play", "Output y")
    app.type("Bias of output y", 9)
    app.wait_until("updates", app.number("updates") + 2)
    assert 8.5 < app.saved()["state"]["weights"][-1][0][0] < 9
