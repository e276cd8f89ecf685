"""The line that three weights draw, and which side of it a point is on."""

from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
    outputs,
    studied,
    threshold_unit,
)
from perceptarium_app.exercises.figures import Plane
from perceptarium_app.exercises.problem import (
    Box,
    Problem,
    choice,
)
from perceptarium_app.exercises.writing import (
    STEP,
    n,
    score,
    vector,
    weighted,
)


def draw(dice: Dice) -> Problem | None:
    w1, w2 = dice.pick([-4, -3, -2, -1, 1, 2, 3, 4]), dice.pick([-4, -2, -1, 1, 2, 4])
    p, q = (dice.several([-3, -2, -1, 1, 2, 3], 2) for _ in "pq")
    w0 = -w1 * q[0] - w2 * q[1]  # which puts Q on the line
    w = [w0, w1, w2]
    if not 0 < abs(w0) <= 3 * abs(w2) or not score(w, p):
        return None
    y_p, y_q = map(int, outputs(by_hand([p, q], [0, 1], threshold_unit(w)), [p, q]))
    experiment = by_hand([p, q], [y_p, y_q], threshold_unit(w))
    line = studied(experiment, p, discriminant={}).discriminant
    plane = Plane(-4, 4, 4, 24)
    plane.boundary(w)
    plane.points([p, q], [y_p, y_q])
    return Problem(
        given={"w": w, "p": p, "q": q},
        question=[
            f"A threshold unit has the bias $w_0 = {n(w0)}$ and the weights $w_1 = {n(w1)}$ and "
            f"$w_2 = {n(w2)}$. It outputs $g(a)$, where $a = w_0 + w_1 x_1 + w_2 x_2$, and {STEP}.",
            "Write its boundary as $x_2 = m x_1 + c$. Then try the unit on the points "
            f"$P = {vector(p)}$ and $Q = {vector(q)}$.",
        ],
        boxes=[
            Box("slope", "Slope $m$", line.slope),
            Box("intercept", "Intercept $c$", line.intercept),
            Box("a", "$a$ at $P$", line.score),
            choice("y", "Output at $Q$", str(y_q), "0", "1"),
        ],
        slips={
            "bias": {"intercept": 0, "a": line.score - w0, "y": str(int(w0 < 0))},
            "sign": {"slope": w1 / w2, "intercept": w0 / w2},
            "normal": {"slope": w2 / w1},
            "zero": {"y": "1"},
        },
        further_slips={"slope_sign": {"slope": w1 / w2}, "intercept_sign": {"intercept": w0 / w2}},
        solution=[
            f"On the boundary $a = 0$. Solving for $x_2$ gives "
            f"$m = {{-w_1}} / w_2 = {n(line.slope)}$ "
            f"and $c = {{-w_0}} / w_2 = {n(line.intercept)}$.",
            f"At $P$, $a = {weighted(w, p)} = {n(line.score)}$, so the output is {y_p}.",
            f"At $Q$, $a = {weighted(w, q)} = 0$. The point is on the line, and $g(0) = 0$.",
        ],
        solution_figure=plane.drawn("The boundary through Q, with its positive side shaded"),
        opening=in_plane(experiment),
    )
