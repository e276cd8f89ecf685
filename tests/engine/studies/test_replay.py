import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError, State
from tests.engine.specs import AND, CORNERS, XOR
from tests.engine.studies.threshold_unit import ROWS, found, perceptron, textbook_weights


def test_and_takes_ten_corrections_and_has_no_cycle():
    replay = found("replay", perceptron(CORNERS, AND), 100)
    assert sum(row.r != row.y for row in replay.table) == 10
    assert (replay.table[-1].epoch, replay.best_weights, replay.period) == (6, [-1, 1, 0.5], None)


def test_a_cycle_is_claimed_only_when_the_order_repeats():
    assert found("replay", perceptron([[1, 1]] * 2, [1, 0]), 2).period == 1
    assert found("replay", perceptron(CORNERS, XOR, shuffle=True), 400).period is None


@given(ROWS, st.integers(0, 40))
def test_the_table_and_the_pocket_follow_the_textbook_rule(rows, updates):
    replay = found("replay", perceptron(rows[:, :2], rows[:, 2]), updates)
    history = textbook_weights(rows, replay.replayed)
    wrong = [int(((rows[:, :2] @ w[1:] + w[0] > 0) != rows[:, 2]).sum()) for w in history]
    assert [replay.start, *(row.weights for row in replay.table)] == history
    assert (replay.mistakes, replay.best_weights) == (wrong, history[np.argmin(wrong)])


def test_a_long_run_is_replayed_only_in_part():
    replay = found("replay", perceptron(CORNERS, XOR), 50_000)
    assert (replay.replayed, len(replay.table), len(replay.mistakes)) == (1000, 40, 200)


def test_an_edited_run_is_refused():
    with pytest.raises(InvalidInputError, match="not edited"):
        found("replay", perceptron(CORNERS, AND), state=State(updates=3, weights=[[[9, 9, 9]]]))
