"""A network's answers for new inputs."""

import numpy as np
from numpy.typing import ArrayLike

from perceptarium.data.dataset import load
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_CELLS
from perceptarium.network.evaluation import classes_of
from perceptarium.predictor import build_predictor
from perceptarium.schema import Rows, Schema
from perceptarium.state import State
from perceptarium.training import UNLIMITED, Budget


class PredictRequest(Schema):
    experiment: Experiment
    state: State | None = None
    """From /train. Without it the experiment's starting weights are used."""
    inputs: Rows
    """A row for each point, in the data's own units. To a recurrent network, one sequence."""
    layers: bool = False
    """Also give the value of every feature and hidden unit."""


class Prediction(Schema):
    outputs: list[list[float]]
    """A row for each input: P(class 1), K probabilities, threshold outputs or predicted values."""
    labels: list[int] | None = None
    """In classification, the chosen classes."""
    layers: list[list[list[float]]] | None = None
    """For the scaled features and then each hidden layer, a row for each input."""


def predict(
    experiment: Experiment, state: State | None = None, *, inputs: ArrayLike, layers: bool = False
) -> Prediction:
    """The outputs for `inputs`, a row for each point, with the weights of `state`."""
    rows = inputs.tolist() if isinstance(inputs, np.ndarray) else inputs
    request = {"experiment": experiment, "state": state, "inputs": rows, "layers": layers}
    return answer_prediction(PredictRequest.model_validate(request))


def answer_prediction(request: PredictRequest, budget: Budget = UNLIMITED) -> Prediction:
    dataset = load(request.experiment)
    predictor = build_predictor(request.experiment, dataset, request.state)
    count, dimension = len(request.inputs), dataset.inputs.shape[1]
    for index, row in enumerate(request.inputs):
        if len(row) != dimension:
            cause = f"the data has {dimension} input(s), but this row has {len(row)}"
            raise InvalidInputError(f"inputs[{index}]", cause)
    if count * len(predictor.terms) > MAX_CELLS:
        raise InvalidInputError("inputs", f"rows times features may be at most {MAX_CELLS:,}")
    depth = predictor.net.depth
    layers = range(0 if request.layers else depth, depth + 1)
    units = [unit for layer in layers for unit in predictor.layer(layer)]
    budget.check_work("inputs", count * predictor.weight_count)
    budget.check_size("inputs", 20 * count * len(units), "send fewer rows at a time")

    features = predictor.features(np.array(request.inputs).reshape(count, dimension))
    predictor.remember(features, count)
    values = predictor.values(features, units, scores=True)
    if not np.isfinite(values).all():
        raise InvalidInputError("inputs", "the outputs overflow with these inputs and weights")
    ends = np.cumsum([predictor.sizes[layer] for layer in layers])
    *inner, outputs, scores = np.split(values, ends)
    return Prediction(
        outputs=outputs.T.tolist(),
        labels=classes_of(scores).tolist() if dataset.classes else None,
        layers=[layer.T.tolist() for layer in inner] if request.layers else None,
    )
