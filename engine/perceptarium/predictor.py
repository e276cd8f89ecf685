"""A network with its features and scaling: everything between a user's inputs and the answer."""

from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Floats, Integers
from perceptarium.data.basis import Term, choose_terms, expand, with_context
from perceptarium.data.dataset import Dataset
from perceptarium.data.scaling import Scaling
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_CELLS
from perceptarium.network import outputs
from perceptarium.network.activations import ACTIVATIONS, STEP
from perceptarium.network.evaluation import read_units
from perceptarium.network.layers import Network, build_network, unit_rows
from perceptarium.network.recurrence import fill_context
from perceptarium.network.reshaping import carry_over
from perceptarium.network.starts import draw_weights
from perceptarium.state import State

Unit = tuple[int, int]  # (layer, index)


@dataclass(frozen=True)
class Predictor:
    terms: list[Term]
    feature_scaling: Scaling | None
    target_scaling: Scaling | None
    sizes: list[int]  # units in each layer, features first and outputs last
    net: Network

    @property
    def weight_count(self) -> int:
        return sum((1 + a) * b for a, b in zip(self.sizes, self.sizes[1:], strict=False))

    @property
    def context(self) -> int:
        """How many of the features, at their end, are a recurrent network's context."""
        return self.terms[-1].context

    def remember(self, features: Floats, length: int) -> None:
        """Fill in any context, for rows that are whole sequences of `length` steps."""
        if self.context and len(features):
            fill_context(self.net, features, np.arange(0, len(features), length), length)

    def features(self, inputs: Floats) -> Floats:
        features = expand(self.terms, inputs)
        return self.feature_scaling.apply(features) if self.feature_scaling else features

    def layer(self, layer: int) -> list[Unit]:
        return [(layer, index) for index in range(self.sizes[layer])]

    def values(self, features: Floats, units: list[Unit], scores: bool = False) -> Floats:
        """(units, points). Outputs are in the user's units; their scores o follow if asked for."""
        depth = self.net.depth
        places = [(layer + (layer == depth), index) for layer, index in units]
        places += self.layer(depth) if scores else []
        out = np.empty((len(places), len(features)))
        wanted: Integers = np.array(places, dtype=np.int64).reshape(-1, 2)
        read_units(self.net, features, np.arange(len(features)), wanted, out)
        if self.target_scaling:
            for row, (layer, index) in zip(out, units, strict=False):
                if layer == depth:
                    row[:] = self.target_scaling.undo(row, index)
        return out


def build_predictor(
    experiment: Experiment, dataset: Dataset, state: State | None, reshape: bool = False
) -> Predictor:
    """The experiment's network, with the state's weights and scaling if there is a state."""
    settings = experiment.features
    terms = choose_terms(settings.terms, settings.degree, dataset.inputs.shape[1])
    terms = with_context(terms, experiment.model.context)
    if len(terms) * len(dataset.inputs) > MAX_CELLS:
        cause = f"points times features may be at most {MAX_CELLS:,}"
        raise InvalidInputError("experiment.features", cause)
    classes = len(dataset.classes or ())
    output_count = (1 if classes == 2 else classes) or dataset.targets.shape[1]
    sizes = [len(terms), *experiment.model.hidden, output_count]
    names = [term.name for term in terms]

    net = build_network(sizes, *kinds_of_unit(experiment, classes))
    weights = first_weights(experiment, state, sizes, names, reshape)
    for rows, values in zip(unit_rows(net, net.weights), weights, strict=True):
        rows[:] = values

    feature_scaling = target_scaling = None
    if settings.scaling == "standard":
        feature_scaling = scale_features(terms, dataset, state)
        if not classes:
            target_scaling = scale_targets(dataset, state)
    return Predictor(terms, feature_scaling, target_scaling, sizes, net)


def kinds_of_unit(experiment: Experiment, classes: int) -> tuple[int, int, int]:
    """The kernels' codes for the activation, the output and the loss."""
    model = experiment.model
    if model.kind == "perceptron":
        return STEP, outputs.THRESHOLD, outputs.MISTAKES
    if not classes:
        return ACTIVATIONS[model.activation], outputs.IDENTITY, outputs.SQUARED
    output = outputs.LOGISTIC if classes == 2 else outputs.SOFTMAX
    return ACTIVATIONS[model.activation], output, outputs.LOSSES[model.loss or "cross_entropy"]


def first_weights(
    experiment: Experiment, state: State | None, sizes: list[int], names: list[str], reshape: bool
) -> list[Floats]:
    model = experiment.model
    if state is None:
        if model.weights is None:
            return draw_weights(model, sizes, experiment.seed)
        return checked(model.weights, sizes, "experiment.model.weights")
    old_names = state.features or names
    old_sizes = [len(old_names), *map(len, state.weights)]
    if reshape and (old_sizes, old_names) != (sizes, names):
        old = checked(state.weights, old_sizes, "state.weights")
        sources = [old_names.index(name) if name in old_names else None for name in names]
        fresh = draw_weights(model, sizes, experiment.seed)
        return carry_over(old, fresh, sources, experiment.task == "classification")
    if old_names != names:
        cause = "the state was trained on other features; set reshape to carry its weights over"
        raise InvalidInputError("state.features", cause)
    return checked(state.weights, sizes, "state.weights")


def checked(weights: list[list[list[float]]], sizes: list[int], field: str) -> list[Floats]:
    """The weights as arrays, if they fit. The kernels check no shapes themselves."""
    shape = "-".join(map(str, sizes))
    if len(weights) != len(sizes) - 1:
        cause = f"a {shape} network has {len(sizes) - 1} layers of weights, not {len(weights)}"
        raise InvalidInputError(field, cause)
    for index, (rows, inputs, units) in enumerate(zip(weights, sizes, sizes[1:], strict=False)):
        if len(rows) != units or any(len(row) != 1 + inputs for row in rows):
            raise InvalidInputError(
                f"{field}[{index}]",
                f"in a {shape} network this layer has {units} row(s), one for each unit, "
                f"of {1 + inputs} numbers: the bias and a weight for each input",
            )
    return [np.array(rows) for rows in weights]


def scale_features(terms: list[Term], dataset: Dataset, state: State | None) -> Scaling:
    """A feature keeps the scaling that the state has for it; a new one is fitted."""
    names = [term.name for term in terms]
    known: dict[str, tuple[float, float]] = {}
    if state and (old := state.feature_scaling):
        old_names = state.features or names
        if len(old.mean) != len(old_names):
            raise InvalidInputError("state.feature_scaling", "it needs one mean for each feature")
        if old_names == names:
            return old
        known = dict(zip(old_names, zip(old.mean, old.scale, strict=True), strict=True))
    fitted = dataset.memo.get(
        "scaling", terms, lambda: Scaling.fit(expand(terms, dataset.inputs[~dataset.test]))
    )
    pairs = [known.get(name, (fitted.mean[j], fitted.scale[j])) for j, name in enumerate(names)]
    return Scaling(mean=[mean for mean, _ in pairs], scale=[scale for _, scale in pairs])


def scale_targets(dataset: Dataset, state: State | None) -> Scaling:
    if state and state.target_scaling:
        if len(state.target_scaling.mean) != dataset.targets.shape[1]:
            raise InvalidInputError("state.target_scaling", "it needs one mean for each output")
        return state.target_scaling
    return Scaling.fit(dataset.targets[~dataset.test])
