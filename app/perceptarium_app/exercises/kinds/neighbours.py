"""One query, classified by a histogram and by its nearest neighbours."""

from typing import Any

from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
    studied,
)
from perceptarium_app.exercises.figures import number_line
from perceptarium_app.exercises.problem import (
    Box,
    Opening,
    Problem,
    choice,
)
from perceptarium_app.exercises.writing import (
    n,
    row,
)

QUERY, WIDTH = 5, 2


def draw(dice: Dice) -> Problem | None:
    # In tenths, where ties are exact: none in distance, and none on the edge of a bin or window.
    tenths = [dice.pick([11, 13, 16, 18])]
    while len(tenths) < 10:
        ahead = range(tenths[-1] + 4, tenths[-1] + 13)
        tenths.append(dice.pick([t for t in ahead if t % 5 and 20 * QUERY - t not in tenths]))
    r, origin, k = dice.shuffled([0, 1] * 5), dice.pick([0.5, 1.5]), dice.pick([3, 5])
    if tenths[-1] > 99:
        return None
    xs = [t / 10 for t in tenths]
    experiment = by_hand([[x] for x in xs], r, {"kind": "perceptron"}, classes=["A", "B"])
    options = {"method": "histogram", "width": WIDTH, "origin": origin, "k": k}
    found = studied(experiment, [QUERY], estimators=options).estimators
    histogram, naive, nearest = found.histogram, found.naive, found.neighbours
    if histogram.chosen is None or naive.chosen is None or histogram.total < 3:
        return None
    order = sorted(range(10), key=found.distances.__getitem__)[:k]
    left, right = histogram.window

    def tally(vote: Any) -> str:
        return (
            f"{vote.votes[0]:g} of A and {vote.votes[1]:g} of B. So "
            f"$P(A | x) = {vote.votes[0]:g} / {vote.total:g} = {n(vote.posteriors[0])}$, and the "
            f"choice is {'AB'[vote.chosen]}."
        )

    return Problem(
        given={"x": xs, "r": r, "query": QUERY, "width": WIDTH, "origin": origin, "k": k},
        question=[
            f"Classify the query $x = {QUERY}$ from these ten instances twice: by a histogram "
            f"whose bins have width $h = {WIDTH}$, one of them starting at {origin}; and by the "
            f"$k = {k}$ nearest neighbours. For each, estimate the probability of class A, "
            "drawn as circles.",
            [row("$x$", xs), ["Class", *("AB"[r_t] for r_t in r)]],
        ],
        figure=number_line(xs, r, QUERY),
        boxes=[
            Box("histogram", "Histogram: $P(A | x)$", histogram.posteriors[0]),
            choice("histogram_class", "Histogram: class", "AB"[histogram.chosen], "A", "B"),
            Box("neighbours", "Neighbours: $P(A | x)$", nearest.posteriors[0]),
            choice("neighbours_class", "Neighbours: class", "AB"[nearest.chosen], "A", "B"),
        ],
        slips={
            "centred": {"histogram": naive.posteriors[0], "histogram_class": "AB"[naive.chosen]},
            "density": {"histogram": histogram.scores[0]},
            "nearest": {"neighbours": 1 - r[order[0]], "neighbours_class": "AB"[r[order[0]]]},
        },
        solution=[
            f"The query’s bin runs from {left:g} to {right:g}, and holds {tally(histogram)}",
            f"The {k} nearest instances are {tally(nearest)}",
            [
                row("$x$", [xs[t] for t in order]),
                row("Distance", [found.distances[t] for t in order]),
                ["Class", *("AB"[r[t]] for t in order)],
            ],
        ],
        solution_figure=number_line(xs, r, QUERY, histogram.window),
        opening=Opening(experiment, [(0, 10), (0, 1)], {"estimators": options}, [QUERY]),
    )
