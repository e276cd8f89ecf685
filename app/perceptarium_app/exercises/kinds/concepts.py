"""Two questions on the sigmoid: its derivative, and what it does to a boundary."""

from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    in_plane,
    outputs,
    studied,
)
from perceptarium_app.exercises.problem import (
    Box,
    Opening,
    Problem,
    lettered,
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

SIGMOID = r"$\sigma(a) = 1 / (1 + e^{-a})$"


def draw_slope(dice: Dice) -> Problem:
    k, inner = dice.pick([2, 4, 5, 10]), dice.pick(SUMS)
    a = inner / k
    direct, first = lettered(
        dice,
        right="$e^{-a} / (1 + e^{-a})^2$",
        sign="$-e^{-a} / (1 + e^{-a})^2$",
        outer="$-1 / (1 + e^{-a})^2$",
        power="$e^{-a} / (1 + e^{-a})$",
    )
    short, second = lettered(
        dice,
        right=r"$\sigma (1 - \sigma)$",
        sign=r"$\sigma (\sigma - 1)$",
        tanh=r"$1 - \sigma^2$",
        power=r"$1 - \sigma$",
    )
    model = {"activation": "sigmoid", "weights": [[[0, k]], [[0, 1]]]}
    experiment = by_hand([[a]], [sigmoid(inner)], model, "regression")
    found = studied(experiment, activation={"gain": k, "a": a}).activation
    return Problem(
        given={"k": k, "a": a},
        question=[
            rf"Differentiate {SIGMOID}, and write the result in terms of $\sigma$ itself. Then "
            rf"find the slope of the steeper curve $\sigma({k}a)$ at $a = {n(a)}$.",
            SIGMOID_TABLE,
        ],
        boxes=[
            Box("derivative", "The derivative", first["right"], direct),
            Box("short", r"In terms of $\sigma$", second["right"], short),
            Box("slope", f"Slope at $a = {n(a)}$", found.slope),
        ],
        slips={
            "sign": {"derivative": first["sign"], "short": second["sign"], "slope": -found.slope},
            "chain": {"slope": found.slope / k},
        },
        solution=[
            r"Write $\sigma = u^{-1}$, with $u = 1 + e^{-a}$. By the chain rule, the derivative is "
            r"$({-u^{-2}}) ({-e^{-a}}) = e^{-a} / (1 + e^{-a})^2$.",
            r"That is $1 / u$ times $e^{-a} / u$. The first factor is $\sigma$, and the second is "
            r"$(u - 1) / u = 1 - \sigma$.",
            rf"The chain rule gives $\sigma({k}a)$ a further factor {k}. Here "
            rf"$\sigma({n(inner)}) = {n(found.value)}$, so the slope is "
            rf"${product(k, found.value, 1 - found.value)} \approx {found.slope:.2f}$.",
        ],
        opening=Opening(experiment, [(-2, 2), (-0.5, 1.5)]),
    )


def draw_swap(dice: Dice) -> Problem | None:
    w = [*dice.several([-3, -2, -1, 1, 2, 3], 2), dice.pick([-2, -1, 1, 2])]
    x = dice.several([-1, -0.5, 0.5, 1, 2], 2)
    if (a := score(w, x)) not in SUMS:
        return None
    alone, first = lettered(
        dice,
        right="stays where it is",
        half="moves to a parallel line",
        bends="bends into an S",
        turns="turns about its intercept",
    )
    layered, second = lettered(
        dice, right="can move and curve", same="never changes", straight="must become one line"
    )
    experiment = by_hand([x], [int(a > 0)], {"weights": [[w]]})
    (y,), c = outputs(experiment, [x]), studied(experiment, discriminant={}).discriminant.intercept
    return Problem(
        given={"w": w, "x": x},
        question=[
            f"A perceptron has $(w_0, w_1, w_2) = {vector(w)}$. Its step is replaced by {SIGMOID}, "
            "and it now chooses class 1 when $y > 0.5$. Find $y$ at the point "
            f"$x = {vector(x)}$, and the value of $x_2$ at which the new boundary meets $x_1 = 0$. "
            "What has become of the boundary? What if a network’s hidden steps were replaced too?",
            SIGMOID_TABLE,
        ],
        boxes=[
            Box("y", "$y$", y),
            Box("intercept", "$x_2$ at $x_1 = 0$", c),
            Box("alone", "One unit’s boundary", first["right"], alone),
            Box("layered", "With hidden units, it", second["right"], layered),
        ],
        slips={
            "bias": {"y": sigmoid(a - w[0]), "intercept": 0},
            "half": {"intercept": (0.5 - w[0]) / w[2], "alone": first["half"]},
            "bends": {"alone": first["bends"]},
        },
        solution=[
            rf"$a = {weighted(w, x)} = {n(a)}$, so $y = \sigma({n(a)}) = {n(y)}$.",
            r"The sigmoid only rises, and $\sigma(0) = 0.5$. So $y > 0.5$ exactly when $a > 0$, "
            "which was the step’s own test: the boundary stays where it is, and meets $x_1 = 0$ at "
            f"$x_2 = {{-w_0}} / w_2 = {n(c)}$.",
            "A hidden unit is different, since nothing rounds its output to 0 or 1. The next layer "
            "adds up in-between values, so corners are rounded off and the boundary can move.",
        ],
        opening=in_plane(experiment),
    )
