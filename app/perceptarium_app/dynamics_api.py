"""The REST calls for networks and neurons whose state changes over time.

Their sizes are limited so that each ends in about a second, and they need no budget.
"""

from typing import Annotated

from fastapi import APIRouter, Body
from fastapi.openapi.models import Example

import perceptarium
from perceptarium import (
    Capacity,
    CapacityRequest,
    Firing,
    Propagation,
    PropagationRequest,
    Recall,
    RecallRequest,
    StimulusRequest,
)
from perceptarium_app import api

router = APIRouter(
    prefix=api.router.prefix,
    tags=["Dynamics"],
    route_class=api.router.route_class,
    responses=api.router.responses,
)

RECALL = {
    "repair": Example(
        summary="Two stored patterns, and the first with one unit wrong",
        value={
            "patterns": [[1, 1, 1, 1, -1, -1, -1, -1], [1, -1, 1, -1, 1, -1, 1, -1]],
            "probe": [1, 1, 1, -1, -1, -1, -1, -1],
        },
    ),
    "cycle": Example(
        summary="Two units that update at once, and swap for ever",
        value={"patterns": [[1, 1]], "probe": [1, -1], "updating": "synchronous"},
    ),
}
CAPACITY = {
    "hebbian": Example(
        summary="Hebb's rule gives way near 0.138 patterns a unit",
        value={"units": 400, "loads": [0.05, 0.14, 0.25]},
    ),
}
STIMULUS = {
    "coincidence": Example(
        summary="Two spikes that fire the neuron only together",
        value={
            "synapses": [{"weight": 10, "spikes": [2]}, {"weight": 10, "spikes": [4]}],
            "duration": 8,
            "time_step": 1,
        },
    ),
    "steady": Example(summary="A constant drive", value={"drive": 30, "duration": 20}),
}
PROPAGATION = {
    "ring": Example(
        summary="A signal that circles three units",
        value={"weights": [[0, 0, 1], [1, 0, 0], [0, 1, 0]], "start": [1, 0, 0]},
    ),
}


@router.post("/hopfield/recall", operation_id="recall")
def recall(
    body: Annotated[RecallRequest, Body(openapi_examples=RECALL)], _budget: api.ServerBudget
) -> Recall:
    """Store patterns of ±1 in a Hopfield network, and run it from a probe until it settles."""
    return perceptarium.answer_recall(body)


@router.post("/hopfield/capacity", operation_id="capacity")
def capacity(
    body: Annotated[CapacityRequest, Body(openapi_examples=CAPACITY)], _budget: api.ServerBudget
) -> Capacity:
    """How well a Hopfield network recalls random patterns, at each of several loads."""
    return perceptarium.answer_capacity(body)


@router.post("/neuron/stimulate", operation_id="stimulate")
def stimulate(
    body: Annotated[StimulusRequest, Body(openapi_examples=STIMULUS)], _budget: api.ServerBudget
) -> Firing:
    """The potential and the spikes of a leaky integrate-and-fire neuron."""
    return perceptarium.answer_stimulus(body)


@router.post("/graph/propagate", operation_id="propagate")
def propagate(
    body: Annotated[PropagationRequest, Body(openapi_examples=PROPAGATION)],
    _budget: api.ServerBudget,
) -> Propagation:
    """Name a graph of threshold units, find its cycles, and send a signal through it."""
    return perceptarium.answer_propagation(body)
