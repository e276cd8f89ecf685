"""What the page needs before its first request: the presets, and the schema behind its controls."""

from functools import cache
from typing import Any

import perceptarium
from perceptarium import PRESETS, Experiment, Studies
from perceptarium_app.workers import MAX_BODY_BYTES


def thumbnail(experiment: Experiment, axes: tuple[int, int] | None) -> dict[str, Any]:
    data = perceptarium.train(experiment, epochs=0, frames=0, views={"data": True}).data
    assert data is not None
    return {
        "inputs": [[round(row[j], 2) for j in axes or range(len(row[:2]))] for row in data.inputs],
        "targets": [round(r, 2) for r in data.targets if isinstance(r, float)],
    }


@cache
def catalogue() -> dict[str, Any]:
    presets = {
        name: preset.model_dump(mode="json")
        | {"thumbnail": thumbnail(preset.experiment, preset.axes)}
        for name, preset in PRESETS.items()
    }
    schemas = {"experiment": Experiment.model_json_schema(), "options": Studies.model_json_schema()}
    return {"presets": presets, "schemas": schemas, "most_file_bytes": MAX_BODY_BYTES}
