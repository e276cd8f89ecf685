"""A recurrent network unrolled in time, and how much of one step's error reaches earlier steps."""

from collections.abc import Callable

import numpy as np
from pydantic import Field

from perceptarium.arrays import Floats, Integers
from perceptarium.limits import MAX_STEPS
from perceptarium.network.layers import BLOCK, per_unit
from perceptarium.network.recurrence import HIDDEN, step_back
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema
from perceptarium.views.packing import bounded

FOLLOWS_TIME = True


class Options(Schema):
    steps: int = Field(16, ge=1, le=64, title="Steps back")
    """How many steps to unroll, if the sequences are that long."""
    example: int = Field(0, ge=0, le=MAX_STEPS)
    """Which stretch of the training part to show. After the last comes the first again."""
    backward: bool = Field(True, title="Send the error back")
    """Follows the last step's error back through the steps before it."""


class Result(Schema):
    x: list[float]
    """For each step of the stretch, oldest first, as are `z`, `y` and `r`."""
    z: list[list[float]]
    y: list[float]
    r: list[float]
    gradient: list[float]
    """Entry k is the mean length of ∂E(t)/∂a(t − k), where a is the hidden units' sums."""
    share: list[float] | None
    """The same, as shares of entry 0. Null if that is zero or was not asked for."""


def gradient_by_distance(run: Run, ends: Integers, steps: int) -> Floats:
    """Backpropagate the error made at some steps alone, and measure the hidden δ on the way."""
    net, examples = run.net, run.examples
    unused, sizes = np.zeros(len(net.weights)), np.empty(steps)
    run.predictor.values(examples.inputs[ends], [])  # the forward pass at those steps
    net.deltas[:] = 0
    for k in range(steps):
        step_back(net, examples.inputs, examples.targets, ends - k, float(k == 0), unused)
        sizes[k] = np.linalg.norm(per_unit(net, net.deltas, HIDDEN, len(ends)), axis=1).mean()
    net.deltas[:] = 0  # an overflow must not be left in the padding
    return bounded(sizes)


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    run, predictor = scene.run, scene.run.predictor
    scene.require(predictor.context > 0, "a recurrent network")
    steps, train = min(options.steps, run.rule.length), run.examples.train
    ends = train[train % run.rule.length >= steps - 1]
    ends = ends[:: -(-len(ends) // BLOCK)].copy()
    last = ends[options.example % len(ends)]
    shown = slice(last + 1 - steps, last + 1)
    units = predictor.layer(HIDDEN) + predictor.layer(run.net.depth)

    def find() -> Result:
        values = bounded(predictor.values(run.examples.inputs[shown], units))
        z, answers = np.split(values, [predictor.context])
        sizes = gradient_by_distance(run, ends, steps if options.backward else 0)
        return Result(
            x=run.dataset.inputs[shown, 0].tolist(),
            z=z.T.tolist(),
            y=(answers[0] if len(answers) == 1 else answers.argmax(axis=0)).tolist(),
            r=run.dataset.targets[shown, 0].tolist(),
            gradient=sizes.tolist(),
            share=bounded(sizes / sizes[0]).tolist() if sizes[:1].any() else None,
        )

    return find
