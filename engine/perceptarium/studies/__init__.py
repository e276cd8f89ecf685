"""Studies: calculations about a run that a frame can carry, each in a module of its own name.

A module has `Options` and `Result`, both schemas, and `prepare(scene, options)`. That does the
work that no frame changes, and returns a function that gives the `Result` for the present frame.
A recurrent network is refused unless the module sets `FOLLOWS_TIME`.
"""

import importlib
import pkgutil
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import ValidationError, create_model

from perceptarium.errors import InvalidInputError
from perceptarium.scene import Scene
from perceptarium.schema import Schema

STUDIES = {
    module.name: importlib.import_module(f"{__name__}.{module.name}")
    for module in pkgutil.iter_modules(__path__)
}


def one_field_each(title: str, part: str, description: str) -> Any:
    """A schema with an optional field for every study, holding its `Options` or its `Result`."""
    fields: dict[str, Any] = {
        name: (getattr(module, part) | None, None) for name, module in STUDIES.items()
    }
    return create_model(title, __base__=Schema, __doc__=description, **fields)


if TYPE_CHECKING:
    Studies = Schema
    Findings = Schema
else:
    Studies = one_field_each("Studies", "Options", "The studies to make, each with its options.")
    Findings = one_field_each("Findings", "Result", "What each study that was asked for found.")


def prepare_study(scene: Scene, options: Schema) -> Callable[[], Schema]:
    """Results hold only finite numbers, so a study that overflows is refused."""

    def guarded(step: Callable[[], Any]) -> Any:
        try:
            with np.errstate(all="ignore"):
                return step()
        except ValidationError as error:
            if any(fault["type"] != "finite_number" for fault in error.errors()):
                raise
            cause = "the numbers are too large or too small for it to be worked out"
            raise InvalidInputError(f"studies.{scene.study}", cause) from None

    if not getattr(STUDIES[scene.study], "FOLLOWS_TIME", False):
        scene.require(not scene.run.predictor.context, "a feedforward network, not a recurrent one")
    find = guarded(lambda: STUDIES[scene.study].prepare(scene, options))
    return lambda: guarded(find)
