import numpy as np
import pytest
from scipy.optimize import linprog

from perceptarium.data.generators import GENERATORS
from tests.engine.specs import CORNERS, assert_close, data_of, generated


def draw(name, **data):
    drawn = data_of(generated(name, data))
    return np.array(drawn.inputs), np.array(drawn.targets)


@pytest.mark.parametrize("name", sorted(GENERATORS.keys() - {"empty"}))
def test_size_noise_and_seed_are_obeyed(name):
    clean, noisy, other = (
        np.column_stack(draw(name, count=2001, noise=noise, seed=seed))
        for noise, seed in [(0, 1), (0.5, 1), (0.5, 2)]
    )
    regression = name in ("sine", "line", "surface")
    deviations = [0 if regression else 0.5] * (clean.shape[1] - 1) + [0.5 if regression else 0]
    assert len(clean) == 2001
    assert_close((noisy - clean).std(axis=0), deviations, 0.03)
    assert (noisy != other).any()


def test_the_datas_own_seed_keeps_the_points_while_the_start_changes():
    first, second = (data_of(generated("moons", {"seed": 7}, seed=seed)) for seed in (1, 2))
    assert first == second == data_of(generated("moons", seed=7))


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("and", lambda a, b: a * b),
        ("or", np.maximum),
        ("xor", np.not_equal),
        ("circles", lambda a, b: np.hypot(a, b) < 3),
        ("quadrants", lambda a, b: a * b < 0),
        ("checkerboard", lambda a, b: np.sin(a) * np.sin(b) < 0),
        ("sine", lambda x: np.sin(6 * x)),
        ("line", lambda x: 0.8 * x + 0.3),
    ],
)
def test_noiseless_targets_follow_the_rule_of_their_name(name, rule):
    x, r = draw(name, noise=0)
    assert_close(r, rule(*x.T))


def test_a_gate_lists_its_corners_in_counting_order():
    assert draw("xor")[0].tolist() == CORNERS


@pytest.mark.parametrize(
    ("name", "separable"),
    [("separable", True), ("overlapping", False), ("moons", False), ("spiral", False)],
)
def test_a_line_separates_only_the_separable_set(name, separable):
    x, r = draw(name)
    wrong_side = (1 - 2 * r)[:, None] * np.column_stack([np.ones(len(x)), x])
    assert (
        linprog([0, 0, 0], wrong_side, -np.ones(len(x)), bounds=(None, None)).success == separable
    )


@pytest.mark.parametrize(
    ("name", "data", "classes"),
    [("spiral", {}, 2), ("three_spirals", {}, 3), ("blobs", {"classes": 32}, 32)],
)
def test_classes_get_equal_shares(name, data, classes):
    _, r = draw(name, count=96, **data)
    assert np.bincount(r.astype(int)).tolist() == [96 // classes] * classes
