"""Epochs a second of backpropagation through time, in `perceptarium.train` and in JAX.

Run it with `scripts/benchmark recurrent`. Both train the same Elman network on running parity
(cross-entropy, Adam, float64) on one core, with compile time left out, and are first checked to
reach the same weights. Only Perceptarium pays for shuffling each epoch.

In JAX the whole run is one compiled call, and only the recurrence is inside the scan over time.
"Tuned JAX" adds the XLA flags and rewritten products of the training benchmark.
"""

import multiprocessing
import platform
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from importlib.metadata import version
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from training import (
    ONE_KERNEL,
    ROUNDS,
    Product,
    calibrate,
    seconds_for,
    set_up_process,
    three_figures,
)

import perceptarium

RATE = 0.02
ACTIVATIONS = {"sigmoid": jax.nn.sigmoid, "tanh": jnp.tanh}

Weights = list[jax.Array]  # as in a state: for each layer, a row for each unit, bias first


class Problem(NamedTuple):
    activation: str
    units: int
    length: int
    batch: int
    sequences: int

    def experiment(self, shuffle: bool = True) -> perceptarium.Experiment:
        steps = {"length": self.length, "count": self.length * self.sequences}
        return perceptarium.Experiment(
            data={"kind": "series", "name": "parity"} | steps,
            test_fraction=0,
            features={"scaling": "none"},
            model={"kind": "recurrent", "hidden": [self.units], "activation": self.activation},
            training={"learning_rate": RATE, "batch_size": self.batch, "shuffle": shuffle},
        )


PROBLEMS = [
    # The lesson's parity, echo and wave have these sizes.
    Problem("sigmoid", 10, 10, 10, 320),
    Problem("tanh", 6, 20, 10, 80),
    Problem("tanh", 6, 120, 1, 1),
    # Beyond the lesson.
    Problem("tanh", 32, 50, 32, 128),
]


def with_jax(problem: Problem, product: Product = jnp.matmul) -> Callable[[int], Weights]:
    opening = perceptarium.train(problem.experiment(), epochs=0, views={"data": True})
    start = [jnp.asarray(layer) for layer in opening.state.weights]
    shape = (-1, problem.batch, problem.length)
    # (batches, steps, sequences)
    batches = [
        jnp.asarray(np.reshape(values, shape).swapaxes(1, 2))
        for values in (opening.data.inputs, opening.data.targets)
    ]
    g = ACTIVATIONS[problem.activation]

    def loss(weights: Weights, x: jax.Array, r: jax.Array) -> jax.Array:
        first, (v,) = weights
        u = first[:, 2:].T

        def step(z: jax.Array, driven: jax.Array) -> tuple[jax.Array, jax.Array]:
            z = g(driven + product(z, u))
            return z, z

        empty = jnp.zeros((problem.batch, problem.units))
        _, z = jax.lax.scan(step, empty, x[..., None] * first[:, 1] + first[:, 0])
        logit = product(z.reshape(-1, problem.units), v[1:, None]).reshape(r.shape) + v[0]
        return jnp.mean(jax.nn.softplus(logit) - r * logit)

    def update(state: tuple, batch: list[jax.Array]) -> tuple[tuple, None]:
        weights, m, v, t = state
        gradient = jax.grad(loss)(weights, *batch)
        m = jax.tree.map(lambda m, g: 0.9 * m + 0.1 * g, m, gradient)
        v = jax.tree.map(lambda v, g: 0.999 * v + 0.001 * g * g, v, gradient)

        def moved(w: jax.Array, m: jax.Array, v: jax.Array) -> jax.Array:
            return w - RATE * m / (1 - 0.9**t) / (jnp.sqrt(v / (1 - 0.999**t)) + 1e-8)

        return (jax.tree.map(moved, weights, m, v), m, v, t + 1), None

    def epoch(_: int, state: tuple) -> tuple:
        return jax.lax.scan(update, state, batches)[0]

    @jax.jit
    def run(weights: Weights, epochs: int) -> Weights:
        zeros = jax.tree.map(jnp.zeros_like, weights)
        state = (weights, zeros, zeros, 1.0)
        return jax.lax.fori_loop(0, epochs, epoch, state)[0]

    def train(epochs: int) -> Weights:
        return jax.block_until_ready(run(start, epochs))

    ours = perceptarium.train(problem.experiment(shuffle=False), epochs=2).state.weights
    for layer, theirs in zip(ours, train(2), strict=True):
        np.testing.assert_allclose(layer, theirs, rtol=0, atol=1e-8)
    return train


@cache
def with_tuned_jax(problem: Problem) -> Callable[[int], Weights]:
    return with_jax(problem, lambda x, w: (x[:, :, None] * w).sum(axis=1))


def train_tuned_jax(problem: Problem, epochs: int) -> None:
    with_tuned_jax(problem)(epochs)


def measure(problem: Problem, tuned: Executor) -> list[float]:
    """Each library's best round. They take turns, so that a busy spell slows all of them."""
    experiment = problem.experiment()
    libraries = [
        lambda epochs: perceptarium.train(experiment, epochs=epochs),
        with_jax(problem),
        lambda epochs: tuned.submit(train_tuned_jax, problem, epochs).result(),
    ]
    plans = [(train, calibrate(train)) for train in libraries]
    rounds = [
        [epochs / seconds_for(train, epochs) for train, epochs in plans] for _ in range(ROUNDS)
    ]
    return [max(speeds) for speeds in zip(*rounds, strict=True)]


def main() -> None:
    set_up_process()
    versions = ", ".join(f"{name} {version(name)}" for name in ("numba", "jax"))
    print(f"Epochs a second on one {platform.machine()} core, best of {ROUNDS} rounds.")
    print(f"Python {platform.python_version()}, {versions}.\n")
    print(
        "| Activation, units, steps, batch, sequences | Perceptarium | JAX | Tuned JAX "
        "| Ratio to JAX | Ratio to the faster JAX |\n|---|" + "--:|" * 5
    )
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, set_up_process, (ONE_KERNEL,)) as tuned:
        for problem in PROBLEMS:
            speeds = ours, usual_jax, tuned_jax = measure(problem, tuned)
            ratios = f"{ours / usual_jax:.2f}× | {ours / max(usual_jax, tuned_jax):.2f}×"
            cells = " | ".join(map(three_figures, speeds))
            print(f"| {', '.join(map(str, problem))} | {cells} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
