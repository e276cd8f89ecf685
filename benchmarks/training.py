"""Epochs a second of `perceptarium.train` beside JAX, scikit-learn and ConvNetJS.

Run it with `scripts/benchmark training`. Each library trains the same network (two inputs, tanh,
cross-entropy, plain SGD, float64) on the same points and on one core, with compile time left out.
Only Perceptarium pays for shuffling each epoch.

JAX runs twice. "JAX" is jit and scan as they are usually written. "Tuned JAX" adds XLA flags and
rewritten products that let a whole run compile into one kernel, which suits small networks only.
"""

import json
import math
import multiprocessing
import os
import platform
import subprocess
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

import perceptarium

RATE = 0.03
ROUNDS = 5
SECONDS = 0.2  # for one library in one round

ONE_THREAD = "--xla_cpu_multi_thread_eigen=false"
ONE_KERNEL = (
    "--xla_backend_extra_options=xla_cpu_small_while_loop_byte_threshold=1000000000 "
    "--xla_cpu_experimental_ynn_fusion_type="
)

Floats = NDArray[np.float64]
Layers = list[tuple[jax.Array, jax.Array]]
Product = Callable[[jax.Array, jax.Array], jax.Array]
Train = Callable[[int], object]  # trains for this many epochs, and returns when that is done


@dataclass(frozen=True)
class Problem:
    """Telling a disc from its surroundings, with a network of one shape."""

    hidden: tuple[int, ...]
    batch: int
    points: int

    def __str__(self) -> str:
        return f"{'-'.join(map(str, self.hidden))}, {self.batch:,}, {self.points:,}"

    @cached_property
    def inputs(self) -> Floats:
        return np.random.default_rng(0).normal(size=(self.points, 2))

    @cached_property
    def targets(self) -> Floats:
        return (np.hypot(*self.inputs.T) < 1.2).astype(np.float64)

    @cached_property
    def weights(self) -> list[Floats]:
        """For each layer, a row for each unit, bias first."""
        random, sizes = np.random.default_rng(1), pairwise((2, *self.hidden, 1))
        return [random.normal(0, fan_in**-0.5, (units, 1 + fan_in)) for fan_in, units in sizes]


PROBLEMS = [
    Problem((4, 2), 10, 250),
    Problem((8, 8), 1, 250),
    Problem((8, 8), 10, 250),
    Problem((32, 32), 32, 2_000),
    Problem((128, 128), 128, 10_000),
    # Shapes that the engine was not tuned on: odd widths, full batch, and wide online.
    Problem((13, 7, 5), 7, 333),
    Problem((16, 16), 1_000, 1_000),
    Problem((64, 64), 1, 500),
]


def experiment_for(problem: Problem) -> perceptarium.Experiment:
    data = {"inputs": problem.inputs.tolist(), "targets": problem.targets.tolist()}
    return perceptarium.Experiment(
        data={"kind": "points"} | data,
        test_fraction=0,
        features={"scaling": "none"},
        model={"activation": "tanh", "weights": [layer.tolist() for layer in problem.weights]},
        training={"learning_rate": RATE, "batch_size": problem.batch},
    )


def with_perceptarium(problem: Problem) -> Train:
    experiment = experiment_for(problem)

    def train(epochs: int) -> None:
        if perceptarium.train(experiment, epochs=epochs).state.epoch != epochs:
            raise RuntimeError(f"Perceptarium stopped early on {problem}")

    return train


def jax_loss(layers: Layers, x: jax.Array, r: jax.Array, product: Product) -> jax.Array:
    *hidden, (v, v0) = layers
    for w, w0 in hidden:
        x = jnp.tanh(product(x, w) + w0)
    logit = (product(x, v) + v0)[:, 0]
    return jnp.mean(jax.nn.softplus(logit) - r * logit)


def with_jax(problem: Problem, product: Product = jnp.matmul) -> Callable[[int], Layers]:
    """The whole run is one compiled call: a loop over epochs around a scan over batches."""
    x, r, size = jnp.asarray(problem.inputs), jnp.asarray(problem.targets), problem.batch
    whole = problem.points - problem.points % size
    batches = x[:whole].reshape(-1, size, 2), r[:whole].reshape(-1, size)
    start = [(jnp.asarray(layer[:, 1:].T), jnp.asarray(layer[:, 0])) for layer in problem.weights]

    def update(layers: Layers, batch: tuple[jax.Array, jax.Array]) -> tuple[Layers, None]:
        gradient = jax.grad(jax_loss)(layers, *batch, product)
        return jax.tree.map(lambda w, slope: w - RATE * slope, layers, gradient), None

    def epoch(_: int, layers: Layers) -> Layers:
        layers, _ = jax.lax.scan(update, layers, batches)
        if whole < problem.points:
            layers, _ = update(layers, (x[whole:], r[whole:]))
        return layers

    run = jax.jit(lambda layers, epochs: jax.lax.fori_loop(0, epochs, epoch, layers))
    return lambda epochs: jax.block_until_ready(run(start, epochs))


