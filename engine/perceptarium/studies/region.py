"""The threshold network for a drawn region, and a verdict on a guess at its structure."""

from collections.abc import Callable
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from perceptarium.construction.arrangement import PER_UNIT, REACH, Drawing
from perceptarium.construction.region import RegionNetwork, build_region
from perceptarium.construction.standalone import predictor_for
from perceptarium.experiment import Model
from perceptarium.limits import MAX_UNITS
from perceptarium.scene import Scene
from perceptarium.schema import Schema

MOST_CORNERS = 48
MOST_POINTS = 5_000

Coordinate = Annotated[float, Field(ge=-REACH, le=REACH)]
Verdict = Literal["right", "smaller", "spare", "too_few_lines", "too_few_pieces", "undecided"]


class Outline(Schema):
    corners: list[tuple[Coordinate, Coordinate]] = Field(max_length=MOST_CORNERS)
    """In order, to two decimals. Where an outline crosses itself, in and out alternate."""
    hole: bool = False
    """Cuts away from the outlines before it."""
    closed: bool = True
    """One that is still being drawn encloses nothing."""


class Guess(Schema):
    lines: int = Field(ge=0, le=MAX_UNITS)
    """Units in the first hidden layer."""
    pieces: int = Field(ge=0, le=MAX_UNITS)
    """Units in the second; 0 for no such layer."""


class Options(Schema):
    outlines: list[Outline] = Field([], max_length=MOST_CORNERS)
    guess: Guess | None = None
    quiz: bool = False
    """Keep the network out of sight until a guess is found to work, or cannot be ruled out."""


class Judgement(Schema):
    verdict: Verdict
    lean: bool
    """It works, and is no larger than the network that was built."""
    shortcut: list[float] | None
    """If the guess works by doing without the pieces, the output's weights on the lines."""


class Result(Schema):
    model: Model | None
    """For unscaled inputs. Null if nothing is enclosed, or if `pieces` is too many for a layer."""
    lines: int
    pieces: int
    cuts: int
    """How many of the pieces, the last ones, are taken away from the region."""
    mistakes: int
    """Points that the network gets wrong, with class 1 as the inside."""
    marked: list[list[float]] | None
    """For each layer, its units' outputs at the marker, if one is given."""
    judgement: Judgement | None
    revealed: bool


def judge(guess: Guess, network: RegionNetwork) -> Judgement:
    """A guess is called wrong only where that is proved."""
    pieces, lines = network.pieces.shape
    verdict: Verdict
    shortcut = None
    if guess.lines < lines:
        # The output can change only where some unit of the first layer does.
        verdict = "too_few_lines"
    elif guess.pieces >= pieces or pieces == 1:
        verdict = "right" if guess.lines == lines and guess.pieces <= pieces else "spare"
    elif shortcut := network.shortcut:
        verdict = "smaller" if (guess.lines, guess.pieces) == (lines, 0) else "spare"
    elif guess.lines == lines and guess.pieces <= 1:
        # The first layer is then forced, and no one unit can finish the job from it.
        verdict = "too_few_pieces"
    else:
        verdict = "undecided"
    return Judgement(verdict=verdict, lean=verdict in ("right", "smaller"), shortcut=shortcut)


def drawing_of(outlines: list[Outline]) -> Drawing:
    return tuple(
        (tuple((round(x * PER_UNIT), round(y * PER_UNIT)) for x, y in one.corners), one.hole)
        for one in outlines
        if one.closed and len(one.corners) >= 3
    )


def prepare(scene: Scene, options: Options) -> Callable[[], Result]:
    dataset = scene.run.dataset
    two_by_two = dataset.inputs.shape[1] == len(dataset.classes or ()) == 2
    scene.require(two_by_two, "two inputs and two classes")
    scene.require(len(dataset.inputs) <= MOST_POINTS, f"at most {MOST_POINTS:,} points")
    corners = sum(len(outline.corners) for outline in options.outlines)
    scene.require(corners <= MOST_CORNERS, f"at most {MOST_CORNERS} corners in all")

    network = build_region(drawing_of(options.outlines))
    pieces, lines = network.pieces.shape if network else (0, 0)
    model = judgement = marked = None
    answers = np.zeros(len(dataset.inputs))
    if network and pieces <= MAX_UNITS:
        weights = [layer.tolist() for layer in network.weights()]
        model = Model(kind="perceptron", activation="step", weights=weights)
        predictor = predictor_for(model, dataset)
        output = predictor.layer(len(weights))
        answers = predictor.values(predictor.features(dataset.inputs), output)[0]
        if scene.marked:
            layers = map(predictor.layer, range(1, len(weights) + 1))
            x = scene.marker()[None]
            marked = [predictor.values(x, units)[:, 0].tolist() for units in layers]
        judgement = judge(options.guess, network) if options.guess else None
    result = Result(
        model=model,
        lines=lines,
        pieces=pieces,
        cuts=int(network.cut.sum()) if network else 0,
        mistakes=int(np.count_nonzero(answers != dataset.labels)),
        marked=marked,
        judgement=judgement,
        revealed=not options.quiz or bool(judgement and "too_few" not in judgement.verdict),
    )
    return lambda: result
