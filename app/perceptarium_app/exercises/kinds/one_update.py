"""One online update of a single unit: linear with squared error, or sigmoid with cross-entropy."""

import perceptarium
from perceptarium_app.exercises.behaviour import (
    as_answers,
    weight_boxes,
)
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
    outputs,
)
from perceptarium_app.exercises.problem import (
    Answers,
    Box,
    Problem,
)
from perceptarium_app.exercises.writing import (
    SIGMOID_TABLE,
    SUMS,
    n,
    product,
    score,
    sigmoid,
    vector,
    weighted,
)


def draw_lms(dice: Dice) -> Problem | None:
    return draw(dice, dice.pick([-3, -2, -1, 1, 2, 3, 4]), dice.pick([0.1, 0.2]), logistic=False)


def draw_logistic(dice: Dice) -> Problem | None:
    return draw(dice, dice.pick([0, 1]), dice.pick([0.2, 0.4, 0.5]), logistic=True)


def draw(dice: Dice, r: int, eta: float, logistic: bool) -> Problem | None:
    w, x = dice.several([-1.5, -1, -0.5, 0.5, 1, 1.5], 3), dice.several([-2, -1, 1, 2], 2)
    a = score(w, x)
    if a == r or (logistic and a not in SUMS):
        return None
    task = "classification" if logistic else "regression"
    experiment = by_hand([x], [r], {"weights": [[w]]}, task, learning_rate=eta)
    (y,) = outputs(experiment, [x])
    new = perceptarium.train(experiment, updates=1, frames=0).state.weights[0][0]

    def attempt(y: float, rate: float, x0: int = 1) -> Answers:
        changed = [w_j + rate * (r - y) * x_j for w_j, x_j in zip(w, [x0, *x], strict=True)]
        return {"y": y} | as_answers(changed)

    slips = {
        "eta": attempt(y, 1),
        "sign": attempt(y, -eta),
        "bias": attempt(sigmoid(a - w[0]) if logistic else a - w[0], eta, x0=0),
        "bias_kept": attempt(y, eta, x0=0),
    }
    if logistic:
        slips |= {"extra_slope": attempt(y, eta * y * (1 - y)), "no_activation": attempt(a, eta)}
    unit = (
        r"A logistic unit outputs $y = \sigma(w_0 + w_1 x_1 + w_2 x_2)$, and its error is the "
        "cross-entropy."
        if logistic
        else "A linear unit outputs $y = w_0 + w_1 x_1 + w_2 x_2$, with the error $(r - y)^2 / 2$."
    )
    return Problem(
        given={"w": w, "x": x, "r": r, "eta": eta},
        question=[
            f"{unit} Its weights are $(w_0, w_1, w_2) = {vector(w)}$. Make one step of gradient "
            rf"descent with $\eta = {eta}$, for the input $x = {vector(x)}$ and the target "
            f"$r = {n(r)}$.",
            *([SIGMOID_TABLE] if logistic else []),
        ],
        boxes=[Box("y", "$y$ before the step", y), *weight_boxes(new, "New ")],
        slips=slips,
        solution=[
            rf"$a = {weighted(w, x)} = {n(a)}$, so $y = \sigma({n(a)}) = {n(y)}$."
            if logistic
            else f"$y = {weighted(w, x)} = {n(y)}$.",
            rf"Use $\Delta w_j = \eta (r - y) x_j$, with $r - y = {n(r - y)}$ and $x_0 = 1$.",
            *(
                f"$w_{j} = {n(w[j])} + {product(eta, r - y, x_j)} = {n(new[j])}$"
                for j, x_j in enumerate([1, *x])
            ),
        ],
        opening=in_plane(experiment, -3, 3),
    )
