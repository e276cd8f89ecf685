"""An update made on a copy of the network, by the training loop itself, keeping what it passes."""

from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.network.evaluation import mean_error
from perceptarium.network.layers import build_network, per_unit, unit_rows
from perceptarium.network.loop import run_updates
from perceptarium.network.optimizers import Rule
from perceptarium.run import Run

NOTHING: Integers = np.zeros(0, dtype=np.int64)


@dataclass(frozen=True)
class Update:
    """Lists have an entry for each layer. Entry 0 is the input, which has no weights or errors."""

    point: int
    batch: Integers
    values: list[Floats]  # x, each z, and y
    scores: Floats  # o
    errors: list[Floats]  # −∂E/∂a, which has the sign of r − y
    weights: list[Floats]  # (units, 1 + inputs), as is all that follows
    others: list[Floats]  # Σ δx over the rest of the batch
    gradient: list[Floats]  # the batch's, with the penalties
    memory: list[list[Floats]]  # the optimiser's two arrays
    new_memory: list[list[Floats]]
    change: list[Floats]
    new_weights: list[Floats]
    sound: bool  # the new weights are in range
    new_error: float | None  # the training error afterwards, if the adaptive rate will look at it


class Rehearsal:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.net = build_network(
            run.predictor.sizes, run.net.activation, run.net.output, run.net.loss
        )
        self.memory = np.zeros_like(run.memory)
        # The error that is descended is that of the scaled targets.
        self.examples = run.examples._replace(target_units=np.ones(run.predictor.sizes[-1]))
        self.rule = run.rule._replace(mean=False, shuffle=False, adapt_every=0)
        self.penalised = self.rule._replace(adam=False, momentum=0.0)
        self.plain = self.penalised._replace(l1=0.0, l2=0.0)

    def step(self, rule: Rule, batch: Integers, rate: float) -> bool:
        """One update from the run's weights. With no batch it applies the gradient in the net."""
        self.net.weights[:], self.memory[:] = self.run.net.weights, self.run.memory
        progress = self.run.progress._replace(position=0, rate=rate)
        rule = rule._replace(batch_size=len(batch))
        return run_updates(self.net, rule, self.examples, batch, self.memory, progress, 1)[1]

    def gradient(self, rule: Rule, batch: Integers) -> Floats:
        """Plain descent with η = 1 remembers its step, and that is minus the gradient."""
        self.step(rule, batch, 1.0)
        gradient: Floats = -self.memory[0]
        return gradient

    def order(self) -> Integers:
        """This epoch's training points. The loop shuffles them even for a batch of none."""
        order = self.examples.train.copy()
        rule = self.plain._replace(shuffle=self.run.rule.shuffle, batch_size=0)
        run_updates(self.net, rule, self.examples, order, self.memory, self.run.progress, 1)
        return order

    def error(self, point: int, place: tuple[int, int, int] = (1, 0, 0), nudge: float = 0) -> float:
        """One point's E, perhaps with one weight moved."""
        layer, unit, column = place
        self.net.weights[:] = self.run.net.weights
        unit_rows(self.net, self.net.weights)[layer - 1][unit, column] += nudge
        return mean_error(self.net, self.examples, np.array([point]))

    def update(self, point: int, batch: Integers, checks_rate: bool) -> Update:
        run, net = self.run, self.net
        sizes = run.predictor.sizes

        def by_unit(numbers: Floats, layer: int) -> Floats:
            first_sample: Floats = per_unit(net, numbers, layer, 1)[0]
            return first_sample[: sizes[min(layer, net.depth)]].copy()

        def by_weight(numbers: Floats) -> list[Floats]:
            return [np.zeros((0, 0)), *unit_rows(net, numbers)]

        own = self.gradient(self.plain, np.array([point]))
        values = [by_unit(net.values, layer) for layer in range(net.depth + 2)]
        scores = values.pop(net.depth)
        errors = [-by_unit(net.deltas, layer) for layer in range(net.depth + 1)]

        others = self.gradient(self.plain, batch[batch != point])
        total = (own + others) / (len(batch) if run.rule.mean else 1)
        net.gradient[:] = total
        gradient = self.gradient(self.penalised, NOTHING)
        net.gradient[:] = total
        sound = self.step(self.rule, NOTHING, run.progress.rate)
        new_weights, new_memory = net.weights.copy(), self.memory.copy()
        return Update(
            point,
            batch,
            values,
            scores,
            errors,
            weights=by_weight(run.net.weights),
            others=by_weight(-others),
            gradient=by_weight(gradient),
            memory=[by_weight(part) for part in run.memory],
            new_memory=[by_weight(part) for part in new_memory],
            change=by_weight(new_weights - run.net.weights if run.rule.adam else new_memory[0]),
            new_weights=by_weight(new_weights),
            sound=sound,
            new_error=mean_error(net, run.examples, run.examples.train) if checks_rate else None,
        )
