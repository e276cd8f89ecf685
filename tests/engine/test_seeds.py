import statistics

import pytest

from perceptarium import (
    PRESETS,
    Budget,
    InvalidInputError,
    SeedsRequest,
    answer_seeds,
    train,
    try_seeds,
)
from tests.engine.specs import generated

XOR = generated("xor", model={"hidden": [2]}, training={"learning_rate": 0.5})


def test_each_seed_is_the_plain_run_and_the_summary_counts_them():
    result = try_seeds(XOR, epochs=300, samples=3)
    plain = [train(XOR.patched({"seed": seed}), epochs=300, frames=3).frames for seed in range(20)]
    assert result.epochs == [0, 100, 200, 300]
    for run, frames in zip(result.runs, plain, strict=True):
        assert run.errors[1:] == [frame.metrics.train_error for frame in frames]
        assert run.metrics == frames[-1].metrics
    scores = [frames[-1].metrics.train_accuracy for frames in plain]
    assert 0 < scores.count(1) == result.summary.successes < 20
    assert result.summary.success_rate == scores.count(1) / 20
    inner = statistics.quantiles(scores, method="inclusive")
    assert result.summary.quartiles == pytest.approx([min(scores), *inner, max(scores)])


def test_given_weights_are_left_out():
    given = XOR.patched({"model": {"weights": train(XOR, epochs=0).state.weights}})
    assert try_seeds(given, seeds=[5], epochs=3) == try_seeds(XOR, seeds=[5], epochs=3)


def test_a_seed_that_was_cut_short_has_no_verdict_and_can_be_finished():
    fields = {"seeds": [3, 1], "epochs": 10, "samples": 2}
    answers, runs = [], []
    while not answers or not answers[-1].summary:
        request = SeedsRequest(experiment=XOR, runs=runs, **fields)
        answers.append(answer_seeds(request, Budget(seconds=-1)))
        runs = answers[-1].runs
    first = answers[0]
    assert [(run.finished, run.succeeded) for run in first.runs] == [(False, None)]
    assert answers[-1] == try_seeds(XOR, **fields)


def test_finished_runs_can_be_judged_by_another_threshold():
    runs = try_seeds(XOR, epochs=5).runs
    easy = {"of": "metrics.train_accuracy", "at_least": 0}
    assert try_seeds(XOR, epochs=5, runs=runs, success=easy).summary.successes == 20


def test_a_run_that_diverges_has_finished_and_failed():
    easy = {"of": "metrics.train_accuracy", "at_least": 0}
    result = try_seeds(XOR.patched({"training": {"l2": 1000}}), seeds=[0], success=easy)
    assert [(r.finished, r.status, r.succeeded) for r in result.runs] == [(True, "diverged", False)]
    assert (result.summary.success_rate, result.summary.quartiles) == (0, None)


def test_a_converged_perceptrons_curve_runs_on_level():
    [run] = try_seeds(PRESETS["and"].experiment, seeds=[0], epochs=1000, samples=4).runs
    assert (run.status, run.scores[1:]) == ("converged", [1] * 4)


@pytest.mark.parametrize(
    ("name", "judged"),
    [("moons", "test_accuracy"), ("xor", "train_accuracy"), ("sine", "test_r2")],
)
def test_the_default_criterion_suits_the_data(name, judged):
    assert try_seeds(generated(name), seeds=[0], epochs=1).success.of == f"metrics.{judged}"


@pytest.mark.parametrize(
    ("experiment", "fields", "field"),
    [
        (generated("empty"), {}, "experiment.data"),
        (XOR.patched({"model": {"activation": "step"}}), {}, "experiment.model.activation"),
        (XOR, {"success": {"of": "metrics.test_accuracy", "at_least": 1}}, "success.of"),
    ],
)
def test_what_cannot_be_tried_is_refused(experiment, fields, field):
    with pytest.raises(InvalidInputError) as refusal:
        try_seeds(experiment, **fields)
    assert refusal.value.field == field


def test_the_runs_of_other_seeds_are_refused():
    with pytest.raises(InvalidInputError, match="first of the seeds"):
        try_seeds(XOR, runs=try_seeds(XOR, seeds=[7], epochs=1).runs)


def test_shorter_runs_do_not_pass_for_finished():
    with pytest.raises(InvalidInputError, match="another number of epochs"):
        try_seeds(XOR, epochs=50, runs=try_seeds(XOR, epochs=5).runs)
