"""One pass of the error-correction rule over three points."""

from typing import Any

import perceptarium
from perceptarium_app.exercises.behaviour import (
    as_answers,
    weight_boxes,
)
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    Rows,
    by_hand,
    in_plane,
    threshold_unit,
)
from perceptarium_app.exercises.problem import (
    Answers,
    Block,
    Box,
    Problem,
    choice,
)
from perceptarium_app.exercises.writing import (
    STEP,
    n,
    plain,
    product,
    row,
    score,
    vector,
    weighted,
)


def attempt(start: list[float], eta: float, inputs: Rows, r: list[int], slip: str) -> Answers:
    """What a student who makes this slip would write."""
    w, answers = list(start), {}
    rate = {"eta": 1, "sign": -eta}.get(slip, eta)
    for t, x in enumerate(inputs):
        a = score(w, x) - (w[0] if slip == "bias" else 0)
        y = int(a >= 0 if slip == "zero" else a > 0)
        x0 = 0 if slip in ("bias", "bias_kept") else 1
        w = [w_j + rate * (r[t] - y) * x_j for w_j, x_j in zip(w, [x0, *x], strict=True)]
        answers[f"y{t + 1}"] = str(y)
    return answers | as_answers(w)


def draw(dice: Dice) -> Problem | None:
    start, eta = dice.several([-1.5, -1, -0.5, 0.5, 1, 1.5], 3), dice.pick([0.25, 0.5])
    inputs = [dice.several([-2, -1, 0, 1, 2], 2) for _ in range(3)]
    r = dice.shuffled([0, 1, dice.pick([0, 1])])
    attempts = {
        slip: attempt(start, eta, inputs, r, slip)
        for slip in ("none", "eta", "bias", "bias_kept", "sign", "zero")
    }
    alike = len({str(answers) for answers in attempts.values()}) < len(attempts)
    mistakes = sum(attempts["none"][f"y{t + 1}"] != str(r[t]) for t in range(3))
    if alike or mistakes < 2 or len(set(map(tuple, inputs))) < 3:
        return None
    experiment = by_hand(inputs, r, threshold_unit(start), learning_rate=eta)
    boxes: list[Box] = []
    solution: list[Block] = []
    for t, x in enumerate(inputs):
        frame = perceptarium.train(experiment, updates=t, studies={"correction": {}}).frames[0]
        studies: Any = frame.studies
        step = studies.correction
        boxes.append(choice(f"y{t + 1}", f"$y$ for point {t + 1}", plain(step.y), "0", "1"))
        change = rf"{vector(step.w)} + {product(eta, step.r - step.y)} \cdot {vector(step.x)}"
        solution.append(
            f"Point {t + 1}: $a = {weighted(step.w, x)} = {n(step.score)}$, so $y = {n(step.y)}$. "
            + (
                "That is the target, so nothing changes."
                if step.y == step.r
                else f"The target is {r[t]}, so $w = {change} = {vector(step.new_w)}$."
            )
        )
    return Problem(
        given={"w": start, "eta": eta, "inputs": inputs, "r": r},
        question=[
            f"A perceptron starts from $(w_0, w_1, w_2) = {vector(start)}$. Its output is "
            f"$y = g(w_0 + w_1 x_1 + w_2 x_2)$, where {STEP}. Take these points once each, in "
            rf"order, with $\Delta w_j = \eta (r - y) x_j$ and $\eta = {eta}$.",
            [
                row("Point", [1, 2, 3]),
                *(row(f"$x_{j + 1}$", [x[j] for x in inputs]) for j in (0, 1)),
                row("$r$", r),
            ],
        ],
        boxes=boxes + weight_boxes(step.new_w, "Final "),
        slips={slip: answers for slip, answers in attempts.items() if slip != "none"},
        solution=solution,
        opening=in_plane(experiment, -3, 3),
    )
