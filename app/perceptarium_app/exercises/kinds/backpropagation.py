"""One update by backpropagation, followed as far as the first hidden unit."""

import perceptarium
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
)
from perceptarium_app.exercises.figures import network
from perceptarium_app.exercises.kinds.forward import NETWORK, draw_network, forward_pass, network_of
from perceptarium_app.exercises.problem import (
    Answers,
    Box,
    Problem,
)
from perceptarium_app.exercises.writing import (
    SIGMOID_TABLE,
    n,
    product,
    score,
    sigmoid,
    vector,
)


def draw(dice: Dice) -> Problem | None:
    w, v, x = draw_network(dice)
    r, eta = dice.pick([-2, -1, 0, 1, 2]), dice.pick([0.2, 0.4, 0.5])
    z, y, working = forward_pass(w, v, x)
    if not 0.5003 < abs(r - y) < 2.5003:  # no y falls on these, so rounding cannot decide
        return None
    experiment = by_hand([x], [r], network_of(w, v), "regression", learning_rate=eta)
    (new_w, _), (new_v,) = perceptarium.train(experiment, updates=1, frames=0).state.weights
    dv, dw = [new_v[j] - v[j] for j in (0, 1)], [new_w[j] - w[0][j] for j in (0, 1)]

    def attempt(rate: float, v1: float = v[1], z1: float = z[0], y: float = y) -> Answers:
        dv0 = rate * (r - y)
        dw10 = dv0 * v1 * z1 * (1 - z1)
        return {"y": y, "dv0": dv0, "dv1": dv0 * z1, "dw10": dw10, "dw11": dw10 * x[0]}

    unbiased = [sigmoid(score([0, *w_h[1:]], x)) for w_h in w]
    delta = dw[0] / eta
    return Problem(
        given={"w": w, "v": v, "x": x, "r": r, "eta": eta},
        question=[
            f"{NETWORK} The error is $(r - y)^2 / 2$. For $x = {vector(x)}$, $r = {n(r)}$ and "
            rf"$\eta = {eta}$, find the changes that one update makes to the output’s bias $v_0$, "
            "its weight $v_1$ from $z_1$, the first hidden unit’s bias $w_{10}$, and that unit’s "
            "weight $w_{11}$ from $x_1$.",
            SIGMOID_TABLE,
        ],
        figure=network(w, v),
        boxes=[
            Box("y", "$y$", y),
            *(Box(f"dv{j}", rf"$\Delta v_{j}$", dv[j]) for j in (0, 1)),
            *(Box(f"dw1{j}", rf"$\Delta w_{{1{j}}}$", dw[j]) for j in (0, 1)),
        ],
        slips={
            "eta": attempt(1),
            "sign": attempt(-eta),
            "bias": attempt(eta, z1=unbiased[0], y=score([0, *v[1:]], unbiased)),
            "output_bias": attempt(eta, y=y - v[0]),
            "updated_v": attempt(eta, v1=new_v[1]),
            "no_slope": {"dw10": dv[0] * v[1], "dw11": dv[0] * v[1] * x[0]},
        },
        solution=[
            *working,
            rf"$\Delta v_0 = \eta (r - y) = {product(eta, r - y)} = {n(dv[0])}$.",
            rf"$\Delta v_1 = \eta (r - y) z_1 = {product(eta, r - y, z[0])} = {n(dv[1])}$.",
            r"The error goes back through the old $v_1$: $\delta_1 = (r - y) v_1 z_1 (1 - z_1) = "
            f"{product(r - y, v[1], z[0], 1 - z[0])} = {n(delta)}$.",
            rf"$\Delta w_{{10}} = \eta \delta_1 = {product(eta, delta)} = {n(dw[0])}$.",
            rf"$\Delta w_{{11}} = \eta \delta_1 x_1 = {product(eta, delta, x[0])} = {n(dw[1])}$.",
        ],
        opening=in_plane(experiment, -3, 3),
    )
