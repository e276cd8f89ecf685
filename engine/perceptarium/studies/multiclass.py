"""What linear discriminants decide among K classes, under each of four rules."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.linear.decision_rules import (
    Rule,
    claims,
    fit_one_against_rest,
    fit_pairs,
    pairs_of,
)
from perceptarium.linear.logistic_fit import fit_logistic, scores_of
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.regions import UNDECIDED, Regions, choose, find_regions

MOST_CLASSES = 8
MOST_POINTS = 2_000
MOST_FEATURES = 20
GRID_SIZE = 128
LARGEST_EXPONENT = 700  # exp overflows just above this


class Options(Schema):
    """How scores become a choice."""

    rule: Rule = Field(
        "largest",
        title="Rule",
        json_schema_extra={
            "names": {
                "thresholds": "K thresholds",
                "largest": "Largest score",
                "pairwise": "Pairwise",
                "softmax": "Softmax",
            }
        },
    )
    """How the discriminants' scores become a choice of class."""
    compare: bool = Field(False, title="Compare the rules")
    """Fits all four rules to the points afresh, in place of reading the run's weights."""


class Classifier(Schema):
    """A rule with its discriminants."""

    weights: list[list[float]]
    """A row for each class, or for each of `pairs`, bias first. They act on the features."""
    pairs: list[tuple[int, int]] | None
    """Under the pairwise rule, the classes that each row is positive and negative for."""
    predicted: list[int]
    """The class chosen for each point, or −1 for none."""
    accuracy: float | None
    """On the training points. One that is undecided counts as wrong."""
    regions: Regions | None
    """Only with two inputs."""


class Result(Classifier):
    """The chosen rule, and what it makes of the marked input."""

    scores: list[float]
    positive: int
    """How many of the scores are above 0."""
    choice: int | None
    exponentials: list[float] | None
    """Under softmax, each exp oᵢ, unless one would overflow."""
    total: float | None
    """Their sum."""
    probabilities: list[float] | None
    compared: dict[Rule, Classifier] | None


def probabilities(rule: Rule, scores: Floats) -> Floats | None:
    if rule != "softmax":
        return None
    from scipy.special import softmax

    return softmax(scores, axis=0)


def fit_rules(scene: Scene, options: Options, classes: int) -> dict[Rule, Floats]:
    """The discriminants that do not come from the run."""
    if not options.compare and options.rule != "pairwise":
        return {}
    train = scene.run.examples.train
    x, labels = scene.run.examples.inputs[train], scene.run.dataset.labels[train]
    scene.require(len(set(labels)) == classes, "a training point in every class")
    pairwise = fit_pairs(x, labels, classes)
    if not options.compare:
        return {"pairwise": pairwise}
    rest, softmax = fit_one_against_rest(x, labels, classes), fit_logistic(x, labels)
    return {"thresholds": rest, "largest": rest, "pairwise": pairwise, "softmax": softmax}


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, rule = scene.run, options.rule
    classes, (points, features) = len(run.dataset.classes or ()), run.examples.inputs.shape
    scene.require(3 <= classes <= MOST_CLASSES, f"from 3 to {MOST_CLASSES} classes")
    scene.require(run.net.depth == 1, "a model with no hidden layers")
    scene.require(points <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    scene.require(features <= MOST_FEATURES, f"at most {MOST_FEATURES} features")
    marked = run.predictor.features(scene.marker()[None])
    plane = Plane(run, scene.views, GRID_SIZE) if run.dataset.inputs.shape[1] == 2 else None

    def classify(rule: Rule, rows: Floats) -> Classifier:
        predicted = choose(*claims(rule, scores_of(rows, run.examples.inputs), classes))
        right = (predicted == run.dataset.labels)[run.examples.train]
        regions = None
        if plane:
            g = scores_of(rows, plane.features)
            bids, floor = claims(rule, g, classes)
            regions = find_regions(plane, bids, scene.views.encoding, floor, probabilities(rule, g))
        return Classifier(
            weights=rows.tolist(),
            pairs=pairs_of(classes) if rule == "pairwise" else None,
            predicted=predicted.tolist(),
            accuracy=float(right.mean()) if len(right) else None,
            regions=regions,
        )

    fitted = {
        name: classify(name, rows) for name, rows in fit_rules(scene, options, classes).items()
    }

    def find() -> Result:
        classifier = fitted.get(rule) or classify(rule, scene.weights()[0])
        g = scores_of(np.array(classifier.weights), marked)
        choice, y = int(choose(*claims(rule, g, classes))[0]), probabilities(rule, g)
        shown = y is not None and g.max() < LARGEST_EXPONENT
        return Result(
            **dict(classifier),
            scores=g[:, 0].tolist(),
            positive=int((g > 0).sum()),
            choice=None if choice == UNDECIDED else choice,
            exponentials=np.exp(g[:, 0]).tolist() if shown else None,
            total=float(np.exp(g).sum()) if shown else None,
            probabilities=None if y is None else y[:, 0].tolist(),
            compared=fitted if options.compare else None,
        )

    return find
