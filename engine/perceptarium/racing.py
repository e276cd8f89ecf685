"""race(experiment, rivals, state): runs from identical weights, kept level with one another.

The race's clock is the place in the data that the unchanged experiment would have reached. Each
rival trains up to that place, so all have seen the same points, whatever their batch sizes.
"""

import time
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from perceptarium.data.sources import Points
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.forks import Change, varied
from perceptarium.frames import Camera, Frame
from perceptarium.limits import MAX_COUNTER
from perceptarium.run import Run, Status
from perceptarium.schema import Schema
from perceptarium.state import Count, State
from perceptarium.training import UNLIMITED, Budget, TrainRequest, plan_stops
from perceptarium.views.slices import Slice, slice_shown

MAX_RIVALS = 4


class Clock(Schema):
    """How far the race has gone, counted as in a state of the unchanged experiment."""

    epoch: Count
    position: Count
    updates: Count


class Standing(Schema):
    status: Status
    state: State


class RaceProgress(Schema):
    """Where a race stands."""

    clock: Clock
    rivals: list[Standing] = Field(max_length=MAX_RIVALS)


class RaceRequest(TrainRequest):
    """A fork at `state`, and how much further to take the race that starts there."""

    rivals: list[Change] = Field(min_length=1, max_length=MAX_RIVALS)
    """Each one's change to the experiment. {} is the experiment as it is."""
    progress: RaceProgress | None = None
    """From an earlier answer, to go on."""


class RaceFrame(Schema):
    """One moment of a race. The lists are in the order of the request's rivals."""

    clock: Clock
    statuses: list[Status]
    rivals: list[Frame]
    leader: int | None
    """The best on the test points, or else on the training points. Null in a tie."""


class RaceResult(Schema):
    status: Literal["running", "ended"]
    """`ended`: every rival has converged or diverged."""
    progress: RaceProgress
    frames: list[RaceFrame]
    updates_per_epoch: int
    """Of the unchanged experiment."""
    data: Points | None = None
    split: list[bool] | None = None
    slice: Slice | None = None
    """With more than two inputs, where the grid lies among them."""


def race(
    experiment: Experiment, rivals: Sequence[Change], state: State | None = None, **more: Any
) -> RaceResult:
    """Fork at `state`, or at the start. `more` is `progress`, and whatever `train` takes.

    Each rival is, to the last bit, the plain run that goes on from there with its setting.
    """
    fields = {"experiment": experiment, "rivals": rivals, "state": state}
    return answer_race(RaceRequest.model_validate(fields | more))


class Race:
    def __init__(self, request: RaceRequest) -> None:
        # This run is never trained: only its counters move.
        self.timer = Run(request.experiment, request.state, request.reshape)
        progress = request.progress or self.at_the_fork(len(request.rivals))
        if len(progress.rivals) != len(request.rivals):
            raise InvalidInputError("progress.rivals", "it needs one entry for each rival")
        if progress.clock.position >= max(1, len(self.timer.order)):
            raise InvalidInputError("progress.clock.position", "it is past the last point")
        self.set_clock(progress.clock)
        self.runs = []
        for index, change in enumerate(request.rivals):
            standing = progress.rivals[index]
            run = Run(varied(request.experiment, change, f"rivals[{index}]"), standing.state)
            if standing.status == "diverged":
                run.status = "diverged"
            self.runs.append(run)

    def at_the_fork(self, count: int) -> RaceProgress:
        state = self.timer.state()
        position = self.timer.progress.position if len(self.timer.order) else 0
        return RaceProgress(
            clock=Clock(epoch=state.epoch, position=position, updates=state.updates),
            rivals=[Standing(status="running", state=state)] * count,
        )

    def set_clock(self, clock: Clock) -> None:
        self.clock = clock
        self.timer.progress = self.timer.progress._replace(**dict(clock))

    def clock_after(self, updates: int) -> Clock:
        timer, now = self.timer, self.clock
        epoch, position = now.epoch, now.position + updates * timer.rule.batch_size
        if (spare := updates - timer.updates_until(epoch + 1)) >= 0:
            epochs, batches = divmod(spare, timer.updates_per_epoch)
            epoch, position = epoch + 1 + epochs, batches * timer.rule.batch_size
        return Clock(epoch=epoch, position=position, updates=now.updates + updates)

    @property
    def ended(self) -> bool:
        return all(run.status != "running" for run in self.runs)

    def advance(self, updates: int, deadline: float) -> None:
        """In short laps, so that the rivals are still level if the time runs out."""
        goal = self.clock.updates + updates
        lap = self.timer.updates_per_call()
        while self.clock.updates < goal and not self.ended:
            clock = self.clock_after(min(lap, goal - self.clock.updates))
            for run in self.runs:
                run.advance(updates_due(run, clock), deadline)
            if not any(updates_due(run, clock) for run in self.runs):
                self.set_clock(clock)
            if time.monotonic() > deadline:
                return

    def progress(self) -> RaceProgress:
        standings = [Standing(status=run.status, state=run.state()) for run in self.runs]
        return RaceProgress(clock=self.clock, rivals=standings)


