import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError
from tests.engine.specs import AND, CORNERS, XOR
from tests.engine.studies.threshold_unit import found, perceptron


def test_each_name_matches_its_truth_table_and_14_are_separable():
    result = found("gate", perceptron(CORNERS, AND))
    a, b = np.array(CORNERS, dtype=bool).T
    tables = {"FALSE": a & ~a, "TRUE": a | ~a, "x₁": a, "x₂": b, "NOT x₁": ~a, "NOT x₂": ~b}
    tables |= {"AND": a & b, "OR": a | b, "NAND": ~(a & b), "NOR": ~(a | b), "XOR": a ^ b}
    tables |= {"XNOR": a == b, "x₁ > x₂": a > b, "x₁ < x₂": a < b}
    tables |= {"x₁ ≥ x₂": a >= b, "x₁ ≤ x₂": a <= b}
    assert {g.name: g.targets for g in result.gates} == {k: v.tolist() for k, v in tables.items()}
    assert [gate.name for gate in result.gates if not gate.separable] == ["XOR", "XNOR"]
    assert result.separable_gates == 14


def test_a_score_of_zero_suits_only_a_target_of_zero():
    result = found("gate", perceptron([[0], [1]], [1, 0], (0, 0)))
    assert (result.name, [row.holds for row in result.inequalities]) == ("NOT", [False, True])


@given(st.tuples(*[st.integers(-5, 5)] * 3))
def test_no_weights_meet_all_of_xor(w):
    result = found("gate", perceptron(CORNERS, XOR, w))
    assert result.holding < 4
    assert result.contested_score == 2 * w[0] + w[1] + w[2]


def test_other_points_are_refused():
    with pytest.raises(InvalidInputError, match="00, 01, 10, 11"):
        found("gate", perceptron(CORNERS[::-1], AND))
