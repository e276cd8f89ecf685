"""export(experiment, state, format) → a file."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Experiment
from perceptarium.exports import recipes, spreadsheets
from perceptarium.exports.blueprint import blueprint_of
from perceptarium.exports.script import numpy_script
from perceptarium.exports.spreadsheets import Moment
from perceptarium.frames import Questions
from perceptarium.limits import MAX_FILE_BYTES, MAX_FRAMES
from perceptarium.run import Run
from perceptarium.state import State
from perceptarium.training import UNLIMITED, Budget

Format = Literal[
    "onnx", "numpy", "data", "predictions", "curves", "weights", "curl", "python", "request"
]
FILES: dict[Format, tuple[str, str]] = {
    "onnx": ("perceptarium-model.onnx", "application/octet-stream"),
    "numpy": ("perceptarium_model.py", "text/x-python"),
    "data": ("perceptarium-data.csv", "text/csv"),
    "predictions": ("perceptarium-predictions.csv", "text/csv"),
    "curves": ("perceptarium-curves.csv", "text/csv"),
    "weights": ("perceptarium-weights.csv", "text/csv"),
    "curl": ("perceptarium-run.sh", "text/plain"),
    "python": ("perceptarium_run.py", "text/x-python"),
    "request": (recipes.REQUEST_FILE, "application/json"),
}
BYTES_IN_A_NUMBER = 20


class ExportRequest(Questions):
    """A moment of a run, and what to make of it. Code asks the same questions of its frame."""

    format: Format
    experiment: Experiment
    state: State | None = None
    """From /train. Without it the experiment's starting weights are used."""
    reshape: bool = False
    """Carry the state's weights over to changed features, layers or classes."""
    curves: list[Moment] = Field([], max_length=MAX_FRAMES + 1)
    """For the format `curves`: the epoch, updates and metrics of the frames so far."""
    server: str = Field("http://127.0.0.1:8000", max_length=500, pattern=r"^https?://[!-~]+$")
    """For the format `curl`: the address to write in the command."""


@dataclass(frozen=True, repr=False)
class Export:
    filename: str
    media_type: str
    content: bytes
    companion: "Export | None" = None
    """The file that this code reads, if the request is too long to be written in it."""

    @property
    def text(self) -> str:
        return self.content.decode("utf-8-sig")

    def save(self, path: str | PathLike[str] = ".") -> Path:
        """Write it, under its own name if `path` is a folder, with any companion beside it."""
        file = Path(path, self.filename) if Path(path).is_dir() else Path(path)
        file.write_bytes(self.content)
        if self.companion:
            self.companion.save(file.parent)
        return file

    def __repr__(self) -> str:
        return f"<Export {self.filename}, {len(self.content):,} bytes>"


def export(
    experiment: Experiment, state: State | None = None, *, format: Format, **options: Any
) -> Export:
    """The run as a file. The options are the other fields of `ExportRequest`."""
    return answer_export(
        ExportRequest(format=format, experiment=experiment, state=state, **options)
    )


def answer_export(request: ExportRequest, budget: Budget = UNLIMITED) -> Export:
    run = Run(request.experiment, request.state, request.reshape)
    match request.format:
        case "onnx":
            from perceptarium.exports.onnx_graph import onnx_model  # slow to import

            return file_of("onnx", onnx_model(blueprint_of(run)))
        case "numpy":
            return file_of("numpy", numpy_script(blueprint_of(run)))
        case "data":
            return file_of("data", spreadsheets.data_csv(run))
        case "predictions":
            rows, outputs = len(run.dataset.inputs), run.predictor.sizes[-1]
            budget.check_work("experiment", rows * run.predictor.weight_count)
            budget.check_size("format", BYTES_IN_A_NUMBER * rows * outputs, "export from Python")
            return file_of("predictions", spreadsheets.predictions_csv(run))
        case "curves":
            if not request.curves:
                raise InvalidInputError("curves", "the server keeps no run's past, so send it here")
            return file_of("curves", spreadsheets.curves_csv(request.curves))
        case "weights":
            return file_of("weights", spreadsheets.weights_csv(run))
    return recipe(run, request)


def recipe(run: Run, request: ExportRequest) -> Export:
    asked = request.model_dump(mode="json", include=set(Questions.model_fields), exclude_unset=True)
    body = recipes.request_for(run) | {key: value for key, value in asked.items() if value}
    whole = file_of("request", recipes.as_json(body))
    if request.format == "request":
        return whole
    inline = len(whole.content) <= recipes.LONGEST_INLINE
    if request.format == "curl":
        if len(whole.content) > MAX_FILE_BYTES:
            cause = (
                f"a server takes at most {MAX_FILE_BYTES // 10**6} MB at once; copy it as Python"
            )
            raise InvalidInputError("format", cause)
        code = recipes.as_curl(body if inline else None, request.server)
    else:
        code = recipes.as_python(body, inline)
    return file_of(request.format, code, None if inline else whole)


def file_of(kind: Format, content: str | bytes, companion: Export | None = None) -> Export:
    return Export(
        *FILES[kind], content.encode() if isinstance(content, str) else content, companion
    )
