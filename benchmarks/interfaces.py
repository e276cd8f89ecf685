"""The same jobs through Python and through REST, and the time that the command takes to start.

Run it with `scripts/benchmark interfaces`. Each figure is the median of several calls.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import httpx2
import numpy as np

import perceptarium

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks._tables import large_table
from tests.browser.driving import Server

PICTURES = {"grid": {"size": 72}, "hidden": {"size": 16}, "encoding": "packed"}
LANES = {"grid": {"size": 43}, "state": True, "encoding": "packed"}


def milliseconds(job: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 3 or sum(times) < 0.5:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def jobs(rows: int, columns: int) -> dict[str, tuple[str, dict[str, Any]]]:
    inputs = np.random.default_rng(0).normal(size=(rows, columns)).round(4)
    targets = (inputs[:, 0] * inputs[:, 1] > 0).astype(int)
    data = {"kind": "points", "inputs": inputs.tolist(), "targets": targets.tolist()}
    body = {"experiment": {"data": data}}
    return {
        "one epoch": ("train", body | {"epochs": 1}),
        "8 epochs, 8 pictures": ("train", body | {"epochs": 8, "frames": 8, "views": PICTURES}),
        "predict every row": ("predict", body | {"inputs": data["inputs"]}),
    }


def comparisons() -> dict[str, tuple[str, dict[str, Any]]]:
    """On the playground's default experiment."""
    body = {"experiment": perceptarium.PRESETS["circles"].experiment.model_dump(mode="json")}
    rivals = [{"training": {"learning_rate": rate}} for rate in (0.005, 0.05, 0.1, 0.5)]
    race = {"rivals": rivals, "epochs": 8, "frames": 8, "views": LANES}
    return {
        "race of four, 8 epochs, 8 pictures": ("race", body | race),
        "20 seeds of 200 epochs": ("seeds", body),
    }


def in_python(call: str, body: dict[str, Any]) -> Callable[[], object]:
    experiment = perceptarium.Experiment.model_validate(body["experiment"])
    rest = {name: value for name, value in body.items() if name != "experiment"}
    function = perceptarium.try_seeds if call == "seeds" else getattr(perceptarium, call)
    return partial(function, experiment, **rest)


def over_rest(client: httpx2.Client, call: str, body: dict[str, Any]) -> Callable[[], object]:
    return partial(post, client, call, json.dumps(body).encode())


def post(client: httpx2.Client, call: str, content: bytes) -> None:
    client.post(f"/api/v1/{call}", content=content).raise_for_status()


def start_and_stop() -> None:
    with Server():
        pass


def main() -> None:
    print("| Table | Job | Python, ms | REST, ms |\n|---|---|--:|--:|")
    with Server() as server, httpx2.Client(base_url=server.url, timeout=60) as client:
        sizes = ((250, 2), (2_500, 2), (25_000, 20))
        tables = {f"{rows:,} × {columns}": jobs(rows, columns) for rows, columns in sizes}
        for table, calls in (tables | {"Circles": comparisons()}).items():
            for name, (call, body) in calls.items():
                python = milliseconds(in_python(call, body))
                rest = milliseconds(over_rest(client, call, body))
                print(f"| {table} | {name} | {python:.1f} | {rest:.1f} |", flush=True)
        for rows in (1_000, 100_000):
            content = large_table(rows, 20)
            python = milliseconds(partial(perceptarium.read_table, content))
            rest = milliseconds(partial(post, client, "datasets", content))
            print(f"| {rows:,} × 20 | read as CSV | {python:.1f} | {rest:.1f} |", flush=True)
    print(f"\n`perceptarium serve` is ready in {milliseconds(start_and_stop) / 1000:.1f} s.")


if __name__ == "__main__":
    main()
