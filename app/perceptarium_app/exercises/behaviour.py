"""Marking weights by what they do: any that put every point in its class are right."""

import math
from collections.abc import Sequence
from fractions import Fraction

from perceptarium_app.exercises.engine_calls import Rows, by_hand, outputs, threshold_unit
from perceptarium_app.exercises.figures import listed
from perceptarium_app.exercises.problem import Answers, Box, Finding
from perceptarium_app.exercises.writing import score

NAMES = ["w0", "w1", "w2"]


def weight_boxes(w: Sequence[float], words: str = "") -> list[Box]:
    return [Box(name, f"{words}$w_{j}$", w[j]) for j, name in enumerate(NAMES)]


def as_answers(w: Sequence[float]) -> dict[str, float]:
    return dict(zip(NAMES, w, strict=True))


def slipped_weights(w: Sequence[float], inputs: Rows) -> dict[str, dict[str, float]]:
    """Right weights turned round, and moved until a point of class 1 is on the line."""
    least = min(a for x in inputs if (a := score(w, x)) > 0)
    return {"sign": as_answers([-w_j for w_j in w]), "zero": as_answers([w[0] - least, *w[1:]])}


def judge_weights(answers: Answers, inputs: Rows, targets: Sequence[int]) -> Finding:
    exact = [Fraction(answers[name]) for name in NAMES]
    # As whole numbers, so that 0.1 + 0.2 − 0.3 is 0, as it is on paper.
    scale = math.lcm(*(w_j.denominator for w_j in exact))
    w = [float(w_j * (scale if scale * max(map(abs, exact)) < 2**50 else 1)) for w_j in exact]

    def outputs_with(weights: list[float]) -> list[float]:
        return outputs(by_hand(inputs, targets, threshold_unit(weights)), inputs)

    y = outputs_with(w)
    missed = [x for x, r, y_t in zip(inputs, targets, y, strict=True) if r != y_t]
    if not missed:
        return Finding([])
    opposite = outputs_with([-w_j for w_j in w])
    signs = {
        "zero": [1 - y_t for y_t in opposite] == list(targets),
        "sign": opposite == list(targets) or [1 - y_t for y_t in y] == list(targets),
        "bias": w[0] == 0 and any(w),
        "bias_sign": outputs_with([-w[0], *w[1:]]) == list(targets),
    }
    slip = next((name for name, seen in signs.items() if seen), None)
    return Finding(NAMES, slip, f"These weights give the wrong output at {listed(missed)}.")
