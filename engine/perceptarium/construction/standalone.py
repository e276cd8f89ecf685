"""A constructed network, ready for the forward pass."""

from perceptarium.data.dataset import Dataset
from perceptarium.data.sources import Generated
from perceptarium.experiment import Experiment, Features, Model
from perceptarium.predictor import Predictor, build_predictor


def predictor_for(model: Model, dataset: Dataset) -> Predictor:
    """The model on a data set's own inputs, unscaled."""
    experiment = Experiment(
        data=Generated(name="empty"), features=Features(scaling="none"), model=model
    )
    return build_predictor(experiment, dataset, None)
