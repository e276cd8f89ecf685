"""An online perceptron's run, played again from its start: its updates, cycles and best weights."""

from collections.abc import Callable

from perceptarium.linear.perceptron import learn_one, mistakes, require_one_unit, sample, weights_of
from perceptarium.run import Run
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_UPDATES = 1_000
TABLE_ROWS = 40
CURVE_LENGTH = 200


class Options(Schema):
    """There are none."""


class Update(Schema):
    number: int
    epoch: int
    """Counted from 1."""
    x: list[float]
    """Starts with x₀ = 1."""
    r: int
    y: int
    change: list[float]
    weights: list[float]
    """After the update, bias first."""


class Result(Schema):
    replayed: int
    """How many updates the rest describes: those made so far, up to 1,000."""
    start: list[float]
    table: list[Update]
    """The latest 40."""
    mistakes: list[int]
    """How many points the weights got wrong, at each of the latest 200 moments."""
    fewest: list[int]
    """The fewest so far, at the same moments."""
    wrong: int
    """How many points the run's present weights get wrong."""
    best_wrong: int
    best_weights: list[float]
    """The first weights to have made the fewest mistakes: those in the pocket."""
    best_update: int
    period: int | None
    """Once an unshuffled run has come back to earlier weights, the epochs in its cycle."""


class Replay:
    """Lists that have an entry for the start and one for each update."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.run = run = Run(scene.run.experiment, None)
        self.weights: list[list[float]] = [weights_of(run).tolist()]
        self.mistakes, self.fewest = [mistakes(run)], [mistakes(run)]
        self.looks = [(0, 0)]  # the point, and whether it was corrected
        self.live_weights = weights_of(run)
        self.seen = {tuple(self.weights[0]): 0}
        self.period: int | None = None

    def step(self) -> None:
        run, before = self.run, self.run.progress.corrections
        self.looks.append((learn_one(self.scene, run), run.progress.corrections - before))
        self.weights.append(self.live_weights.tolist())
        self.mistakes.append(mistakes(run) if self.looks[-1][1] else self.mistakes[-1])
        self.fewest.append(min(self.fewest[-1], self.mistakes[-1]))
        if run.progress.position == 0 and self.mistakes[-1] and not run.rule.shuffle:
            epoch = run.progress.epoch
            earlier = self.seen.setdefault(tuple(self.weights[-1]), epoch)
            self.period = self.period or epoch - earlier or None

    def update(self, number: int) -> Update:
        point, corrected = self.looks[number]
        r = int(self.run.examples.targets[point, 0])
        old, new = self.weights[number - 1 : number + 1]
        return Update(
            number=number,
            epoch=(number - 1) // len(self.run.order) + 1,
            x=sample(self.run, point).tolist(),
            r=r,
            y=1 - r if corrected else r,
            change=[after - before for before, after in zip(old, new, strict=True)],
            weights=new,
        )


def prepare(scene: Scene, _options: Options) -> Callable[[], Result]:
    require_one_unit(scene)
    run = scene.run
    scene.require(run.rule.batch_size == 1, "online learning, with a batch size of 1")
    replay = Replay(scene)

    def find() -> Result:
        count = min(run.progress.updates, MOST_UPDATES)
        while len(replay.weights) <= count:
            replay.step()
        same = count < run.progress.updates or replay.weights[-1] == weights_of(run).tolist()
        scene.require(same, "a run whose points, settings and weights were not edited on the way")
        best = replay.mistakes.index(replay.fewest[-1])
        return Result(
            replayed=count,
            start=replay.weights[0],
            table=[replay.update(number) for number in range(1, count + 1)[-TABLE_ROWS:]],
            mistakes=replay.mistakes[-CURVE_LENGTH:],
            fewest=replay.fewest[-CURVE_LENGTH:],
            wrong=mistakes(run),
            best_wrong=replay.fewest[-1],
            best_weights=replay.weights[best],
            best_update=best,
            period=replay.period,
        )

    return find
