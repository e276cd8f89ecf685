import re

from playwright.sync_api import expect

from perceptarium import PRESETS, train

CIRCLES = PRESETS["circles"].experiment.patched({"data": {"seed": 0}})


def open_view(app, name):
    tab = app.page.get_by_role("tab", name=name, exact=True)
    tab.click()
    expect(tab).to_have_attribute("aria-selected", "true")


def compare(app):
    open_view(app, "Compare")
    app.shows("error-A").to_have_text(re.compile(r"\d"))


def step_to(app, *epochs):
    for epoch in epochs:
        app.press("Step 1 epoch")
        app.shows("epoch").to_have_text(str(epoch))


def error_text(result):
    return f"{result.frames[0].metrics.train_error:.3f}"


def test_a_race_forks_from_the_timeline_and_its_winner_can_be_adopted_and_given_back(app):
    step_to(app, 1, 2)
    compare(app)
    app.slide("Timeline", "ArrowLeft")
    app.shows("race-caption").to_contain_text("epoch 1.")
    step_to(app, 2, 3)
    faster = CIRCLES.patched({"training": {"learning_rate": 0.5}})
    plain = train(faster, train(CIRCLES, epochs=1).state, epochs=2)
    app.shows("error-C").to_have_text(error_text(plain))

    open_view(app, "Overview")
    app.shows("epoch").to_have_text("1")
    compare(app)
    app.shows("epoch").to_have_text("3")

    app.press("Adopt C")
    rate = app.page.get_by_role("textbox", name="Learning rate η, exactly", exact=True)
    expect(rate).to_have_value("0.5")
    app.shows("error-A").to_have_text(error_text(plain))
    assert app.saved()["state"]["weights"] == plain.state.weights
    app.page.keyboard.press("Control+z")
    expect(rate).to_have_value("0.05")
    app.shows("epoch").to_have_text("1")


def test_space_plays_the_race_past_a_divergence_and_the_line_up_outlasts_a_reload(app):
    compare(app)
    app.press("Remove rival D")
    setting = app.page.get_by_role("combobox", name="Rival B's setting")
    setting.select_option("training.l2")
    app.type("Rival B: L2 penalty λ₂, exactly", 1000)
    app.page.get_by_role("heading", name="Race").click()
    app.page.keyboard.press("Space")
    app.shows("flag-B").to_contain_text("Diverged")
    app.wait_until("epoch", 30)
    app.page.keyboard.press("Space")
    expect(app.button("Adopt B")).to_be_disabled()
    expect(app.button("Adopt C")).to_be_enabled()

    app.press("Reset")
    app.shows("epoch").to_have_text("0")
    app.shows("flag-B").to_be_empty()
    app.page.reload()
    expect(setting).to_have_value("training.l2")
    expect(app.page.locator(".lane:visible")).to_have_count(3)


def test_rivals_follow_a_change_of_model_and_of_data(app):
    compare(app)
    app.page.get_by_role("combobox", name="Rival B's setting").select_option("model.activation")
    app.press("Perceptron")
    expect(app.page.get_by_role("group", name="Run B")).to_contain_text("No part of this model")
    step_to(app, 1)
    app.press("Curve sin(6x)")
    expect(app.page.get_by_role("group", name="Run A")).to_contain_text("Test R²")
    app.press("Empty canvas", "Try 20 seeds")
    app.shows("race-caption").to_contain_text("Nothing to learn yet")
    expect(app.page.locator(".seeds")).to_contain_text("no training points")


def test_seeds_are_judged_by_the_criterion_on_show_and_one_can_be_opened(app):
    runs = [train(CIRCLES.patched({"seed": seed}), epochs=30) for seed in range(20)]
    scores = [run.frames[0].metrics.test_accuracy for run in runs]
    compare(app)
    app.type("Epochs for each seed", 30)
    app.press("Try 20 seeds")
    app.shows("seeds-verdict").to_contain_text(f"{sum(s >= 0.95 for s in scores)} of 20 succeed")
    app.type("Least that counts as success", 70)
    verdict = f"{sum(score >= 0.7 for score in scores)} of 20 succeed"
    app.shows("seeds-verdict").to_contain_text(verdict)

    app.page.get_by_role("button", name="Open seed 7:").click()
    app.shows("epoch").to_have_text("30")
    app.wait_for_picture()
    assert app.saved()["state"]["weights"] == runs[7].state.weights
    compare(app)
    app.shows("seeds-verdict").to_contain_text(verdict)
