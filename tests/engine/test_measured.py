import subprocess
import sys

import numpy as np
import pytest
from pydantic import ValidationError
from sklearn.datasets import load_iris

from perceptarium import read_saved
from tests.engine.specs import data_of, generated


def test_iris_is_fishers_table_but_for_the_two_rows_that_the_credit_names():
    data, fisher = data_of(generated("iris")), load_iris()
    assert (data.classes, data.targets) == (list(fisher.target_names), list(fisher.target))
    assert data.input_names == fisher.feature_names
    assert (np.flatnonzero((data.inputs != fisher.data).any(axis=1)) + 1).tolist() == [35, 38]


def test_the_penguins_are_those_that_were_measured():
    data = data_of(generated("penguins"))
    assert data.classes == ["Adelie", "Chinstrap", "Gentoo"]
    assert np.bincount(np.int64(data.targets)).tolist() == [151, 68, 123]
    assert data.inputs[0] == [39.1, 18.7, 181, 3750]


def test_the_seed_draws_a_stratified_split_and_nothing_else():
    first, second = (data_of(generated("iris", {"seed": seed})) for seed in (1, 2))
    assert first.inputs == second.inputs
    assert first.test != second.test
    assert np.reshape(first.test, (3, 50)).sum(axis=1).tolist() == [10, 10, 10]


@pytest.mark.parametrize("setting", [{"count": 20}, {"noise": 1}, {"classes": 2}, {"stretch": 2}])
def test_measurements_cannot_be_redrawn(setting):
    with pytest.raises(ValidationError, match="real measurements"):
        data_of(generated("iris", setting))


def test_reading_the_penguins_does_not_import_pandas():
    script = (
        "import sys; from perceptarium.data.dataset import measured_points;"
        "measured_points('penguins'); sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_saved_experiment_on_measurements_opens():
    source = read_saved(b'{"data": {"kind": "generated", "name": "iris"}, "seed": 3}').source
    assert (source.name, source.count, source.seed) == ("iris", 150, 3)
