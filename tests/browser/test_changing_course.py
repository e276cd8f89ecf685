"""Edits that could lose work, or leave a picture of something else on screen."""

from playwright.sync_api import expect


def test_step_units_chosen_mid_run_are_drawn_although_they_cannot_train(app):
    app.press("Play")
    app.wait_until("epoch", 100)
    app.page.get_by_label("Activation g").select_option("step")
    expect(app.page.get_by_role("status")).to_contain_text("derivative is zero")
    app.page.mouse.move(*app.pixel(0.5, 0.5))
    with app.page.expect_response(
        lambda answer: answer.url.endswith("/predict") and '"step"' in answer.request.post_data
    ):
        app.page.mouse.move(*app.pixel(0.6, 0.6), steps=20)


def test_undo_brings_back_the_run_that_resuming_from_the_past_dropped(app):
    app.train_for(40)
    before = app.saved()["state"]
    app.slide("Timeline", "Home")
    app.press("Step 1 update")
    app.shows("updates").to_have_text("1")
    app.press("Undo")
    assert app.saved()["state"] == before


def test_undoing_a_new_class_keeps_the_training_since(app):
    app.train_for(5)
    app.press("Add a class")
    app.train_for(20)
    epoch = app.number("epoch")
    app.press("Undo")
    expect(app.button("Output y")).to_be_visible()
    assert app.number("epoch") == epoch


def test_a_network_is_still_there_after_a_look_at_the_perceptron(app):
    app.set_layers(5, 4, 3)
    app.press("Perceptron", "Network")
    assert app.saved()["experiment"]["model"]["hidden"] == [5, 4, 3]


def test_own_settings_can_be_kept_for_another_data_set(app):
    app.set_layers(7)
    app.choose("Moons")
    app.press("Keep mine")
    experiment = app.saved()["experiment"]
    assert (experiment["data"]["name"], experiment["model"]["hidden"]) == ("moons", [7])


def test_the_deepest_network_fits_its_panel(app):
    app.set_layers(*[4] * 8)
    output, card = (
        app.button("Output y").bounding_box(),
        app.page.locator(".diagram").bounding_box(),
    )
    assert output["x"] + output["width"] < card["x"] + card["width"]
