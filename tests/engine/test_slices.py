"""Plots of more than two inputs, and the settings that a table starts with."""

import doctest
from pathlib import Path

import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_iris, load_wine
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import perceptarium
from perceptarium import Points, experiment_for


def on(inputs, targets, task="classification"):
    return experiment_for(Points(inputs=inputs.tolist(), targets=targets.tolist()), task)


def test_principal_components_are_those_of_the_standardised_training_inputs():
    inputs, targets = load_wine(return_X_y=True)
    views = {"grid": {"size": 2}, "axes": "principal", "split": True}
    result = perceptarium.train(on(inputs, targets), epochs=0, views=views)
    reference = make_pipeline(StandardScaler(), PCA(2)).fit(inputs[~np.array(result.split)])
    assert result.slice.places(inputs) == pytest.approx(reference.transform(inputs))
    assert result.slice.variance == pytest.approx(reference[1].explained_variance_ratio_)
    corner = np.array(result.frames[0].grid.bounds)[:, 0]
    answer = perceptarium.predict(
        on(inputs, targets), inputs=reference.inverse_transform(corner[None])
    )
    assert result.frames[0].grid.outputs[:, 0, 0] == pytest.approx(answer.outputs[0])


def test_a_slice_holds_the_other_inputs_at_their_training_means():
    inputs, targets = load_iris(return_X_y=True)
    views = {"grid": {"size": 2}, "axes": [3, 1], "bounds": [[0, 2], [3, 4]], "split": True}
    result = perceptarium.train(on(inputs, targets), epochs=5, views=views)
    mean = inputs[~np.array(result.split)].mean(axis=0)
    row = [mean[0], 3, mean[2], 2]
    answer = perceptarium.predict(on(inputs, targets), result.state, inputs=[row])
    assert result.frames[0].grid.outputs[:, 0, 1] == pytest.approx(answer.outputs[0])


@pytest.mark.parametrize("inputs", [[], [[1, 2, 3]], [[1, 2, 3]] * 3, [[1e30, 0, 1], [0, 0, 2]]])
def test_inputs_that_span_nothing_still_have_components(inputs):
    data = Points(inputs=inputs, targets=[0] * len(inputs), input_names=["a", "b", "c"])
    views = {"grid": {"size": 2}, "axes": "principal"}
    result = perceptarium.train(experiment_for(data), epochs=0, views=views)
    assert np.isfinite(result.slice.readers).all()
    assert np.isfinite(result.frames[0].grid.outputs).all()


def test_a_stride_thins_the_predictions_and_not_the_counts():
    experiment = on(*load_iris(return_X_y=True))
    some, every = (
        perceptarium.train(experiment, views={"points": True, "stride": stride}).frames[0].points
        for stride in (7, 1)
    )
    assert some == every.model_copy(update={"predicted": every.predicted[::7]})


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(
    ("table", "task", "rival", "measure"),
    [
        (load_wine, "classification", MLPClassifier(random_state=0), "test_accuracy"),
        (load_diabetes, "regression", Ridge(), "test_r2"),
    ],
)
def test_the_defaults_keep_up_with_scikit_learn_through_a_long_run(table, task, rival, measure):
    inputs, targets = table(return_X_y=True)
    gaps = []
    for seed in range(4):
        experiment = on(inputs, targets, task).patched({"seed": seed})
        result = perceptarium.train(experiment, epochs=1000, frames=5, views={"split": True})
        test = np.array(result.split)
        fitted = make_pipeline(StandardScaler(), rival).fit(inputs[~test], targets[~test])
        score = fitted.score(inputs[test], targets[test])
        gaps.append([getattr(frame.metrics, measure) - score for frame in result.frames])
    assert np.mean(gaps, axis=0).min() > (-0.03 if task == "classification" else -0.08)


def test_the_manuals_example():
    page = (Path(__file__).parents[2] / "docs" / "own-data.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page, {}, "own-data.md", None, 0)
    assert tuple(doctest.DocTestRunner(verbose=False).run(examples)) == (0, 4)
