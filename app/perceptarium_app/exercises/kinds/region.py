"""The layers of threshold units that pick out some shaded shapes."""

from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    studied,
)
from perceptarium_app.exercises.figures import Plane, listed
from perceptarium_app.exercises.problem import (
    Opening,
    Problem,
    choice,
    whole,
)

# Convex, in a square of 3, with edges along the grid or its diagonals.
SHAPES = [
    [(0, 0), (3, 0), (0, 3)],
    [(0, 0), (3, 0), (3, 3)],
    [(0, 3), (3, 0), (3, 3)],
    [(0, 0), (3, 0), (3, 2), (0, 2)],
    [(0, 0), (2, 0), (2, 3), (0, 3)],
    [(0, 0), (3, 0), (2, 1), (1, 1)],
    [(0, 0), (2, 2), (2, 3), (0, 3)],
    [(0, 0), (3, 0), (3, 1), (1, 3), (0, 3)],
    [(0, 0), (2, 0), (2, 2), (1, 3), (0, 2)],
    [(1, 0), (3, 0), (3, 2), (2, 3), (0, 3), (0, 1)],
]


def draw(dice: Dice) -> Problem:
    shapes = []
    for place in range(dice.pick([2, 3])):
        rise = dice.pick([1, 2, 3])
        shapes.append([(x + 1 + 4 * place, y + rise) for x, y in dice.pick(SHAPES)])
    blank = by_hand([[0, 0], [1, 1]], [0, 1], {"kind": "perceptron"})
    found = studied(blank, region={"outlines": [{"corners": shape} for shape in shapes]}).region
    sides, right = [len(shape) for shape in shapes], 1 + 4 * len(shapes)
    plane = Plane(0, right, 7, 22)
    for shape in shapes:
        plane.line("shape", *shape, closed=True)
    middles = [[sum(axis) / len(shape) for axis in zip(*shape, strict=True)] for shape in shapes]
    inside = by_hand([*middles, [0.5, 0.5]], [1] * len(shapes) + [0], found.model.model_dump())
    return Problem(
        given={"shapes": shapes},
        question=[
            "A network of threshold units outputs 1 in the shaded shapes, and 0 elsewhere. Its "
            "first hidden layer has as few units as possible. Its second has one unit for each "
            "convex piece, connected only to the units that it needs. Describe the network."
        ],
        figure=plane.drawn(f"Shapes with the corners {'; '.join(map(listed, shapes))}"),
        boxes=[
            whole("lines", "First-layer units", found.lines),
            whole("pieces", "Second-layer units", found.pieces),
            whole("inputs", "Inputs to the left shape’s unit", sides[0]),
            choice("piece_gate", "A second-layer unit is an", "AND", "AND", "OR"),
            choice("output_gate", "The output unit is an", "OR", "AND", "OR"),
        ],
        slips={
            "edges": {"lines": sum(sides)},
            "all_lines": {"inputs": found.lines},
            "swapped": {"piece_gate": "OR", "output_gate": "AND"},
        },
        solution=[
            f"The shapes have ${' + '.join(map(str, sides))} = {sum(sides)}$ edges. Edges on one "
            "line share a unit, since a negative weight selects its other side. That leaves "
            f"{found.lines} lines, so {found.lines} first-layer units, each fed by both inputs.",
            "A convex shape is the AND of one half-plane for each of its edges. So the second "
            f"layer has {found.pieces} units, and the left shape’s has {sides[0]} inputs.",
            "A point is shaded if it is in any shape, so the output is the OR of the second layer.",
        ],
        opening=Opening(inside, [(0, right), (3.5 - right / 2, 3.5 + right / 2)]),
    )
