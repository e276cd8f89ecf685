"""The REST API, version 1."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends

import perceptarium
from perceptarium import (
    Budget,
    Prediction,
    PredictRequest,
    RaceRequest,
    RaceResult,
    SeedsRequest,
    SeedsResult,
    Separability,
    SeparabilityRequest,
    TrainRequest,
    TrainResult,
)
from perceptarium_app import examples
from perceptarium_app.refusals import Refusal
from perceptarium_app.workers import ComputingRoute, server_budget

router = APIRouter(
    prefix="/api/v1",
    tags=["Engine"],
    route_class=ComputingRoute,
    responses={
        413: {"model": Refusal, "description": "The body is too large"},
        422: {"model": Refusal, "description": "Bad input, or input past a limit"},
        503: {"model": Refusal, "description": "The server is full; see Retry-After"},
    },
)
ServerBudget = Annotated[Budget, Depends(server_budget)]


@router.post("/train", operation_id="train")
def train(
    body: Annotated[TrainRequest, Body(openapi_examples=examples.TRAIN)], budget: ServerBudget
) -> TrainResult:
    """Train an experiment, from its start or from the `state` of an earlier answer.

    After about a second the answer comes with the progress made; `state` says how far it got.
    """
    return perceptarium.answer_training(body, budget)


@router.post("/predict", operation_id="predict")
def predict(
    body: Annotated[PredictRequest, Body(openapi_examples=examples.PREDICT)], budget: ServerBudget
) -> Prediction:
    """The outputs for new inputs, with the weights of `state` or the experiment's own."""
    return perceptarium.answer_prediction(body, budget)


@router.post("/race", operation_id="race")
def race(
    body: Annotated[RaceRequest, Body(openapi_examples=examples.RACE)], budget: ServerBudget
) -> RaceResult:
    """Train up to four rivals side by side, from identical weights and each with its own setting.

    After about a second the answer comes with the `progress` made; send that back to go on.
    """
    return perceptarium.answer_race(body, budget)


@router.post("/seeds", operation_id="seeds")
def seeds(
    body: Annotated[SeedsRequest, Body(openapi_examples=examples.SEEDS)], budget: ServerBudget
) -> SeedsResult:
    """Train an experiment from each of many seeds, for the spread and the rate of success.

    After about a second the answer comes with no `summary`; send its `runs` back to go on.
    """
    return perceptarium.answer_seeds(body, budget)


@router.post("/separability", operation_id="separability")
def separability(
    body: Annotated[SeparabilityRequest, Body(openapi_examples=examples.SEPARABILITY)],
    budget: ServerBudget,
) -> Separability:
    """Whether a hyperplane separates two classes: its weights, or a place where they overlap."""
    return perceptarium.answer_separability(body, budget)
