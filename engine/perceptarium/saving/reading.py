"""read_saved(file or link) → a saved moment that is whole and can be run."""

import codecs
import zlib
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from perceptarium.data.dataset import usual_fraction
from perceptarium.data.sources import Generated, Points
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.limits import MAX_CELLS, MAX_ROWS, MAX_UNZIPPED_BYTES
from perceptarium.presets import PRESETS
from perceptarium.run import Run
from perceptarium.saving.format import VERSION, OwnSource, Saved, TableSettings
from perceptarium.saving.links import MARK, NEWER, inflate, unpack

# Counted before parsing, since a few bytes of JSON can become a hundred in memory.
MOST = {b",": 2 * MAX_CELLS, b"[": 4 * MAX_ROWS, b"{": 50_000, b":": 200_000}
GZIP = b"\x1f\x8b"
FOREIGN = "it is neither a saved Perceptarium file nor an experiment"


def read_saved(file: bytes | str | PathLike[str]) -> Saved:
    """Read a saved file or a bare experiment, from a path or from its bytes, or a share link."""
    if isinstance(file, str) and MARK.decode() in file:
        file = file.encode(errors="replace")
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MAX_UNZIPPED_BYTES + 1)
    is_link = MARK in file[:2000] and b"{" not in file.partition(MARK)[0]
    if file.startswith(GZIP):
        file = inflate(file)
    elif is_link:
        file = unpack(file)
    given = parsed(file)
    try:
        saved = Saved.model_validate(in_present_format(given))
    except ValidationError as error:
        fault = error.errors(include_input=False, include_url=False)[0]
        place = ".".join(str(part)[:60] for part in fault["loc"])
        unknown = fault["type"] == "extra_forbidden"
        cause = "there is no such field" if unknown else fault["msg"].removeprefix("Value error, ")
        raise InvalidInputError("file", f"it has a fault at {place}: {cause[:300]}") from None
    return completed(saved)


def parsed(content: bytes) -> Any:
    if len(content) > MAX_UNZIPPED_BYTES or any(content.count(c) > n for c, n in MOST.items()):
        raise InvalidInputError("file", "it holds more than the largest run that can be opened")
    # Some editors and shells write these when a file is edited by hand.
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", errors="replace").encode()
    content = content.removeprefix(codecs.BOM_UTF8).strip()
    if not content.startswith(b"{"):
        raise InvalidInputError("file", FOREIGN if content else "it is empty")
    try:
        return from_json(content, allow_inf_nan=False)
    except ValueError as error:
        raise InvalidInputError("file", f"it is damaged or cut off ({error})") from None


def in_present_format(given: dict[str, Any]) -> dict[str, Any]:
    """Each shape that has ever been written, as the present one."""
    if given.get("format", "perceptarium") != "perceptarium":
        raise InvalidInputError("file", FOREIGN)
    if isinstance(version := given.get("version"), int | float) and version > VERSION:
        raise InvalidInputError("file", NEWER)
    if "experiment" in given:
        return given
    if "data" in given:
        return {"experiment": given}
    raise InvalidInputError("file", FOREIGN)


def completed(saved: Saved, title: str = "Opened experiment") -> Saved:
    """Spells out the defaults that the page shows on its controls. The run stays the same."""
    experiment, source = saved.experiment, saved.source
    dataset = Run(experiment, saved.state, reshape=True).dataset
    data, changes = experiment.data, dict[str, Any]()
    if experiment.test_fraction is None:
        changes["test_fraction"] = usual_fraction(len(dataset.inputs))
    if isinstance(data, Generated) and not saved.lesson:
        data = spelt_out(data, experiment.seed) if data.name in PRESETS else dataset.as_points()
    elif isinstance(data, Points) and (data.test is not None or not isinstance(source, Generated)):
        data = data.model_copy(
            update={"input_names": dataset.input_names, "classes": dataset.classes}
        )
    experiment = experiment.model_copy(update=changes | {"data": data})
    if isinstance(data, Generated):
        source = data
    elif source is None or (isinstance(source, Generated) and source.name not in PRESETS):
        source = own_source(experiment, title)
    return saved.model_copy(update={"experiment": experiment, "source": source})


def spelt_out(data: Generated, seed: int) -> Generated:
    usual = PRESETS[data.name].experiment.data.model_dump() | {"seed": seed}
    return data.model_copy(update={k: v for k, v in usual.items() if getattr(data, k) is None})


def own_source(experiment: Experiment, title: str) -> OwnSource:
    settings = TableSettings.model_validate(experiment.model_dump(exclude={"data"}))
    name = f"table-{zlib.crc32(experiment.data.model_dump_json().encode()):x}"
    return OwnSource(name=name, title=title[:200], settings=settings)


def saved_from(experiment: Experiment, title: str = "Opened experiment") -> Saved:
    """The moment before an experiment's first update. `title` names its points in the page."""
    return completed(Saved(experiment=experiment), title)
