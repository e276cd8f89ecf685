import numpy as np
from hypothesis import given

from tests.engine.specs import AND, CORNERS, XOR
from tests.engine.studies.threshold_unit import ROWS, found, perceptron, textbook_weights


@given(ROWS)
def test_both_rules_follow_the_textbook(rows):
    both = found("online_and_batch", perceptron(rows[:, :2], rows[:, 2]), epochs=5)
    assert both.online.weights == textbook_weights(rows, 5 * len(rows))[:: len(rows)]
    w, x = np.zeros(3), np.column_stack([np.ones(len(rows)), rows[:, :2]])
    for weights in both.batch.weights:
        assert weights == w.tolist()
        w += 0.5 * (rows[:, 2] - (x @ w > 0)) @ x


def test_the_order_changes_only_the_online_rule():
    runs = [found("online_and_batch", perceptron(CORNERS, AND), order=order) for order in range(5)]
    assert len({str(run.batch) for run in runs}) == 1 < len({str(run.online) for run in runs})


def test_neither_rule_solves_xor():
    both = found("online_and_batch", perceptron(CORNERS, XOR), epochs=200)
    assert both.online.solved_after is both.batch.solved_after is None
