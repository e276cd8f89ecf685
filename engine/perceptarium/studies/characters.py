"""Character recognition: how K outputs read a drawing, and how well they read through noise."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats, Integers
from perceptarium.limits import MAX_COLUMNS
from perceptarium.scene import Scene
from perceptarium.schema import Schema, Seed

COPIES = 600
SHOWN = 24
MOST_WEIGHTS = 20_000
UNDECIDED = -1


class Options(Schema):
    """The pictures' shape, and the noise to test with."""

    columns: int = Field(5, ge=1, le=MAX_COLUMNS, title="Columns")
    """How many pixels make a row. The inputs run along each row, from the top left."""
    noise: float | None = Field(
        None,
        ge=0,
        le=1,
        title="Noise p",
        json_schema_extra={"stops": [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5]},
    )
    """The chance that each pixel of a test copy is flipped."""
    seed: Seed = Field(0, title="Noise seed")
    """Decides which pixels are flipped."""


class Copy(Schema):
    """A training character with some pixels flipped."""

    pixels: list[float]
    flipped: list[int]
    target: int
    chosen: int | None


class NoiseTest(Schema):
    copies: int
    right: int
    accuracy: float
    class_accuracy: list[float | None]
    """Null for a class with no copies."""
    mean_flips: float
    shown: list[Copy]
    """The first few copies."""


class Result(Schema):
    """The marker is the drawing."""

    scores: list[float]
    """Each output's weighted sum oᵢ."""
    outputs: list[float]
    top_score: float
    chosen: int | None
    """The class with the largest score, or null if several share it."""
    ink: float
    """The sum of the drawing's pixels."""
    novelty: int | None
    """In how many pixels the drawing differs from the most similar training character."""
    fewest_examples: int
    """How many training characters the rarest class has."""
    noisy: NoiseTest | None
    """Null with no `noise` or no training characters."""


def winners(scores: Floats) -> Integers:
    """(outputs, pictures) → the class with the largest score for each picture, if one has it."""
    shared = (scores == scores.max(axis=0)).sum(axis=0) > 1
    return np.where(shared, UNDECIDED, scores.argmax(axis=0))


def decided(winner: int) -> int | None:
    return None if winner == UNDECIDED else int(winner)


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    predictor, classes = scene.run.predictor, len(scene.run.dataset.classes or ())
    pictures, targets = scene.training_points()
    drawing = scene.marker()
    scene.require(classes >= 3, "three or more classes, so that each has an output of its own")
    scene.require(predictor.weight_count <= MOST_WEIGHTS, f"at most {MOST_WEIGHTS:,} weights")
    scene.require(len(drawing) % options.columns == 0, f"whole rows of {options.columns} pixels")
    pixels = np.vstack([pictures, drawing])
    scene.require(bool(((pixels >= 0) & (pixels <= 1)).all()), "pixels from 0 to 1")
    labels = targets.astype(np.int64)
    novelty = int((pictures != drawing).sum(axis=1).min()) if len(pictures) else None
    fewest = int(np.bincount(labels, minlength=classes).min())
    features = predictor.features(drawing[None])
    test = prepare_noise_test(scene, options, pictures, labels)

    def find() -> Result:
        outputs, scores = respond(scene, features)
        return Result(
            scores=scores[:, 0].tolist(),
            outputs=outputs[:, 0].tolist(),
            top_score=scores.max(),
            chosen=decided(winners(scores)[0]),
            ink=drawing.sum(),
            novelty=novelty,
            fewest_examples=fewest,
            noisy=test(),
        )

    return find


def respond(scene: Scene, features: Floats) -> list[Floats]:
    """The outputs y and the scores o, each (outputs, pictures)."""
    predictor = scene.run.predictor
    return np.split(predictor.values(features, predictor.layer(predictor.net.depth), True), 2)


def prepare_noise_test(
    scene: Scene, options: Options, pictures: Floats, labels: Integers
) -> Callable[[], NoiseTest | None]:
    if options.noise is None or not len(pictures):
        return lambda: None
    random = np.random.default_rng(options.seed)
    originals = np.resize(np.arange(len(pictures)), COPIES)
    if len(pictures) > COPIES:
        originals = random.choice(len(pictures), COPIES, replace=False)
    # The draws do not depend on p, so more noise only adds to the flips that less noise made.
    flips = random.random((COPIES, pictures.shape[1])) < options.noise
    copies, targets = (
        np.where(flips, 1 - pictures[originals], pictures[originals]),
        labels[originals],
    )
    features = scene.run.predictor.features(copies)

    def test() -> NoiseTest:
        _, scores = respond(scene, features)
        chosen = winners(scores)
        right = chosen == targets
        by_class = [right[targets == i] for i in range(len(scores))]
        return NoiseTest(
            copies=COPIES,
            right=right.sum(),
            accuracy=right.mean(),
            class_accuracy=[part.mean() if len(part) else None for part in by_class],
            mean_flips=flips.sum() / COPIES,
            shown=[
                Copy(
                    pixels=copies[t].tolist(),
                    flipped=np.flatnonzero(flips[t]).tolist(),
                    target=targets[t],
                    chosen=decided(chosen[t]),
                )
                for t in range(SHOWN)
            ],
        )

    return test
