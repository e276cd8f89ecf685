import pytest

from perceptarium import InvalidInputError, train
from tests.engine.specs import CORNERS, XOR, bare


def table(experiment):
    return train(experiment, epochs=0, studies={"truth_table": {}}).frames[0].studies.truth_table


def test_sigmoid_or_and_nand_into_and_give_the_values_worked_by_hand():
    weights = [[[-2.5, 5, 5], [7.5, -5, -5]], [[-7.5, 5, 5]]]
    found = table(bare(CORNERS, XOR, {"activation": "sigmoid", "weights": weights}))
    assert [row.y for row in found.rows] == pytest.approx([0.107, 0.851, 0.851, 0.107], abs=1e-3)
    assert found.columns[0] == pytest.approx([0.076, 0.924, 0.924, 0.999], abs=1e-3)
    assert (found.right, found.largest_v) == (4, 5)
    assert found.spread == pytest.approx(0.9236, abs=1e-3)


@pytest.mark.parametrize(
    ("inputs", "targets", "hidden", "cause"),
    [
        (CORNERS, XOR, [], "one hidden layer"),
        (CORNERS, [0, 1, 2, 0], [2], "two classes"),
        (CORNERS * 5, XOR * 5, [2], "1 to 16 points"),
    ],
)
def test_what_makes_no_small_table_is_refused(inputs, targets, hidden, cause):
    with pytest.raises(InvalidInputError, match=cause):
        table(bare(inputs, targets, {"hidden": hidden}))
