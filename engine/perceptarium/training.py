"""train(experiment, state, amount) → (state, frames). Nothing is kept between calls."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic import Field, model_validator

from perceptarium.checks import Check
from perceptarium.data.sources import Points
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.frames import Camera, Frame, Questions
from perceptarium.limits import MAX_FRAMES
from perceptarium.run import Run, Status
from perceptarium.schema import Schema
from perceptarium.state import State
from perceptarium.studies import Studies
from perceptarium.views.request import Views
from perceptarium.views.slices import Slice, slice_shown


class TrainRequest(Questions):
    """An experiment, where its run stands, and how much further to take it."""

    experiment: Experiment
    state: State | None = None
    """From an earlier answer, to go on. The experiment may have been changed since."""
    epochs: int | None = Field(None, ge=0, le=10**9)
    """How many more epochs; one that is under way counts. 0 only looks. The default is 1."""
    updates: int | None = Field(None, ge=0, le=10**9)
    """How many more updates, in place of `epochs`."""
    frames: int = Field(1, ge=0, le=MAX_FRAMES)
    """How many evenly spaced pictures to take. The last is of the end."""
    reshape: bool = False
    """Carry the state's weights over to changed features, layers or classes."""

    @model_validator(mode="after")
    def check_amount(self) -> Self:
        if self.epochs is not None and self.updates is not None:
            raise ValueError("give epochs or updates, not both")
        return self


class TrainResult(Schema):
    status: Status
    """`converged`: a perceptron made a clean pass. `diverged`: the next update would overflow."""
    state: State
    frames: list[Frame]
    updates_per_epoch: int
    data: Points | None = None
    split: list[bool] | None = None
    slice: Slice | None = None
    """With more than two inputs, where the grid lies among them."""


@dataclass(frozen=True)
class Budget:
    """What one call may use. Time runs out gracefully; the other two are refused up front."""

    seconds: float = math.inf
    multiplications: float = math.inf  # in a step that cannot be cut short
    answer_bytes: float = math.inf

    def check_work(self, field: str, multiplications: int) -> None:
        if multiplications > self.multiplications:
            raise InvalidInputError(
                field,
                f"one step of this takes {multiplications:,} multiplications, and the limit is "
                f"{self.multiplications:,.0f}; use fewer points, grid cells or units",
            )

    def check_size(self, field: str, size: int, remedy: str) -> None:
        if size > self.answer_bytes:
            raise InvalidInputError(
                field,
                f"the answer would be about {size / 1e6:,.0f} MB, and the limit is "
                f"{self.answer_bytes / 1e6:,.0f} MB; {remedy}",
            )


UNLIMITED = Budget()


def train(
    experiment: Experiment,
    state: State | None = None,
    *,
    epochs: int | None = None,
    updates: int | None = None,
    frames: int = 1,
    views: Views | dict[str, Any] | None = None,
    studies: dict[str, Any] | None = None,
    marker: list[float] | None = None,
    checks: Sequence[Check | dict[str, Any]] = (),
    reshape: bool = False,
) -> TrainResult:
    """Train for more `epochs` or `updates`, from `state` or from the start.

    However a run is split into calls, its result is the same to the last bit.
    """
    request = TrainRequest(
        experiment=experiment,
        state=state,
        epochs=epochs,
        updates=updates,
        frames=frames,
        views=Views.model_validate(views or {}),
        studies=Studies.model_validate(studies) if studies else None,
        marker=marker,
        checks=checks,
        reshape=reshape,
    )
    return answer_training(request)


def answer_training(request: TrainRequest, budget: Budget = UNLIMITED) -> TrainResult:
    deadline = time.monotonic() + budget.seconds
    run = Run(request.experiment, request.state, request.reshape)
    camera = Camera(run, request)
    stops = plan_stops(run, request)
    if stops[-1]:
        run.check_trainable(stops[-1])
    one_update = 3 * run.points_per_update * run.predictor.weight_count if stops[-1] else 0
    budget.check_work("experiment", camera.work() + one_update)
    remedy = "ask for fewer frames, smaller grids or the packed encoding"
    budget.check_size("frames", min(request.frames, len(stops)) * camera.size(), remedy)

    frames, size, start = [], 0, run.progress.updates
    for stop in stops:
        run.advance(start + stop - run.progress.updates, deadline)
        state = run.state()
        if request.frames:
            frames.append(camera.take(state))
            size += camera.size()
        # A tangled boundary can fill the answer sooner than was foreseen.
        full = request.frames and size + camera.size() > budget.answer_bytes
        if run.status != "running" or full or time.monotonic() > deadline:
            break
    return TrainResult(
        status=run.status,
        state=state,
        frames=frames,
        updates_per_epoch=run.updates_per_epoch,
        data=run.dataset.as_points() if request.views.data else None,
        split=run.dataset.test.tolist() if request.views.split else None,
        slice=slice_shown(run.dataset, request.views),
    )


def plan_stops(run: Run, request: TrainRequest) -> list[int]:
    """The number of updates before each frame: whole epochs apart where there are enough."""
    count = max(request.frames, 1)
    epochs = 1 if request.epochs is None else request.epochs
    steps, epoch = range(1, count + 1), run.progress.epoch
    if request.updates is None and epochs >= count:
        stops = {run.updates_until(epoch + epochs * step // count) for step in steps}
    else:
        total = run.updates_until(epoch + epochs) if request.updates is None else request.updates
        stops = {total * step // count for step in steps if run.updates_per_epoch}
    return sorted(stops - {0}) or [0]
