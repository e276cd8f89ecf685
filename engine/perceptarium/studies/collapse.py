"""A network's matrices multiplied out into one layer, which is all that linear units amount to."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats
from perceptarium.network.evaluation import classes_of
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.parts import made_of

MOST_WORK = 200_000_000


class Guess(Schema):
    w1: float = Field(0, ge=-1e6, le=1e6, title="Weight w₁")
    """The single layer's weight from x₁."""
    w2: float = Field(0, ge=-1e6, le=1e6, title="Weight w₂")
    """The single layer's weight from x₂."""
    w0: float = Field(0, ge=-1e6, le=1e6, title="Bias w₀")
    """The single layer's bias."""


class Options(Schema):
    guess: Guess | None = None
    """A single unit to compare with the network, in place of the product."""


class Result(Schema):
    single: list[list[float]]
    """The product, or the guess: a row for each output, bias first."""
    gap: float
    """The most by which its score differs from the network's, at any point of the data."""
    accuracy: float | None
    """Its accuracy on the training points."""
    hidden_layers: int
    network_weights: int
    single_weights: int


def multiply_out(layers: list[Floats]) -> Floats:
    """W²(W¹x + b¹) + b² = (W²W¹)x + (W²b¹ + b²), for one layer after another."""
    product = layers[0].copy()
    for layer in layers[1:]:
        product = layer[:, 1:] @ product
        product[:, 0] += layer[:, 0]
    return product


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, predictor, guess = scene.run, scene.run.predictor, options.guess
    x, train = run.examples.inputs, run.examples.train
    ends = predictor.sizes[0], predictor.sizes[-1]
    scene.require(not guess or ends == (2, 1), "two features and one output to judge a guess")
    work = (len(x) + ends[0]) * predictor.weight_count
    scene.require(work <= MOST_WORK, f"(points + features) × weights to be at most {MOST_WORK:,}")

    def find() -> Result:
        layers = scene.weights()
        single = np.array([[guess.w0, guess.w1, guess.w2]]) if guess else multiply_out(layers)
        scores = made_of(predictor, [single]).values(x, [], scores=True)
        accuracy = None
        if run.dataset.classes and len(train):
            accuracy = float((classes_of(scores) == run.dataset.labels)[train].mean())
        return Result(
            single=single.tolist(),
            gap=np.abs(scores - predictor.values(x, [], scores=True)).max(initial=0),
            accuracy=accuracy,
            hidden_layers=len(layers) - 1,
            network_weights=predictor.weight_count,
            single_weights=single.size,
        )

    return find
