"""The perceptron's online rule and its batch rule, side by side from the experiment's start."""

from collections.abc import Callable

from pydantic import Field

from perceptarium.linear.perceptron import mistakes, require_one_unit, weights_of
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema


class Options(Schema):
    epochs: int = Field(
        10, ge=0, le=200, title="Epochs", json_schema_extra={"stops": list(range(13))}
    )
    """How many passes over the points each rule makes."""
    order: int = Field(
        0, ge=0, le=1000, title="Shuffle", json_schema_extra={"stops": list(range(13))}
    )
    """Each number visits the points in another order; 0 keeps the experiment's."""


class Course(Schema):
    """The lists have an entry for the start, and one for each epoch."""

    weights: list[list[float]]
    mistakes: list[int]
    """How many points those weights get wrong."""
    last_weights: list[float]
    corrections: int
    solved_after: int | None
    """The first epoch that ends with every point right, if one does."""


class Result(Schema):
    online: Course
    batch: Course


def follow(scene: Scene, batch_size: int | None, options: Options) -> Course:
    training = {"batch_size": batch_size, "reduction": "sum"}
    run = Run(scene.run.experiment.patched({"training": training}), None)
    if options.order:
        run.rule = run.rule._replace(shuffle=True, seed=options.order)
    weights, wrong = [], []
    for epoch in range(options.epochs + 1):
        run.advance(run.updates_until(epoch))
        weights.append(weights_of(run).tolist())
        wrong.append(mistakes(run))
    return Course(
        weights=weights,
        mistakes=wrong,
        last_weights=weights[-1],
        corrections=run.progress.corrections,
        solved_after=wrong.index(0) if 0 in wrong else None,
    )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    require_one_unit(scene)
    online, batch = (follow(scene, size, options) for size in (1, None))
    result = Result(online=online, batch=batch)
    return lambda: result
