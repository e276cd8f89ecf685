import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perceptarium import InvalidInputError, predict, train

BLANK = {"data": {"kind": "generated", "name": "empty"}, "features": {"scaling": "none"}}


def box(left, bottom, right, top, hole=False):
    return {"corners": [(left, bottom), (right, bottom), (right, top), (left, top)], "hole": hole}


def outline(*numbers):
    return {"corners": list(zip(numbers[::2], numbers[1::2], strict=True))}


ELL = outline(0, 0, 4, 0, 4, 2, 2, 2, 2, 4, 0, 4)
# Two squares of a chessboard are XOR of the lines between them.
CHEQUER = [box(0, 0, 1, 1), box(1, 1, 2, 2)]


def found(outlines, experiment=BLANK, **options):
    studies = {"region": {"outlines": outlines, **options}}
    return train(experiment, epochs=0, studies=studies).frames[0].studies.region


def answers(outlines, points):
    model = found(outlines).model
    if model is None:
        return np.zeros(len(points), dtype=bool)
    return np.array(predict(BLANK | {"model": model}, inputs=points).labels) == 1


def by_angles(outlines, points):
    """Inside by the angle that each outline turns through; and which points are on no edge."""
    z = points @ [1, 1j]
    inside, clear = np.zeros(len(z), dtype=bool), np.ones(len(z), dtype=bool)
    for one in outlines:
        rays = (np.array(one["corners"]) @ [1, 1j])[:, None] - z
        turns = np.roll(rays, -1, axis=0) * rays.conj()
        clear &= ((np.abs(turns.imag) > 1e-9) | (turns.real > 1e-9)).all(axis=0)
        odd = np.round(np.angle(turns).sum(axis=0) / (2 * np.pi)) % 2 == 1
        inside[odd] = not one.get("hole")
    return inside, clear


def drawings(coordinate):
    corners = st.lists(st.tuples(coordinate, coordinate), min_size=3, max_size=7)
    one = st.fixed_dictionaries({"corners": corners, "hole": st.sampled_from([False, False, True])})
    return st.lists(one, min_size=1, max_size=4)


@given(drawings(st.integers(-3, 3)) | drawings(st.integers(-400, 400).map(lambda n: n / 100)))
def test_the_network_agrees_with_a_point_in_polygon_test(outlines):
    # The lattice lands exactly on extended edges and their crossings, where cracks would be.
    lattice = np.mgrid[-4:4.1:0.25, -4:4.1:0.25].reshape(2, -1).T
    scattered = np.random.default_rng(0).uniform(-1, 1, (1200, 2)) * ([[5], [5], [200]] * 400)
    points = np.vstack([lattice, scattered])
    inside, clear = by_angles(outlines, points)
    assert (answers(outlines, points) == inside)[clear].all()


def test_a_triangle_is_three_inward_half_planes_and_an_and():
    lines, output = found([outline(0, 0, 2, 0, 0, 2)]).model.weights
    assert lines == [[0, 0, 1], [2, -1, -1], [0, 1, 0]]
    assert output == [[-2.5, 1, 1, 1]]


@pytest.mark.parametrize(
    ("outlines", "lines", "pieces", "cuts"),
    [
        ([ELL], 6, 2, 0),
        ([box(0, 0, 1, 1), box(2, 0, 3, 1)], 6, 2, 0),
        ([box(0, 0, 1, 1), box(1, 0, 2, 1)], 4, 1, 0),
        ([box(-3, -1, 3, 1), box(-1, -3, 1, 3)], 8, 2, 0),
        ([box(0, 0, 3, 3), box(1, 1, 2, 2, hole=True)], 8, 2, 1),
        ([outline(0, 0, 3, 0, 3, 3, 2, 3, 2, 1, 1, 1, 1, 3, 0, 3)], 7, 2, 1),
        ([outline(0, 0, 2, 2, 2, 0, 0, 2)], 4, 2, 0),
        ([outline(0, 0, 1, 0, 1, 0, 2, 0, 0, 2)], 3, 1, 0),
        ([outline(0, 0, 1, 1, 2, 2)], 0, 0, 0),
        ([ELL | {"closed": False}], 0, 0, 0),
    ],
    ids=[
        *("L", "shared lines", "touching", "cross", "frame", "U", "bow tie"),
        *("idle corners", "flat", "unfinished"),
    ],
)
def test_networks_are_as_small_as_those_drawn_by_hand(outlines, lines, pieces, cuts):
    result = found(outlines)
    assert (result.lines, result.pieces, result.cuts) == (lines, pieces, cuts)