def updates_due(run: Run, clock: Clock) -> int:
    """How many updates a run can make without passing the clock."""
    if run.status != "running" or run.progress.epoch > clock.epoch:
        return 0
    used = run.progress.position if run.progress.epoch == clock.epoch else 0
    return run.updates_until(clock.epoch) + max(0, clock.position - used) // run.rule.batch_size


def leader_of(runs: list[Run], frames: list[Frame]) -> int | None:
    """Accuracy or R² decides, and then the error, unless the rivals' losses differ."""
    one_loss = len({run.net.loss for run in runs}) == 1
    merits = {}
    for index, (run, frame) in enumerate(zip(runs, frames, strict=True)):
        part = "test" if run.dataset.test.any() else "train"
        fit = "accuracy" if run.dataset.classes else "r2"
        score, error = (getattr(frame.metrics, f"{part}_{name}") for name in (fit, "error"))
        if run.status != "diverged" and error is not None:
            merits[index] = (score or 0, -error if one_loss else 0)
    best = [index for index, merit in merits.items() if merit == max(merits.values())]
    return best[0] if len(best) == 1 < len(runs) else None


def answer_race(request: RaceRequest, budget: Budget = UNLIMITED) -> RaceResult:
    deadline = time.monotonic() + budget.seconds
    contest = Race(request)
    timer, runs, start = contest.timer, contest.runs, contest.clock
    cameras = [Camera(run, request) for run in runs]
    stops = plan_stops(timer, request)
    work = sum(camera.work() for camera in cameras)
    if stops[-1]:
        if max(start.epoch, start.updates) + stops[-1] > MAX_COUNTER:
            raise InvalidInputError("state", f"a run's counters may not pass {MAX_COUNTER:,}")
        for run in runs:
            run.check_trainable(updates_due(run, contest.clock_after(stops[-1])))
            work += 3 * run.points_per_update * run.predictor.weight_count
    budget.check_work("experiment", work)

    def frame_size() -> int:
        return sum(camera.size() for camera in cameras)

    remedy = "ask for fewer frames or rivals, smaller grids or the packed encoding"
    budget.check_size("frames", min(request.frames, len(stops)) * frame_size(), remedy)

    frames, size = [], 0
    for stop in stops:
        contest.advance(start.updates + stop - contest.clock.updates, deadline)
        progress = contest.progress()
        if request.frames:
            shots = [c.take(one.state) for c, one in zip(cameras, progress.rivals, strict=True)]
            statuses, leader = [run.status for run in runs], leader_of(runs, shots)
            frames.append(
                RaceFrame(clock=contest.clock, statuses=statuses, rivals=shots, leader=leader)
            )
            size += frame_size()
        full = request.frames and size + frame_size() > budget.answer_bytes
        if contest.ended or full or time.monotonic() > deadline:
            break
    return RaceResult(
        status="ended" if contest.ended else "running",
        progress=progress,
        frames=frames,
        updates_per_epoch=timer.updates_per_epoch,
        data=timer.dataset.as_points() if request.views.data else None,
        split=timer.dataset.test.tolist() if request.views.split else None,
        slice=slice_shown(timer.dataset, request.views),
    )
