"""A saved moment with the settings that flags have changed."""

from typing import Any

from perceptarium import Experiment, Saved

WORDS: dict[tuple[str, str], Any] = {
    ("model.hidden", "none"): [],
    ("model.hidden", "0"): [],
    ("model.hidden", ""): [],
    ("training.batch_size", "all"): None,
}


def changed(saved: Saved, settings: dict[str, Any], restart: bool) -> Saved:
    """As in the page, weights are carried over to a new shape, but not to another kind of model."""
    old = saved.experiment
    spec: dict[str, Any] = old.model_dump(exclude={"data"}) | {"data": old.data}
    if settings.get("model.kind", old.model.kind) != old.model.kind:
        spec["model"], spec["training"], restart = {}, {}, True
    if settings.get("training.optimizer") == "adam":
        spec["training"]["momentum"] = 0
    if "training.momentum" in settings and "training.optimizer" not in settings:
        spec["training"]["optimizer"] = "sgd"  # Adam has no momentum to set
    elif settings.get("training.momentum"):
        spec["training"]["optimizer"] = "sgd"
    if "model.hidden" in settings or (restart and "seed" in settings):
        spec["model"]["weights"] = None
    if "test_fraction" in settings and old.data.kind == "points":
        spec["data"] = old.data.model_copy(update={"test": None})
    for path, text in settings.items():
        value = WORDS.get((path, text), text.split(",") if path == "model.hidden" else text)
        part, _, name = path.rpartition(".")
        (spec[part] if part else spec)[name] = value
    fresh: dict[str, Any] = {"state": None, "moments": []} if restart else {}
    return saved.model_copy(update={"experiment": Experiment.model_validate(spec)} | fresh)