@cache
def with_tuned_jax(problem: Problem) -> Callable[[int], Layers]:
    train = with_jax(problem, lambda x, w: (x[:, :, None] * w).sum(axis=1))
    check_same_work(problem, train)
    return train


def train_tuned_jax(problem: Problem, epochs: int) -> None:
    """Runs in a process of its own, since XLA's flags hold for a whole process."""
    with_tuned_jax(problem)(epochs)


def with_scikit_learn(problem: Problem) -> Train:
    def train(epochs: int) -> None:
        MLPClassifier(
            problem.hidden,
            activation="tanh",
            solver="sgd",
            learning_rate_init=RATE,
            batch_size=problem.batch,
            momentum=0,
            alpha=0,
            shuffle=False,
            max_iter=epochs,
            n_iter_no_change=epochs,  # never stop early
            random_state=0,
        ).fit(problem.inputs, problem.targets)

    return train


@contextmanager
def with_convnetjs(problem: Problem) -> Iterator[Train]:
    command = ["node", Path(__file__).with_name("convnet.js")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as node:
        settings = {"hidden": problem.hidden, "batch": problem.batch, "rate": RATE}
        data = {"inputs": problem.inputs.tolist(), "targets": problem.targets.astype(int).tolist()}
        print(json.dumps(settings | data), file=node.stdin, flush=True)

        def train(epochs: int) -> None:
            print(epochs, file=node.stdin, flush=True)
            if not node.stdout.readline():
                raise RuntimeError("ConvNetJS stopped")

        yield train


def check_same_work(problem: Problem, train_jax: Callable[[int], Layers]) -> None:
    """With shuffling off, Perceptarium and JAX must reach the same weights."""
    in_order = experiment_for(problem).patched({"training": {"shuffle": False}})
    ours = perceptarium.train(in_order, epochs=2).state.weights
    for layer, (w, w0) in zip(ours, train_jax(2), strict=True):
        np.testing.assert_allclose(layer, np.column_stack([w0, w.T]), rtol=0, atol=1e-9)


def seconds_for(train: Train, epochs: int) -> float:
    start = time.perf_counter()
    train(epochs)
    return time.perf_counter() - start


def calibrate(train: Train) -> int:
    """How many epochs take about SECONDS."""
    train(1)  # compiles
    epochs = 1
    while (seconds := seconds_for(train, epochs)) < SECONDS / 3:
        epochs *= 3
    return math.ceil(epochs * SECONDS / seconds)


def measure(problem: Problem, tuned: Executor) -> list[float]:
    """Each library's best round. They take turns, so that a busy spell slows all of them."""
    with with_convnetjs(problem) as convnetjs:
        train_jax = with_jax(problem)
        check_same_work(problem, train_jax)
        libraries = [
            with_perceptarium(problem),
            train_jax,
            lambda epochs: tuned.submit(train_tuned_jax, problem, epochs).result(),
            with_scikit_learn(problem),
            convnetjs,
        ]
        plans = [(train, calibrate(train)) for train in libraries]
        rounds = [
            [epochs / seconds_for(train, epochs) for train, epochs in plans] for _ in range(ROUNDS)
        ]
    return [max(speeds) for speeds in zip(*rounds, strict=True)]


def set_up_process(*xla_flags: str) -> None:
    """One core, and JAX on the CPU in float64."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    threadpool_limits(1)
    os.environ["XLA_FLAGS"] = " ".join([ONE_THREAD, *xla_flags])  # read at JAX's first use
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)


def three_figures(speed: float) -> str:
    return f"{float(f'{speed:.3g}'):,g}"


def main() -> None:
    set_up_process()
    warnings.simplefilter("ignore", ConvergenceWarning)

    versions = ", ".join(f"{name} {version(name)}" for name in ("numba", "jax", "scikit-learn"))
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    print(f"Epochs a second on one {platform.machine()} core, best of {ROUNDS} rounds.")
    print(f"Python {platform.python_version()}, {versions}, Node {node}.\n")
    print(
        "| Hidden, batch, points | Perceptarium | JAX | Tuned JAX | scikit-learn | ConvNetJS "
        "| Ratio to JAX | Ratio to the faster JAX |\n|---|" + "--:|" * 7
    )
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, set_up_process, (ONE_KERNEL,)) as tuned:
        for problem in PROBLEMS:
            speeds = measure(problem, tuned)
            ours, usual_jax, tuned_jax, *_ = speeds
            ratios = f"{ours / usual_jax:.2f}× | {ours / max(usual_jax, tuned_jax):.2f}×"
            cells = " | ".join(map(three_figures, speeds))
            print(f"| {problem} | {cells} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
