"""Weights that make one threshold unit compute a logic gate."""

from functools import partial

import perceptarium
from perceptarium_app.exercises.behaviour import (
    judge_weights,
    slipped_weights,
    weight_boxes,
)
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
    threshold_unit,
)
from perceptarium_app.exercises.figures import Plane
from perceptarium_app.exercises.problem import (
    Problem,
)
from perceptarium_app.exercises.writing import (
    STEP,
    row,
    score,
    vector,
)

INPUTS = [[0, 0], [0, 1], [1, 0], [1, 1]]
GATES = {
    "$x_1$ AND $x_2$": [0, 0, 0, 1],
    "$x_1$ OR $x_2$": [0, 1, 1, 1],
    "$x_1$ NAND $x_2$": [1, 1, 1, 0],
    "$x_1$ NOR $x_2$": [1, 0, 0, 0],
    "$x_1$ AND NOT $x_2$": [0, 0, 1, 0],
    "$x_2$ AND NOT $x_1$": [0, 1, 0, 0],
    "$x_1$ OR NOT $x_2$": [1, 0, 1, 1],
    "$x_2$ OR NOT $x_1$": [1, 1, 0, 1],
}
SUMS_BY_ROW = ["w_0", "w_0 + w_2", "w_0 + w_1", "w_0 + w_1 + w_2"]


def draw(dice: Dice) -> Problem:
    name, r = dice.pick(list(GATES.items()))
    w = perceptarium.separability({"kind": "points", "inputs": INPUTS, "targets": r}).weights
    assert w is not None
    slips = slipped_weights(w, INPUTS)
    if r[0] == r[1] == r[2]:  # only AND and NAND need a bias however g(0) is taken
        slips["bias"] = {"w0": 0}
    needs = [
        f"${a} > 0$" if r_t else rf"${a} \le 0$" for a, r_t in zip(SUMS_BY_ROW, r, strict=True)
    ]
    table = [row(f"$x_{j + 1}$", [x[j] for x in INPUTS]) for j in (0, 1)]
    plane = Plane(-1, 2, 2, 56)
    plane.boundary(w)
    plane.points(INPUTS, r)
    return Problem(
        given={"inputs": INPUTS, "r": r},
        question=[
            f"Find weights for which $y = g(w_0 + w_1 x_1 + w_2 x_2)$ computes {name}, where "
            f"{STEP}.",
            [*table, row("$r$", r)],
        ],
        boxes=weight_boxes(w),
        slips=slips,
        judge=partial(judge_weights, inputs=INPUTS, targets=r),
        solution=[
            f"Each column of the table is one inequality: {', '.join(needs)}.",
            f"One solution of many is $(w_0, w_1, w_2) = {vector(w)}$. It gives these sums:",
            [*table, row("$a$", [score(w, x) for x in INPUTS]), row("$y$", r)],
        ],
        solution_figure=plane.drawn("The four inputs, with those that give 1 on the shaded side"),
        opening=in_plane(by_hand(INPUTS, r, threshold_unit(w)), -0.5, 1.5),
    )
