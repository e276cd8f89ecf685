"""The REST API, version 1."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends

import perceptarium
from perceptarium import (
    Budget,
    Prediction,
    PredictRequest,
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


@router.post("/separability", operation_id="separability")
def separability(
    body: Annotated[SeparabilityRequest, Body(openapi_examples=examples.SEPARABILITY)],
    budget: ServerBudget,
) -> Separability:
    """Whether a hyperplane separates two classes: its weights, or a place where they overlap."""
    return perceptarium.answer_separability(body, budget)
