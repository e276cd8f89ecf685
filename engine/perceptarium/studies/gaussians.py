"""Two classes told apart by Gaussian densities and Bayes' rule, beside logistic regression."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.linear.gaussians import Gaussian, fit_gaussians, linear_weights
from perceptarium.linear.logistic_fit import fit_logistic, scores_of
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.grids import Plane
from perceptarium.views.regions import Regions, choose, find_regions

MOST_POINTS = 10_000
MOST_INPUTS = 20
GRID_SIZE = 96
SECTION_SAMPLES = 121


class Options(Schema):
    """What is assumed about the classes."""

    covariance: Literal["shared", "separate"] = Field(
        "shared",
        title="Covariance",
        json_schema_extra={"names": {"shared": "Shared", "separate": "Separate"}},
    )
    """Whether the classes' Gaussians have one shape between them, or one each."""
    prior: float | None = Field(
        None,
        gt=0,
        lt=1,
        title="Prior P(C₁)",
        json_schema_extra={
            "stops": [
                0.01,
                0.02,
                0.05,
                0.1,
                0.2,
                0.3,
                0.4,
                0.5,
                0.6,
                0.7,
                0.8,
                0.9,
                0.95,
                0.98,
                0.99,
            ]
        },
    )
    """How likely class 1 is before x is seen; by default, its share of the training points."""


class Density(Schema):
    """One class's model."""

    prior: float
    mean: list[float]
    covariance: list[list[float]]
    axes: list[list[float]]
    """The principal axes, each one standard deviation long."""
    likelihood: float
    """p(x|C) for the marked input."""


class Fit(Schema):
    """A classifier that was fitted to the training points."""

    weights: list[float] | None
    """The log odds of class 1, bias first. Null with separate covariances: it is not linear."""
    parameters: int
    """How many numbers were estimated."""
    accuracy: float
    posterior: float
    """P(C₁|x) for the marked input."""


class Section(Schema):
    """A straight walk from class 0 towards class 1: through the marker, or else the means."""

    ends: list[list[float]]
    distances: list[float]
    """From the marker, or from half-way between the means."""
    joints: list[list[float]]
    """p(x|C) P(C) for each class."""
    posterior: list[float]
    logistic: list[float]


class Result(Schema):
    """No frame changes it, since it comes from the points and not from the run's weights."""

    classes: list[Density]
    bayes: Fit
    logistic: Fit
    prior_log_odds: float
    """log P(C₁)/P(C₀), which is the priors' part of the bias."""
    angle: float | None
    """Between the two fits' w, in degrees."""
    predicted: list[int]
    """The class that Bayes' rule chooses for each point."""
    section: Section
    regions: Regions | None
    """Only with two inputs."""


def fit_densities(scene: Scene, shared: bool) -> list[Gaussian]:
    inputs, labels = scene.training_points()
    scene.require(len(scene.run.dataset.classes or ()) == 2, "exactly two classes")
    scene.require(len(set(labels)) == 2, "a training point in each class")
    scene.require(len(scene.run.dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    scene.require(inputs.shape[1] <= MOST_INPUTS, f"at most {MOST_INPUTS} inputs")
    densities = fit_gaussians([inputs[labels == k] for k in (0, 1)], shared)
    for k, density in enumerate(densities):
        whose = "the shared covariance" if shared else f"class {k}'s covariance"
        cause = f"points that spread in every direction: {whose} is singular, so it has no inverse"
        scene.require(not density.is_singular(), cause)
    return densities


def angle_between(a: Floats, b: Floats) -> float | None:
    lengths = np.linalg.norm(a) * np.linalg.norm(b)
    return float(np.degrees(np.arccos(np.clip(a @ b / lengths, -1, 1)))) if lengths else None


def walk(scene: Scene, zero: Gaussian, one: Gaussian) -> tuple[Floats, Floats]:
    """The section's distances and places. It reaches three deviations past each mean."""
    gap = one.mean - zero.mean
    length = np.linalg.norm(gap)
    direction = gap / length if length else np.eye(len(gap))[0]
    through = (zero.mean + one.mean) / 2 if scene.marked is None else scene.marker()
    reach = 3 * max(np.sqrt(direction @ each.covariance @ direction) for each in (zero, one))
    first, last = ((each.mean - through) @ direction for each in (zero, one))
    distances = np.linspace(min(first - reach, 0), max(last + reach, 0), SECTION_SAMPLES)
    return distances, through + distances[:, None] * direction


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    from scipy.special import expit, softmax

    shared, dataset = options.covariance == "shared", scene.run.dataset
    densities = fit_densities(scene, shared)
    inputs, labels = scene.training_points()
    d, marked = inputs.shape[1], scene.marker()[None]
    prior = options.prior or float(labels.mean())
    priors = [1 - prior, prior]
    prior_log_odds = float(np.log(prior) - np.log(1 - prior))
    logistic = fit_logistic(inputs, labels.astype(np.int64))

    def g(x: Floats) -> Floats:
        """g_i(x) = log p(x|C_i) + log P(C_i)"""
        return np.array([densities[i].log_density(x) + np.log(priors[i]) for i in (0, 1)])

    def summary(log_odds: Callable[[Floats], Floats], w: Floats | None, parameters: int) -> Fit:
        return Fit(
            weights=None if w is None else w.tolist(),
            parameters=parameters,
            accuracy=float(np.mean((log_odds(inputs)[0] > 0) == labels)),
            posterior=expit(log_odds(marked)).item(),
        )

    weights = regions = None
    if shared:
        weights = linear_weights(*densities)
        weights[0] += prior_log_odds
    if d == 2:
        plane = Plane(scene.run, scene.views, GRID_SIZE)
        scores = g(plane.inputs)
        regions = find_regions(plane, scores, scene.views.encoding, shades=softmax(scores, axis=0))
    distances, places = walk(scene, *densities)
    # Two means, one or two symmetric matrices, and a prior.
    estimated = 2 * d + (1 if shared else 2) * d * (d + 1) // 2 + 1
    result = Result(
        classes=[
            Density(
                prior=share,
                mean=each.mean.tolist(),
                covariance=each.covariance.tolist(),
                axes=each.axes().tolist(),
                likelihood=np.exp(each.log_density(marked)).item(),
            )
            for share, each in zip(priors, densities, strict=True)
        ],
        bayes=summary(lambda x: np.diff(g(x), axis=0), weights, estimated),
        logistic=summary(lambda x: scores_of(logistic, x), logistic[0], 1 + d),
        prior_log_odds=prior_log_odds,
        angle=None if weights is None else angle_between(weights[1:], logistic[0, 1:]),
        predicted=choose(g(dataset.inputs)).tolist(),
        section=Section(
            ends=places[[0, -1]].tolist(),
            distances=distances.tolist(),
            joints=np.exp(g(places)).tolist(),
            posterior=softmax(g(places), axis=0)[1].tolist(),
            logistic=expit(scores_of(logistic, places)[0]).tolist(),
        ),
        regions=regions,
    )
    return lambda: result
