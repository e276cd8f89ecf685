"""Three scores, shared out as probabilities."""

import math
from collections.abc import Sequence

import perceptarium
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
)
from perceptarium_app.exercises.problem import (
    Answers,
    Box,
    Problem,
)
from perceptarium_app.exercises.writing import (
    n,
    row,
    score,
    sigmoid,
    vector,
    weighted,
)

SCORES = [-2, -1, 0, 1, 2, 3]


def shares(values: Sequence[float]) -> Answers:
    return {f"y{i}": value / sum(values) for i, value in enumerate(values, 1)}


def draw(dice: Dice) -> Problem | None:
    w, x = [dice.several([-2, -1, 0, 1, 2], 3) for _ in range(3)], dice.several([-1, 1, 2], 2)
    o = [score(w_i, x) for w_i in w]
    if len(set(o) & set(SCORES)) < 3 or not sum(o):
        return None
    best = o.index(max(o))
    experiment = by_hand([x], [best], {"weights": [w]}, classes=["C1", "C2", "C3"])
    (y,) = perceptarium.predict(experiment, inputs=[x]).outputs
    powers = [math.exp(o_i) for o_i in o]
    return Problem(
        given={"w": w, "x": x},
        question=[
            "Each of three classes has a score $o_i = w_{i0} + w_{i1} x_1 + w_{i2} x_2$. Find the "
            f"softmax outputs for $x = {vector(x)}$.",
            [
                row("Class $i$", [1, 2, 3]),
                *(row(f"$w_{{i{j}}}$", [w_i[j] for w_i in w]) for j in range(3)),
            ],
            [row("$o$", SCORES), row("$e^o$", map(math.exp, SCORES))],
        ],
        boxes=[Box(f"y{i}", f"$y_{i}$", y_i) for i, y_i in enumerate(y, 1)],
        slips={
            "bias": shares([math.exp(score([0, *w_i[1:]], x)) for w_i in w]),
            "sign": shares([1 / power for power in powers]),
            "no_exponential": shares(o),
            "sigmoids": {f"y{i}": sigmoid(o_i) for i, o_i in enumerate(o, 1)},
        },
        solution=[
            *(f"$o_{i + 1} = {weighted(w[i], x)} = {n(o[i])}$" for i in range(3)),
            f"The exponentials add up to {sum(powers):.3f}. Each "
            f"output is its own exponential over that total, and class {best + 1} is chosen.",
            [row("Class $i$", [1, 2, 3]), row("$e^{o_i}$", powers), row("$y_i$", y)],
        ],
        opening=in_plane(experiment, -3, 3),
    )
