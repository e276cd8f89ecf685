"""A moment of a run as a request that reaches it again, and as the curl or Python that sends it."""

import json
import shlex
from typing import Any

from perceptarium.exports.literals import assignment, literal
from perceptarium.run import Run

REQUEST_FILE = "perceptarium-request.json"
# A longer request goes in that file: a terminal or a notebook would choke on it.
LONGEST_INLINE = 20_000
# Points times weights. The server cuts a long run short, so a replay must be well within its time.
MOST_REPLAY_WORK = 200_000_000

Request = dict[str, Any]


def request_for(run: Run) -> Request:
    """Training from the start if that gives this very state, and otherwise the state itself."""
    experiment, state = run.experiment.model_dump(mode="json", exclude_none=True), run.state()
    # Here alone, null is not the default.
    experiment["training"]["batch_size"] = run.experiment.training.batch_size
    if not can_be_replayed(run):
        saved = state.model_dump(mode="json", exclude_none=True)
        return {"experiment": experiment, "state": saved, "epochs": 0}
    amount = {"updates": state.updates} if state.position else {"epochs": state.epoch}
    return {"experiment": experiment} | amount


def can_be_replayed(run: Run) -> bool:
    """Not if weights, points or settings were edited on the way."""
    updates = run.progress.updates
    if updates * run.points_per_update * (100 + run.predictor.weight_count) > MOST_REPLAY_WORK:
        return False
    try:
        again = Run(run.experiment, None)
        if updates:
            again.check_trainable(updates)
    except ValueError:
        return False
    again.advance(updates)
    return again.state() == run.state()


def as_json(request: Request) -> str:
    return json.dumps(request, separators=(",", ":"))


def as_curl(request: Request | None, server: str) -> str:
    """With no request, the command reads it from its file."""
    address = shlex.quote(f"{server.rstrip('/')}/api/v1/train")
    # The JSON is ASCII with no quote of the shell's kind, so nothing in it can end the string.
    text = literal(request, json.dumps).replace("'", r"\u0027")
    body = f"'{text}'" if request else f"@{REQUEST_FILE}"
    return f"curl {address} \\\n  -H 'Content-Type: application/json' \\\n  --data-binary {body}\n"


def as_python(request: Request, inline: bool) -> str:
    if inline:
        parts = {key: value for key, value in request.items() if not isinstance(value, int)}
        start = ["import perceptarium", "", *(assignment(*pair) for pair in parts.items())]
        values = {key: key if key in parts else value for key, value in request.items()}
    else:
        start = ["import json", "from pathlib import Path", "", "import perceptarium", ""]
        start.append(f"request = json.loads(Path({REQUEST_FILE!r}).read_text())")
        values = {k: v if isinstance(v, int) else f"request[{k!r}]" for k, v in request.items()}
    arguments = [f"perceptarium.Experiment(**{values.pop('experiment')})"]
    if "state" in values:
        arguments.append(f"perceptarium.State(**{values.pop('state')})")
    arguments += [f"{key}={value}" for key, value in values.items()]
    remark = ["# It starts from the weights in the state. Raise epochs to train on."]
    lines = [
        *start,
        "",
        *(remark if "state" in request else []),
        "result = perceptarium.train(",
        *(f"    {argument}," for argument in arguments),
        ")",
        "print(result.frames[-1].metrics)",
        *(["print(result.frames[-1].studies)"] if "studies" in request else []),
    ]
    return "\n".join(lines) + "\n"
