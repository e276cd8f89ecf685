"""The part of the REST API that reads saved files and share links for the page."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request

import perceptarium
from perceptarium import Budget, InvalidInputError, Saved, Studies, TrainRequest, TrainResult
from perceptarium_app import api
from perceptarium_app.course import library
from perceptarium_app.workers import ComputingRoute, server_budget


class SavedRoute(ComputingRoute):
    """A route for an endpoint(content, budget)."""

    def arguments(self, body: bytes, request: Request) -> tuple[object, ...]:
        return body, server_budget(request)


router = APIRouter(
    prefix=api.router.prefix, tags=["Data"], route_class=SavedRoute, responses=api.router.responses
)


@router.post("/saved", operation_id="saved")
def read(
    content: Annotated[bytes, Body(media_type="application/octet-stream")], budget: api.ServerBudget
) -> Saved:
    """Read a saved file, a bare experiment or a share link, and check that its page can show it."""
    saved = perceptarium.read_saved(content)
    return for_lesson(saved, budget) if saved.lesson else for_playground(saved, budget)


def require(holds: object, cause: str) -> None:
    if not holds:
        raise InvalidInputError("file", cause)


def first_picture(saved: Saved, budget: Budget, **questions: Any) -> TrainResult:
    """Whatever the page's first request would be refused for is refused now."""
    request = TrainRequest(
        experiment=saved.experiment, state=saved.state, updates=0, reshape=True, **questions
    )
    return perceptarium.answer_training(request, budget)


def for_playground(saved: Saved, budget: Budget) -> Saved:
    require(
        saved.experiment.data.kind != "series",
        "the playground does not show series; train it with the perceptarium train command",
    )
    require(not saved.bounds or len(saved.bounds) == 2, "the playground's bounds are two ranges")
    data, task = saved.experiment.data, saved.experiment.task
    if data.kind == "points" and not saved.bounds:
        saved = saved.model_copy(update={"axes": perceptarium.usual_axes(data, task)})
    shown = first_picture(saved, budget, views={"grid": {"size": 2}, "axes": saved.axes or (0, 1)})
    if saved.marker:
        perceptarium.predict(saved.experiment, inputs=[saved.marker])
    return with_whole_state(saved, shown)


def with_whole_state(saved: Saved, shown: TrainResult) -> Saved:
    """A state written by hand may be only weights, but the page needs its features too."""
    bare = saved.state and saved.state.features is None
    return saved.model_copy(update={"state": shown.state}) if bare else saved


def for_lesson(saved: Saved, budget: Budget) -> Saved:
    """A step's panels can draw only the kind of work that the step was written for."""
    place = saved.lesson
    assert place
    require(place.id in library.listings(), f"this Perceptarium has no lesson called {place.id}")
    steps = library.lesson(place.id).steps
    require(place.step <= len(steps), f"its lesson has no step {place.step}")
    step = steps[place.step - 1]
    stage, experiment = step.stage, saved.experiment
    misfit = "it does not fit its step of the lesson, which may have changed since it was saved"

    is_series = experiment.data.kind == "series"
    require(is_series == (stage.experiment.data.kind == "series"), misfit)
    bounds, marker = saved.bounds or stage.bounds, saved.marker or stage.marker
    require(len(bounds) == len(stage.bounds), misfit)
    require(not stage.marker or len(marker or ()) == len(stage.marker), misfit)
    names = (stage.studies.keys() | saved.options.keys()) & Studies.model_fields.keys()
    try:
        studies = Studies.model_validate(
            {name: stage.studies.get(name, {}) | saved.options.get(name, {}) for name in names}
        )
    except ValueError:
        raise InvalidInputError("file", misfit) from None
    if not is_series:
        data = first_picture(saved, budget, views={"data": True}, frames=0).data
        require(data and len(data.input_names or ()) == step.dimension, misfit)
        require(experiment.task == stage.experiment.task, misfit)
    shown = first_picture(
        saved,
        budget,
        views={} if is_series else {"bounds": bounds[: step.dimension], "points": True},
        studies=studies,
        marker=marker,
        checks=step.goal.checks if step.goal else [],
    )
    options = studies.model_dump(include=names, mode="json")
    fitted = {"options": options, "bounds": bounds, "marker": marker, "axes": stage.axes}
    return with_whole_state(saved, shown).model_copy(update=fitted)
