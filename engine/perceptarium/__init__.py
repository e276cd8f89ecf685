"""Perceptrons and neural networks, trained one visible step at a time."""

from perceptarium.checks import Check
from perceptarium.data.memo import StoredPoints
from perceptarium.data.sources import Points
from perceptarium.defaults import experiment_for
from perceptarium.dynamics.capacity import Capacity, CapacityRequest, answer_capacity, capacity
from perceptarium.dynamics.neuron import Firing, StimulusRequest, answer_stimulus, stimulate
from perceptarium.dynamics.recall import Recall, RecallRequest, answer_recall, recall
from perceptarium.dynamics.signals import (
    Propagation,
    PropagationRequest,
    answer_propagation,
    propagate,
)
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.exporting import Export, ExportRequest, answer_export, export
from perceptarium.exports.spreadsheets import as_csv, as_text
from perceptarium.frames import Frame
from perceptarium.notebook.calling import train
from perceptarium.notebook.duration import useful_epochs
from perceptarium.notebook.result import Trained
from perceptarium.prediction import Prediction, PredictRequest, answer_prediction, predict
from perceptarium.presets import PRESETS
from perceptarium.racing import RaceRequest, RaceResult, answer_race, race
from perceptarium.saving.format import Saved
from perceptarium.saving.reading import read_saved, saved_from
from perceptarium.saving.recording import train_saved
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
from perceptarium.tables.reading import Table, answer_table, read_cells, read_table
from perceptarium.training import Budget, TrainRequest, TrainResult, answer_training
from perceptarium.views.relevance import usual_axes
from perceptarium.views.request import Views

__all__ = [
    "PRESETS",
    "Budget",
    "Capacity",
    "CapacityRequest",
    "Check",
    "Experiment",
    "Export",
    "ExportRequest",
    "Firing",
    "Frame",
    "InvalidInputError",
    "Points",
    "PredictRequest",
    "Prediction",
    "Propagation",
    "PropagationRequest",
    "RaceRequest",
    "RaceResult",
    "Recall",
    "RecallRequest",
    "Saved",
    "SeedsRequest",
    "SeedsResult",
    "Separability",
    "SeparabilityRequest",
    "State",
    "StimulusRequest",
    "StoredPoints",
    "Studies",
    "Table",
    "TableOptions",
    "TrainRequest",
    "TrainResult",
    "Trained",
    "Views",
    "answer_capacity",
    "answer_export",
    "answer_prediction",
    "answer_propagation",
    "answer_race",
    "answer_recall",
    "answer_seeds",
    "answer_separability",
    "answer_stimulus",
    "answer_table",
    "answer_training",
    "as_csv",
    "as_text",
    "capacity",
    "experiment_for",
    "export",
    "predict",
    "propagate",
    "race",
    "read_cells",
    "read_saved",
    "read_table",
    "recall",
    "saved_from",
    "separability",
    "stimulate",
    "train",
    "train_saved",
    "try_seeds",
    "useful_epochs",
    "usual_axes",
]
