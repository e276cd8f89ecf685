"""Two sets of points, of which a line can separate one."""

from collections.abc import Sequence

import perceptarium
from perceptarium_app.exercises.behaviour import (
    judge_weights,
    slipped_weights,
    weight_boxes,
)
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    Rows,
    by_hand,
    in_plane,
    threshold_unit,
)
from perceptarium_app.exercises.figures import Plane, listed
from perceptarium_app.exercises.problem import (
    Answers,
    Finding,
    Problem,
    choice,
)
from perceptarium_app.exercises.writing import (
    STEP,
    row,
    score,
    vector,
)

PLACES = [[x1, x2] for x1 in range(5) for x2 in range(5)]


def picture(name: str, inputs: Rows, r: list[int], w: Sequence[float] = ()) -> str:
    plane = Plane(0, 4, 4, 26)
    if w:
        plane.boundary(w)
    plane.points(inputs, r)
    zeros, ones = (
        listed([x for x, r_t in zip(inputs, r, strict=True) if r_t == k]) for k in (0, 1)
    )
    return plane.drawn(f"Set {name}. Class 0: {zeros}. Class 1: {ones}", f"Set {name}")


def verdict(inputs: Rows, r: list[int]) -> perceptarium.Separability:
    return perceptarium.separability({"kind": "points", "inputs": inputs, "targets": r})


def draw(dice: Dice) -> Problem | None:
    w = [dice.pick(range(-6, 6)) + 0.5, *dice.several([-2, -1, 1, 2], 2)]
    inputs = dice.shuffled(PLACES)[:6]
    r = [int(score(w, x) > 0) for x in inputs]
    if sum(r) != 3 or abs(w[0]) < 1:
        return None
    tangled = dice.shuffled(PLACES)[:6]
    overlap = verdict(tangled, r).overlap
    if overlap is None or not verdict(inputs, r).separable:
        return None
    good, bad = dice.shuffled("AB")
    sets = dict(sorted({good: inputs, bad: tangled}.items()))

    def judge(answers: Answers) -> Finding:
        if answers["set"] != good:
            return Finding(["set", "w0", "w1", "w2"], "other_set")
        return judge_weights(answers, inputs, r)

    return Problem(
        given={"sets": sets, "r": r},
        question=[
            "Circles are class 0, and triangles class 1. Only one of these sets is linearly "
            "separable. Say which, and give weights for which $g(w_0 + w_1 x_1 + w_2 x_2)$ is the "
            f"class of each of its points, where {STEP}."
        ],
        figure="".join(picture(name, points, r) for name, points in sets.items()),
        boxes=[choice("set", "Separable set", good, "A", "B"), *weight_boxes(w)],
        slips={**slipped_weights(w, inputs), "other_set": {"set": bad}},
        judge=judge,
        solution=[
            f"In set {bad}, the place ${vector(overlap)}$ is in the convex hulls of both classes. "
            "It would have to be on both sides of any line that separated them.",
            f"In set {good}, draw a line between the classes, and write its equation so that the "
            f"sum is positive for class 1. One answer is $(w_0, w_1, w_2) = {vector(w)}$:",
            [
                *(row(f"$x_{j + 1}$", [x[j] for x in inputs]) for j in (0, 1)),
                row("$a$", [score(w, x) for x in inputs]),
                row("$r$", r),
            ],
        ],
        solution_figure=picture(good, inputs, r, w),
        opening=in_plane(by_hand(inputs, r, threshold_unit(w)), -1, 5),
    )
