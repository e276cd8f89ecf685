"""The Hopfield network, the spiking neuron and the graph: whole Python calls, with validation.

Run it with `scripts/benchmark dynamics`. Recall on 1,024 units should take under 50 ms. Each call
is also timed at its limits.
"""

import statistics
import timeit
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import perceptarium

RANDOM = np.random.default_rng(0)


def recall(units: int, count: int, rule: str) -> Callable[[], object]:
    """Storing the patterns, and recalling the first with a fifth of its units flipped."""
    patterns = RANDOM.choice([-1, 1], (count, units))
    probe = patterns[0] * np.where(RANDOM.permutation(units) < units / 5, -1, 1)
    return partial(perceptarium.recall, patterns.tolist(), probe.tolist(), rule=rule)


def calls() -> Iterator[tuple[str, Callable[[], object]]]:
    for rule in ("hebbian", "pseudo_inverse"):
        for units, count in ((1024, 51), (1024, 141), (2048, 512)):
            yield f"Recall, {units:,} units, {count} patterns, {rule}", recall(units, count, rule)
        heaviest = {"units": 500, "loads": [0.9] * 16, "trials": 40, "noise": 0.4, "rule": rule}
        yield f"Capacity at its limits, {rule}", partial(perceptarium.capacity, **heaviest)
    yield "Neuron, 200,000 steps", partial(perceptarium.stimulate, drive=30, duration=20_000)
    weights = RANDOM.normal(size=(64, 64)).tolist()
    yield "Graph, 64 units", partial(perceptarium.propagate, weights, [1] * 64)


def main() -> None:
    print("| Call | Median, ms |\n|---|--:|")
    for name, call in calls():
        call()
        seconds = statistics.median(timeit.repeat(call, number=1, repeat=5))
        print(f"| {name} | {1000 * seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
