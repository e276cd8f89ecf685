"""Reading a lesson file. One with a mistake is refused with its file, field and cause."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from perceptarium import Check, InvalidInputError, race
from perceptarium_app import assets
from perceptarium_app.course import lesson_file, prose
from perceptarium_app.course.lesson import Goal, Lesson, Listing, Solution, Stage, Step
from perceptarium_app.course.lesson_file import LessonFile, Move
from perceptarium_app.refusals import faults_of

# Controls that are no setting: the run bar, and the diagram's buttons for its features and shape.
BARS = ("transport", "features", "shape")
CHECKS_AT_ONCE = 32  # the most that the engine takes


class LessonError(ValueError):
    def __init__(self, file: Path, field: str, cause: str) -> None:
        super().__init__(f"{file.name}: {field}: {cause}")
        self.file, self.field, self.cause = file, field, cause


@contextmanager
def blaming(file: Path, place: str) -> Iterator[None]:
    """Turn whatever is wrong at a place in the file into a LessonError."""
    try:
        yield
    except ValidationError as error:
        fault = faults_of(error)[0]
        part = {"Experiment": "experiment", "Studies": "studies"}.get(error.title)
        field = ".".join(
            filter(None, [place, part, fault.field if error.errors()[0]["loc"] else ""])
        )
        raise LessonError(file, field, fault.cause) from None
    except InvalidInputError as error:
        field = ".".join(filter(None, [place, error.field]))
        raise LessonError(file, field, error.cause) from None
    except ValueError as error:
        raise LessonError(file, place or "file", str(error)) from None


def read_file(file: Path) -> LessonFile:
    with blaming(file, ""):
        return LessonFile.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig")))


def listing_of(file: Path, written: LessonFile) -> Listing:
    return Listing(
        id=file.stem,
        **written.model_dump(include={"title", "summary", "part", "order"}),
        goals=[index for index, step in enumerate(written.steps) if step.goal],
    )


def read_lesson(file: Path) -> Lesson:
    written = read_file(file)
    with blaming(file, ""):
        opening = Stage.opening(written)
    steps = [read_step(file, f"steps[{i}]", step, opening) for i, step in enumerate(written.steps)]
    return Lesson(**dict(listing_of(file, written)), steps=steps)


def read_step(file: Path, place: str, step: lesson_file.Step, opening: Stage) -> Step:
    with blaming(file, place):
        stage = opening.patched(step)
        dimension = try_out(stage)
    for folder, names in (("panels", step.panels), ("layers", step.layers)):
        with blaming(file, f"{place}.{folder}"):
            check_modules(folder, names)
    with blaming(file, f"{place}.controls"):
        check_controls(stage, [path for path in step.controls if path not in BARS])
    with blaming(file, f"{place}.playback"):
        check_playback(stage, step)
    if step.rivals:
        with blaming(file, place):
            race(stage.experiment, step.rivals, epochs=0)
    for index, claim in enumerate(step.claims):
        with blaming(file, f"{place}.claims[{index}]"):
            stage.patched(claim)

    typeset = {}
    for field, text in (("text", step.text), ("then", step.then)):
        with blaming(file, f"{place}.{field}"):
            typeset[field] = prose.paragraphs(text)
            check_paths(stage, prose.live_paths(text))
    with blaming(file, f"{place}.formulas"):
        formulas = [prose.formula(latex, block=True) for latex in step.formulas]
        check_paths(stage, prose.live_paths(*step.formulas))

    return Step(
        html=typeset["text"],
        then_html=typeset["then"],
        formulas=formulas,
        stage=stage,
        dimension=dimension,
        rivals=step.rivals,
        playback=step.playback,
        goal=step.goal and read_goal(file, f"{place}.goal", step.goal, stage),
        **step.model_dump(
            include={"title", "panels", "layers", "controls", "points", "edits_restart", "speed"}
        ),
    )


def read_goal(file: Path, place: str, goal: lesson_file.Goal, stage: Stage) -> Goal:
    with blaming(file, f"{place}.checks"):
        check_studies(stage, [check.of for check in goal.checks])
    with blaming(file, place):
        stage.play(Move(), goal.checks)
    with blaming(file, f"{place}.text"):
        check_paths(stage, prose.live_paths(goal.text))
        html = prose.phrase(goal.text)
    move = goal.solution
    with blaming(file, f"{place}.solution"):
        solution = Solution(stage=stage.patched(move), epochs=move.epochs, updates=move.updates)
        try_out(solution.stage)
    return Goal(html=html, checks=goal.checks, solution=solution)


def try_out(stage: Stage) -> int:
    """Have the engine look at a stage, and return how many inputs it has."""
    data = stage.play(Move(), []).data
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
