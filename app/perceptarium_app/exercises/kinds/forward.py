"""A forward pass through two sigmoid units and a linear output."""

from typing import Any

import perceptarium
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    Rows,
    by_hand,
    in_plane,
)
from perceptarium_app.exercises.figures import network
from perceptarium_app.exercises.problem import (
    Answers,
    Block,
    Box,
    Problem,
)
from perceptarium_app.exercises.writing import (
    SIGMOID_TABLE,
    SUMS,
    n,
    score,
    sigmoid,
    vector,
    weighted,
)

NETWORK = r"The hidden units are sigmoids, $z_h = \sigma(a_h)$, and the output is linear."


def draw_network(dice: Dice) -> tuple[list[list[float]], list[float], list[int]]:
    """Weights w and v and an input x, for which both sums are in the sigmoid's table."""
    while True:
        w = [dice.several([-1.5, -1, -0.5, 0.5, 1, 1.5], 3) for _ in range(2)]
        x = dice.several([-2, -1, 1, 2], 2)
        if len({score(w_h, x) for w_h in w} & set(SUMS)) == 2:
            return w, [dice.pick([-1, -0.5, 0.5, 1]), *dice.several([-2, -1, 1, 2], 2)], x


def network_of(w: Rows, v: list[float]) -> dict[str, Any]:
    return {"activation": "sigmoid", "weights": [w, [v]]}


def forward_pass(w: Rows, v: list[float], x: list[int]) -> tuple[list[float], float, list[Block]]:
    """z and y, and the working that leads to them."""
    experiment = by_hand([x], [0], network_of(w, v), "regression")
    found = perceptarium.predict(experiment, inputs=[x], layers=True)
    assert found.layers is not None
    z, y = found.layers[1][0], found.outputs[0][0]
    working: list[Block] = [
        f"$a_{h + 1} = {weighted(w[h], x)} = {n(score(w[h], x))}$, so $z_{h + 1} = {n(z[h])}$."
        for h in (0, 1)
    ]
    return z, y, [*working, f"$y = {weighted(v, z)} = {n(y)}$."]


def draw(dice: Dice) -> Problem:
    w, v, x = draw_network(dice)
    z, y, working = forward_pass(w, v, x)
    a = [score(w_h, x) for w_h in w]

    def attempt(z: list[float], v0: float = v[0]) -> Answers:
        return {"z1": z[0], "z2": z[1], "y": score([v0, *v[1:]], z)}

    return Problem(
        given={"w": w, "v": v, "x": x},
        question=[f"{NETWORK} Pass $x = {vector(x)}$ through the network.", SIGMOID_TABLE],
        figure=network(w, v),
        boxes=[Box("z1", "$z_1$", z[0]), Box("z2", "$z_2$", z[1]), Box("y", "$y$", y)],
        slips={
            "bias": attempt([sigmoid(a[h] - w[h][0]) for h in (0, 1)], v0=0),
            "output_bias": attempt(z, v0=0),
            "sign": attempt([sigmoid(-a_h) for a_h in a]),
            "no_activation": attempt(a),
        },
        solution=working,
        opening=in_plane(by_hand([x], [y], network_of(w, v), "regression"), -3, 3),
    )
