"""One unit of a small Hopfield network: its weights, its update and the fall in energy."""

import perceptarium
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.problem import (
    Box,
    Problem,
    choice,
)
from perceptarium_app.exercises.writing import (
    factor,
    n,
    product,
    row,
)

UNITS = range(5)


def draw(dice: Dice) -> Problem | None:
    *patterns, s = (dice.several([-1, 1], len(UNITS)) for _ in range(4))
    i, j = dice.shuffled(UNITS)[:2]
    if len({tuple(p[0] * p_k for p_k in p) for p in [*patterns, s]}) < 4:
        return None
    flips = perceptarium.recall(patterns, s, updating="synchronous").flips
    if not flips or i not in flips[0]:
        return None

    def energy(*flipped: int) -> float:
        state = [-s[k] if k in flipped else s[k] for k in UNITS]
        return perceptarium.recall(patterns, state).energies[0]

    # Recall answers with energies, and differences between those give the sums and the weights.
    change = energy(i) - energy()
    h = change / (2 * s[i])
    others = [k for k in UNITS if k != i]
    w = {k: (change + energy(k) - energy(i, k)) / (4 * s[i] * s[k]) for k in others}
    looped = h + s[i] * len(patterns) / len(UNITS)
    looped_s = s[i] if looped * s[i] > 0 else -s[i]
    unit, weight = i + 1, f"w_{{{i + 1}{j + 1}}}"
    return Problem(
        given={"patterns": patterns, "s": s, "i": unit, "j": j + 1},
        question=[
            "A Hopfield network of $N = 5$ units stores three patterns by Hebb’s rule: $w_{ij}$ is "
            "the sum of $x_i x_j$ over the patterns, divided by $N$, and $w_{ii} = 0$. From the "
            rf"state $s$, update unit {unit} alone: it takes the sign of $h_i = \sum_j w_{{ij}} "
            r"s_j$. The energy is $E = -\frac{1}{2} \sum_{i,j} w_{ij} s_i s_j$.",
            [
                row("Unit", [k + 1 for k in UNITS]),
                *(row(f"Pattern {p}", pattern) for p, pattern in enumerate(patterns, 1)),
                row("State $s$", s),
            ],
        ],
        boxes=[
            Box("w", f"${weight}$", w[j]),
            Box("h", f"$h_{unit}$", h),
            choice("s", f"New $s_{unit}$", str(-s[i]), "-1", "1"),
            Box("change", "Change in $E$", change),
        ],
        slips={
            "self": {"h": looped, "s": str(looped_s), "change": -looped * (looped_s - s[i])},
            "unscaled": {"w": 5 * w[j], "h": 5 * h, "change": 5 * change},
            "sign": {"change": -change},
        },
        solution=[
            f"${weight} = ({' + '.join(factor(p[i] * p[j]) for p in patterns)}) / 5 = {n(w[j])}$, "
            f"and the other weights into unit {unit} follow in the same way:",
            [
                row("$j$", [k + 1 for k in others]),
                row(f"$w_{{{unit}j}}$", w.values()),
                row("$s_j$", [s[k] for k in others]),
            ],
            f"$h_{unit} = {' + '.join(factor(w[k] * s[k]) for k in others)} = {n(h)}$, so "
            f"$s_{unit}$ flips to ${n(-s[i])}$.",
            f"Only the terms with $s_{unit}$ change, so the energy changes by "
            rf"$-h_{unit} \Delta s_{unit} = {product(-h, -2 * s[i])} = {n(change)}$. "
            "A flip always lowers it.",
        ],
        opening=None,  # the lesson's network has 100 units, and the playground has none
    )
