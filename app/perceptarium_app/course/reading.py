"""Reading a lesson file. One with a mistake is refused with its file, field and cause."""

import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from perceptarium import Check, InvalidInputError, race, train
from perceptarium_app import assets
from perceptarium_app.course import backslashes, lesson_file, prose
from perceptarium_app.course.lesson import Goal, Lesson, Listing, Solution, Stage, Step
from perceptarium_app.course.lesson_file import LessonFile, Move, Patch
from perceptarium_app.course.mistakes import Mistakes

# Controls that are no setting: the run bar, and the diagram's buttons for its features and shape.
BARS = ("transport", "features", "shape")
CHECKS_AT_ONCE = 32  # the most that the engine takes

Part = TypeVar("Part", bound=Patch)
Player = Callable[[Mistakes, str, lesson_file.Step, Stage], None]


def parsed(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(backslashes.with_fix(str(error))) from None


def read_file(file: Path) -> LessonFile:
    with (mistakes := Mistakes(file)).at(""):
        return LessonFile.model_validate(parsed(file))
    raise mistakes[0]


def listing_of(file: Path, written: LessonFile) -> Listing:
    return Listing(
        id=file.stem,
        **written.model_dump(include={"title", "summary", "part", "order"}),
        goals=[index for index, step in enumerate(written.steps) if step.goal],
    )


def read_lesson(file: Path) -> Lesson:
    lesson, mistakes = examine(file)
    if lesson is None:
        raise mistakes[0]
    return lesson


def examine(file: Path, play: Player | None = None) -> tuple[Lesson | None, Mistakes]:
    """The lesson, or else all its mistakes. One mistake hides only what depends on it."""
    mistakes = Mistakes(file)
    given, written, opening, steps = {}, None, None, []
    with mistakes.at(""):
        given = parsed(file)
        written = LessonFile.model_validate(given)
    patch = sound(Patch, {key: given[key] for key in given.keys() & Patch.model_fields})
    with mistakes.at(""):
        opening = patch and Stage.opening(patch)
        if opening:
            check_state(opening)
    tables = given.get("steps")
    for index, table in enumerate(tables if isinstance(tables, list) else ()):
        if opening and (step := sound(lesson_file.Step, table)):
            with mistakes.at(place := f"steps[{index}]"):
                steps.append(read_step(mistakes, place, step, opening.patched(step), play))
    if mistakes or not written:
        return None, mistakes
    return Lesson(**dict(listing_of(file, written)), steps=steps), mistakes


def sound(kind: type[Part], table: Any) -> Part | None:
    """A part of a file whose mistakes of form have been noted already."""
    with suppress(ValidationError):
        return kind.model_validate(table)
    return None


def read_step(
    mistakes: Mistakes, place: str, step: lesson_file.Step, stage: Stage, play: Player | None
) -> Step:
    if step.state:
        check_state(stage)
    dimension = try_out(stage)
    for folder, names in (("panels", step.panels), ("layers", step.layers)):
        with mistakes.at(f"{place}.{folder}"):
            check_modules(folder, names)
    with mistakes.at(f"{place}.controls"):
        check_controls(stage, [path for path in step.controls if path not in BARS])
    with mistakes.at(f"{place}.playback"):
        check_playback(stage, step)
    if step.rivals:
        with mistakes.at(place):
            race(stage.experiment, step.rivals, epochs=0)

    typeset, formulas = {"text": "", "then": ""}, []
    for field, text in (("text", step.text), ("then", step.then)):
        with mistakes.at(f"{place}.{field}"):
            typeset[field] = prose.paragraphs(text)
            check_paths(stage, prose.live_paths(text))
    for latex in step.formulas:
        with mistakes.at(f"{place}.formulas"):
            formulas.append(prose.formula(latex, block=True))
    with mistakes.at(f"{place}.formulas"):
        check_paths(stage, prose.live_paths(*step.formulas))

    goal = step.goal and read_goal(mistakes, f"{place}.goal", step.goal, stage)
    if play:
        play(mistakes, place, step if goal else step.model_copy(update={"goal": None}), stage)
    else:
        for index, claim in enumerate(step.claims):
            with mistakes.at(f"{place}.claims[{index}]"):
                stage.patched(claim)

    return Step(
        html=typeset["text"],
        then_html=typeset["then"],
        formulas=formulas,
        stage=stage,
        dimension=dimension,
        rivals=step.rivals,
        playback=step.playback,
        goal=goal,
        **step.model_dump(
            include={"title", "panels", "layers", "controls", "points", "edits_restart", "speed"}
        ),
    )


def read_goal(mistakes: Mistakes, place: str, goal: lesson_file.Goal, stage: Stage) -> Goal | None:
    """None if it cannot be played."""
    html, move = "", goal.solution
    with mistakes.at(f"{place}.text"):
        check_paths(stage, prose.live_paths(goal.text))
        html = prose.phrase(goal.text)
    before = len(mistakes)
    with mistakes.at(f"{place}.checks"):
        check_studies(stage, [check.of for check in goal.checks])
        with mistakes.at(place):
            stage.play(Move(), goal.checks)
    with mistakes.at(f"{place}.solution"):
        solution = Solution(stage=stage.patched(move), epochs=move.epochs, updates=move.updates)
        try_out(solution.stage)
    if len(mistakes) > before:
        return None
    return Goal(html=html, checks=goal.checks, solution=solution)


def check_state(stage: Stage) -> None:
    """Playing would carry the weights over to the other network, and keep the epoch as well."""
    if stage.state is None:
        return
    try:
        train(stage.experiment, stage.state, updates=0, frames=0)
    except InvalidInputError as error:
        # Any other fault is found when a step is played.
        if error.field.startswith(("state.weights", "state.features")):
            other = error.field == "state.features"
            cause = "they were trained on other features" if other else error.cause
            raise InvalidInputError(
                "state",
                f"the saved weights do not fit the experiment: {cause}. Undo the change to the "
                "network, or delete [state] and its [state.…] tables to start untrained",
            ) from None


def try_out(stage: Stage) -> int:
    """Have the engine look at a stage, and return how many inputs it has."""
    result = stage.play(Move(), [])
    data = result.data
    # A state written by hand may be only weights, but the page needs all of it.
    stage.state = stage.state and result.state
    assert data is not None
    dimension = len(data.input_names or ())
    if stage.marker and len(stage.marker) != dimension:
        raise InvalidInputError("marker", f"it needs {dimension} number(s), one for each input")
    return dimension


def check_modules(folder: str, names: list[str]) -> None:
    files = (Path(name) for name in assets.files())
    known = [file.stem for file in files if file.parent == Path("js", folder)]
    for name in names:
        if name not in known:
            raise ValueError(f"there is none called {name}; choose from {', '.join(known)}")
        if names.count(name) > 1:
            raise ValueError(f"{name} is named twice")


def check_controls(stage: Stage, paths: list[str]) -> None:
    for path in paths:
        if not path.startswith(("experiment.", "options.")):
            choices = ", ".join([*BARS, "experiment.PATH", "options.STUDY.FIELD"])
            raise ValueError(f"{path} is not a setting; choose from {choices}")
    check_paths(stage, paths)


def check_playback(stage: Stage, step: lesson_file.Step) -> None:
    if step.playback is None:
        return
    if "transport" in step.controls:
        raise ValueError("the run bar can play a recording or train a network, not both")
    check_paths(stage, [f"studies.{step.playback.study}.steps"])


def check_studies(stage: Stage, paths: list[str]) -> None:
    for path in paths:
        root, _, rest = path.partition(".")
        study = rest.partition(".")[0]
        if root in ("studies", "options") and study not in stage.studies:
            raise ValueError(f"{path} needs a [studies.{study}] table in the lesson or this step")


def check_paths(stage: Stage, paths: list[str]) -> None:
    check_studies(stage, paths)
    try:
        checks = [Check(of=path, exists=True) for path in dict.fromkeys(paths)]
        for first in range(0, len(checks), CHECKS_AT_ONCE):
            stage.play(Move(), checks[first : first + CHECKS_AT_ONCE])
    except InvalidInputError as error:
        raise ValueError(error.cause) from None
