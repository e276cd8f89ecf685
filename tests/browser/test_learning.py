import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import perceptarium

# The light theme's first three classes.
CLASS_COLOURS = np.array([(0x1F, 0x74, 0xD0), (0xEC, 0x82, 0x09), (0xD6, 0x3F, 0x73)])


def painted_classes(app, places):
    """The class whose tint the screen shows at each place, or None where it shows none."""
    image = Image.open(io.BytesIO(app.plot.screenshot())).convert("RGB")
    tints = 255 - CLASS_COLOURS
    found = []
    for x, y in places:
        tint = 255 - np.array(image.getpixel((x * image.width, y * image.height)))
        likeness = tints @ tint / np.linalg.norm(tints, axis=1)
        found.append(int(likeness.argmax()) if np.linalg.norm(tint) > 40 else None)
    return found


def draw_ring(app, label, centre):
    """Four points around a place, which itself stays clear to be looked at."""
    app.press(f"Class {label}")
    x, y = centre
    app.click((x - 0.06, y), (x + 0.06, y), (x, y - 0.06), (x, y + 0.06))


def test_painted_regions_come_to_match_the_points_that_were_drawn(app):
    centres, labels = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)], [0, 1, 1, 0]
    app.choose("Empty canvas")
    for centre, label in zip(centres, labels, strict=True):
        draw_ring(app, label, centre)
    app.shows("point-count").to_have_text("16")
    assert painted_classes(app, centres) != labels

    app.press("Play")
    app.wait_until("epoch", 150)
    assert painted_classes(app, centres) == labels

    app.press("Add a class")
    draw_ring(app, 2, (0.5, 0.5))
    app.wait_until("epoch", app.number("epoch") + 200)
    assert painted_classes(app, [*centres, (0.5, 0.5)]) == [*labels, 2]
    app.shows("train-accuracy").to_have_text("100.0%")


def test_a_run_on_the_page_equals_the_same_run_in_python(app):
    app.choose("Two spirals")
    app.train_for(40)
    app.press("Step 1 update")
    app.train_for(40)
    work = app.saved()
    experiment = perceptarium.Experiment.model_validate(work["experiment"])
    result = perceptarium.train(experiment, updates=work["state"]["updates"])
    assert work["state"]["weights"] == result.state.weights


def test_steps_count_updates_and_finish_epochs(app):
    # 200 training points in batches of 10
    app.press("Step 1 update", "Step 1 update", "Step 1 update")
    app.shows("updates").to_have_text("3")
    app.press("Step 1 epoch")
    app.shows("updates").to_have_text("20")
    app.shows("epoch").to_have_text("1")


def test_reset_returns_to_the_same_start_and_a_new_seed_to_another(app):
    start = app.saved()
    app.train_for(10)
    app.press("Reset")
    app.shows("train-error").to_have_text(f"{start['moments'][0]['metrics']['train_error']:.3f}")
    assert app.saved()["state"] == start["state"]
    first_error = app.page.get_by_test_id("train-error").inner_text()
    app.press("New seed")
    app.shows("train-error").not_to_have_text(first_error)
    assert app.saved()["state"]["weights"] != start["state"]["weights"]
    assert app.saved()["state"]["feature_scaling"] == start["state"]["feature_scaling"]


def test_the_timeline_goes_back_and_training_resumes_from_there(app):
    app.train_for(60)
    app.slide("Timeline", "Home")
    app.shows("epoch").to_have_text("0")
    assert app.saved()["moments"][-1]["epoch"] >= 60
    app.press("Step 1 epoch")
    app.shows("epoch").to_have_text("1")
    assert [moment["updates"] for moment in app.saved()["moments"]] == [0, 20]


def test_the_timeline_stays_bounded_and_evenly_spread(app):
    updates, resumable = app.page.evaluate(
        """async () => {
            const script = document.querySelector("script[type=module]").src;
            const { recorded } = await import(new URL("core/timeline.js", script));
            const weights = [Array(100).fill(Array(100).fill(0))];
            let moments = [];
            for (let updates = 0; updates <= 50000; updates++) {
                const state = { updates, epoch: updates, position: 0, weights };
                const picture = { state, data: { test: [] }, experiment: {} };
                moments = recorded(moments, picture, Math.max(0, updates - 1));
            }
            return [moments.map((m) => m.updates), moments.filter((m) => m.resume).length];
        }"""
    )
    assert (updates[0], updates[-1]) == (0, 50_000)
    assert 150 <= len(updates) <= 302
    assert len(set(np.diff(updates[:-1]))) == 1
    assert 15 <= resumable <= 32


def test_a_perceptron_reports_convergence(app):
    app.choose("AND gate")
    app.slide("Speed", "End")
    app.press("Play")
    expect(app.page.get_by_role("status")).to_contain_text("Converged")
    expect(app.button("Play")).to_be_visible()
    app.shows("train-accuracy").to_have_text("100.0%")


def test_divergence_is_explained_and_its_remedy_restarts(app):
    app.choose("Line")
    app.type("Learning rate η, exactly", 5)
    app.press("Play")
    expect(app.page.get_by_role("status")).to_contain_text("diverged")
    assert "NaN" not in app.page.locator("main").inner_text()
    app.press("Restart with η = 0.5")
    app.wait_until("epoch", 15)
    assert app.number("train-error") < 0.05


def test_step_units_say_why_they_cannot_learn(app):
    app.page.get_by_label("Activation g").select_option("step")
    app.press("Play")
    expect(app.page.get_by_role("status")).to_contain_text("derivative is zero")
    app.press("Use the sigmoid", "Play")
    app.wait_until("epoch", 5)


def test_every_built_in_set_plays_after_every_other(app):
    app.press("Play")
    for preset in list(perceptarium.PRESETS.values())[1:-1]:
        app.choose(preset.title)
        app.shows("point-count").to_have_text(str(preset.experiment.data.count))
        app.wait_until("updates", 1)
        app.press("Step 1 update", "Play")
    expect(app.page.locator(".notice.warning")).to_have_count(0)


@pytest.mark.parametrize("log", [False, True])
def test_the_curves_end_at_the_figures_on_show(app, log):
    if log:
        app.press("Log scale")
    app.train_for(20)
    metrics = app.saved()["moments"][-1]["metrics"]
    ends = [metrics[f"{p}_{m}"] for m in ("error", "accuracy") for p in ("train", "test")]
    app.page.wait_for_function(
        """([ends, type]) => {
            const { data, layout } = document.querySelector("[data-testid=curves]");
            return layout?.yaxis.type === type && data.every(({ y }, i) => y.at(-1) === ends[i]);
        }""",
        arg=[ends, "log" if log else "linear"],
    )
    assert app.number("test-error") == pytest.approx(metrics["test_error"], abs=5e-4)


def test_the_confusion_matrix_counts_every_point(app):
    app.choose("AND gate")
    app.press("Output y")
    for name, value in (("Bias of", -0.5), ("Weight from x₁ to", 1), ("Weight from x₂ to", 1)):
        app.type(f"{name} output y", value)
    app.page.keyboard.press("Escape")
    app.page.get_by_role("tab", name="Confusion").click()
    # These weights compute OR, so 01 and 10 are wrongly taken for class 1.
    cells = app.page.get_by_role("table", name="Training points").locator(".right, .wrong")
    expect(cells).to_have_text(["1", "2", "0", "1"])
