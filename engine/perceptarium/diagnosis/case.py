"""A run under examination: what it does now, what it will do next, and what a fix would do."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.diagnosis.trial import Gauge, Outcome, Reach, affordable_updates, play
from perceptarium.diagnosis.verdict import Fix
from perceptarium.experiment import merged
from perceptarium.network.activations import multiply_by_slope
from perceptarium.network.layers import unit_rows
from perceptarium.run import Run

# Every run gets a glance ahead. Only one with a symptom pays for trials.
GLANCE = Reach(epochs=100, updates=1000, work=15_000_000)
TRIAL = Reach(epochs=400, updates=4000, work=100_000_000)
MOST_TRIALS = 16
# Every trial reads the data again, so large tables get fewer.
MOST_CELLS_READ = 2_000_000
# A trial with fewer updates than this shows nothing.
FEWEST_UPDATES = 100
# A misfit below this is a good fit, however it was reached.
GOOD = 0.1

CARRY_ON = Fix(label="Carry on", patch={}, restart=False)
UNTRIED = Outcome(np.full(5, np.inf), np.full(5, np.inf), np.inf, 0, False)


class Case:
    def __init__(self, run: Run) -> None:
        self.run, self.state, self.gauge = run, run.state(), Gauge(run)
        self.model, self.training = run.experiment.model, run.experiment.training
        self.error = self.gauge.error(self.gauge.train)
        self.misfit = self.gauge.misfit(self.gauge.train)
        self.ahead = play(self.copy(CARRY_ON), GLANCE)
        self.tried: dict[str, Outcome] = {}
        cells = run.examples.inputs.size + run.examples.targets.size + len(run.net.weights)
        affordable = affordable_updates(run, TRIAL) >= FEWEST_UPDATES
        self.most_trials = min(MOST_TRIALS, MOST_CELLS_READ // cells) if affordable else 0

    def copy(self, fix: Fix) -> Run:
        """The run as the fix would leave it. The data, which is slow to check, is shared."""
        experiment = self.run.experiment
        parts = {name: getattr(experiment, name) for name in fix.patch}
        patched = {
            name: part.model_validate(merged(part.model_dump(), fix.patch[name]))
            for name, part in parts.items()
        }
        return Run(experiment.model_copy(update=patched), None if fix.restart else self.state)

    def trial(self, fix: Fix) -> Outcome:
        key = repr((fix.patch, fix.restart))
        if key not in self.tried and len(self.tried) < self.most_trials:
            self.tried[key] = play(self.copy(fix), TRIAL)
        return self.tried.get(key, UNTRIED)

    def cure(self, fixes: Iterable[Fix], share: float = 0.6) -> Fix | None:
        """The first fix that does about as well as any, if it clearly beats carrying on."""
        onward = self.trial(CARRY_ON)
        # A run that swings is judged by its average, lest it end on a lucky stretch.
        untreated = max(onward.misfit, onward.misfits.mean()) if onward.swings else onward.misfit
        if untreated < GOOD / 2:
            return None
        results = []
        for fix in fixes:
            results.append((self.trial(fix).misfit, fix))
            if results[-1][0] < min(GOOD, share * untreated):
                return fix
        best = min((misfit for misfit, _ in results), default=np.inf)
        enough = min(share * untreated, untreated - GOOD / 2, 1.2 * best + 0.02, 1.05)
        return next((fix for misfit, fix in results if misfit < enough), None)

    @property
    def struggling(self) -> bool:
        """The fit is poor, and will still be in a while."""
        return self.ahead.misfit > GOOD

    @property
    def stalled(self) -> bool:
        return self.struggling and self.ahead.misfit > 0.85 * self.misfit

    @property
    def penalised(self) -> bool:
        return bool(self.training.l1 or self.training.l2)

    @cached_property
    def start(self) -> Run:
        """The run before its first update."""
        return Run(self.run.experiment, None)

    def slopes(self, run: Run) -> list[Floats]:
        """For each hidden layer, g′ as (units, points)."""
        predictor, inputs = run.predictor, run.examples.inputs[self.gauge.train]
        found = []
        for layer in range(1, run.net.depth):
            z = predictor.values(inputs, predictor.layer(layer))
            found.append(np.ones(z.shape))
            multiply_by_slope(run.net.activation, z.ravel(), found[-1].ravel())
        return found


def hidden_weights(run: Run) -> list[Floats]:
    return unit_rows(run.net, run.net.weights)[:-1]
