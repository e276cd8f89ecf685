"""Perceptrons and neural networks, trained one visible step at a time."""

from perceptarium.checks import Check
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.frames import Frame
from perceptarium.prediction import Prediction, PredictRequest, answer_prediction, predict
from perceptarium.presets import PRESETS
from perceptarium.racing import RaceRequest, RaceResult, answer_race, race
from perceptarium.seeds import SeedsRequest, SeedsResult, answer_seeds, try_seeds
from perceptarium.separation import (
    Separability,
    SeparabilityRequest,
    answer_separability,
    separability,
)
from perceptarium.state import State
from perceptarium.studies import Studies
from perceptarium.tables.options import TableOptions
from perceptarium.tables.reading import Table, answer_table, read_table
from perceptarium.training import Budget, TrainRequest, TrainResult, answer_training, train
from perceptarium.views.request import Views

__all__ = [
    "PRESETS",
    "Budget",
    "Check",
    "Experiment",
    "Frame",
    "InvalidInputError",
    "PredictRequest",
    "Prediction",
    "RaceRequest",
    "RaceResult",
    "SeedsRequest",
    "SeedsResult",
    "Separability",
    "SeparabilityRequest",
    "State",
    "Studies",
    "Table",
    "TableOptions",
    "TrainRequest",
    "TrainResult",
    "Views",
    "answer_prediction",
    "answer_race",
    "answer_seeds",
    "answer_separability",
    "answer_table",
    "answer_training",
    "predict",
    "race",
    "read_table",
    "separability",
    "train",
    "try_seeds",
]