@given(st.lists(st.integers(100, 500), min_size=4, max_size=16))
def test_a_polygon_takes_no_more_pieces_than_one_cut_from_each_dent_would_make(radii):
    turns = np.exp(2j * np.pi * np.arange(len(radii)) / len(radii))
    corners = np.round(radii * turns)
    edges = np.roll(corners, -1) - corners
    dents = np.count_nonzero((np.roll(edges, -1) * edges.conj()).imag < 0)
    drawn = {"corners": [(z.real / 100, z.imag / 100) for z in corners]}
    assert found([drawn]).pieces <= dents + 1


def test_shapes_that_share_edges_leave_no_crack():
    squares = [box(0, 0, 2, 2), box(2, 0, 4, 3), box(-1, 2, 2, 4)]
    assert answers(squares, [[2, 1], [1, 2], [2, 2], [2, 2.5]]).all()


@pytest.mark.parametrize(
    ("outlines", "lines", "pieces", "verdict"),
    [
        ([box(0, 0, 1, 1)], 4, 0, "right"),
        ([box(0, 0, 1, 1)], 4, 1, "right"),
        ([ELL], 6, 2, "right"),
        ([ELL], 7, 2, "spare"),
        ([ELL], 6, 3, "spare"),
        ([ELL], 6, 0, "smaller"),
        ([ELL], 5, 9, "too_few_lines"),
        (CHEQUER, 6, 1, "too_few_pieces"),
        (CHEQUER, 9, 1, "undecided"),
    ],
)
def test_a_guess_is_wrong_only_where_that_is_proved(outlines, lines, pieces, verdict):
    result = found(outlines, guess={"lines": lines, "pieces": pieces}, quiz=True)
    assert result.judgement.verdict == verdict
    assert result.revealed != verdict.startswith("too_few")


def test_the_smaller_network_really_makes_the_region():
    result = found([ELL], guess={"lines": 6, "pieces": 0})
    model = {
        "kind": "perceptron",
        "weights": [result.model.weights[0], [result.judgement.shortcut]],
    }
    points = np.random.default_rng(0).uniform(-2, 6, (500, 2))
    labels = predict(BLANK | {"model": model}, inputs=points).labels
    assert labels == by_angles([ELL], points)[0].tolist()


def test_mistakes_are_counted_on_the_points():
    data = {"kind": "points", "inputs": [[1, 1], [3, 3], [3, 1]], "targets": [1, 1, 0]}
    assert found([ELL], {"data": data}).mistakes == 2


def test_the_marker_lights_the_units_that_hold_it():
    studies = {"region": {"outlines": [outline(0, 0, 2, 0, 0, 2)]}}
    frame = train(BLANK, epochs=0, studies=studies, marker=[3, 1]).frames[0]
    assert frame.studies.region.marked == [[1, 0, 1], [0]]


def test_a_tangle_too_large_for_a_layer_is_reported_and_not_built():
    turns = [2 * math.pi * 23 * i / 47 for i in range(47)]
    result = found([{"corners": [(90 * math.cos(a), 90 * math.sin(a)) for a in turns]}])
    assert result.model is None
    assert result.pieces > 256


def test_too_many_corners_and_other_data_are_refused():
    with pytest.raises(InvalidInputError, match="48 corners"):
        found([ELL] * 9)
    with pytest.raises(InvalidInputError, match="two inputs and two classes"):
        found([ELL], BLANK | {"task": "regression"})
