import inspect

import perceptarium
from perceptarium import Experiment
from tests.engine.specs import data_of, generated


def test_the_package_exports_exactly_these_names():
    expected = {"train", "predict", "answer_training", "answer_prediction", "PRESETS"}
    expected |= {"Experiment", "State", "Views", "Budget", "TrainRequest", "PredictRequest"}
    expected |= {"TrainResult", "Frame", "Prediction", "InvalidInputError", "Check", "Studies"}
    expected |= {"separability", "answer_separability", "Separability", "SeparabilityRequest"}
    expected |= {"Saved", "read_saved", "saved_from", "train_saved", "useful_epochs"}
    expected |= {"race", "answer_race", "RaceRequest", "RaceResult"}
    expected |= {"try_seeds", "answer_seeds", "SeedsRequest", "SeedsResult"}
    expected |= {"read_table", "answer_table", "Table", "TableOptions"}
    expected |= {"capacity", "answer_capacity", "CapacityRequest", "Capacity"}
    expected |= {"stimulate", "answer_stimulus", "StimulusRequest", "Firing"}
    expected |= {"recall", "answer_recall", "RecallRequest", "Recall"}
    expected |= {"propagate", "answer_propagation", "PropagationRequest", "Propagation"}
    expected |= {"export", "answer_export", "ExportRequest", "Export", "Trained"}
    expected |= {"experiment_for", "Points", "StoredPoints", "usual_axes"}
    expected |= {"read_cells", "as_csv", "as_text"}
    members = inspect.getmembers(perceptarium, lambda member: not inspect.ismodule(member))
    assert {name for name, _ in members if name[0] != "_"} == set(perceptarium.__all__) == expected


def test_a_patch_changes_only_what_it_names():
    experiment = generated("moons", model={"hidden": [3]})
    patched = experiment.patched({"model": {"kind": "network", "activation": "relu"}})
    assert patched == generated("moons", model={"hidden": [3], "activation": "relu"})


def test_a_patch_of_another_kind_starts_from_that_kinds_defaults():
    patched = generated("moons", model={"hidden": [3]}).patched({"model": {"kind": "perceptron"}})
    assert (patched.model.hidden, patched.training.batch_size) == ([], 1)


def test_an_answers_data_can_be_used_in_another_experiment():
    data = data_of(generated("moons"))
    assert data_of(Experiment(data=data).patched({"seed": 5})) == data
