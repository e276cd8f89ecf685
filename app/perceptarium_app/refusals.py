"""How a request is refused: JSON whose `detail` names the field and the cause."""

from collections.abc import Sequence

from fastapi import Response
from pydantic import BaseModel, ValidationError

MOST_FAULTS = 5
# Pydantic puts the branch of a union into an error's path, where it names no field.
BRANCHES = {"data": ("points", "generated", "series"), "[]": ("number", "list")}
PLAINER_WORDS = {
    "Value error, ": "",
    " after validation": "",
    "Extra inputs are not permitted": "there is no such field",
    "Unable to extract tag using discriminator 'kind'": (
        'add a "kind" field: "points" or "generated" (an experiment also takes "series")'
    ),
    str(10**30): "1e30",
}


class Fault(BaseModel):
    field: str
    cause: str


class Refusal(BaseModel):
    detail: str
    faults: list[Fault]


def refuse(status: int, faults: list[Fault], headers: dict[str, str] | None = None) -> Response:
    detail = "; ".join(f"{fault.field}: {fault.cause}" for fault in faults)
    body = Refusal(detail=detail, faults=faults).model_dump_json()
    return Response(body, status, headers, media_type="application/json")


def faults_of(error: ValidationError) -> list[Fault]:
    """The input is left out: it may be huge, or hold a NaN that JSON cannot carry."""
    errors = error.errors(include_input=False, include_url=False)[:MOST_FAULTS]
    return [Fault(field=path(fault["loc"]), cause=plain(fault["msg"][:400])) for fault in errors]


def plain(message: str) -> str:
    for words, plainer in PLAINER_WORDS.items():
        message = message.replace(words, plainer)
    return message


def path(parts: Sequence[int | str]) -> str:
    """("data", "inputs", 3) → data.inputs[3]"""
    text = ""
    for before, part in zip(("", *parts), parts, strict=False):
        if isinstance(part, int):
            text += f"[{part}]"
        elif part not in BRANCHES.get("[]" if isinstance(before, int) else before, ()):
            text += f".{part[:100]}"
    return text.removeprefix(".") or "body"
