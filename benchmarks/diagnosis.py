"""How often each fault is noticed, named and cured, and how often a healthy run is troubled.

    python benchmarks/diagnosis.py [FIRST_SEED] [RUNS] [--show] [--tables]

Each run draws its data set, shape, activation, optimiser and moment at random. A fault counts only
where it does harm: the run without it learns, and the run with it does not. With --tables, the
data sets are scikit-learn's, which have more inputs than any built-in one.
"""

import random
import sys
import time
from collections import Counter

import numpy as np

from perceptarium import PRESETS, Experiment, predict, train

SETS = ["circles", "moons", "quadrants", "blobs", "sine", "surface", "three_spirals", "xor"]
SHAPES = [[8], [12], [6, 4], [8, 8], [10, 6], [16, 8], [6, 6, 6]]
OPTIMISERS = [
    {"learning_rate": 0.05},
    {"learning_rate": 0.1, "batch_size": 20},
    {"learning_rate": 0.02, "batch_size": 1},
    {"learning_rate": 0.02, "momentum": 0.9},
    {"optimizer": "adam", "learning_rate": 0.01, "batch_size": 32},
    {"optimizer": "adam", "learning_rate": 0.003},
]
EPOCHS = 1000
TABLES = "--tables" in sys.argv


def table(pick, regression):
    from sklearn import datasets

    seed = pick.randrange(1000)
    if regression:
        x, r = datasets.make_friedman1(300, 5, noise=0.5, random_state=seed)
    else:
        x, r = pick.choice(
            [
                datasets.load_iris(return_X_y=True),
                datasets.load_wine(return_X_y=True),
                datasets.load_breast_cancer(return_X_y=True),
                datasets.make_gaussian_quantiles(n_samples=300, n_features=3, random_state=seed),
                datasets.make_hastie_10_2(300, random_state=seed),
            ]
        )
        r = r.clip(0)
    data = {"kind": "points", "inputs": x.tolist(), "targets": r.tolist()}
    return {"data": data, "task": "regression" if regression else "classification"}


def data_of(experiment):
    return train(experiment, epochs=0, frames=0, views={"data": True}).data


def sound(pick, sets=SETS, activations=("tanh", "relu", "sigmoid", "leaky_relu"), **data):
    name = pick.choice(sets)
    source = {"data": {"kind": "generated", "name": name} | data}
    return Experiment(
        **(table(pick, PRESETS[name].experiment.task == "regression") if TABLES else source),
        model={"hidden": pick.choice(SHAPES), "activation": pick.choice(activations)},
        training=pick.choice(OPTIMISERS),
        seed=pick.randrange(10**6),
    )


def faster(experiment, factor):
    return {"training": {"learning_rate": experiment.training.learning_rate * factor}}


def with_fault(cause, pick):
    """A sound experiment, and the patch that spoils it."""
    if cause == "diverges":
        base = sound(pick, ["sine", "surface", "line"], ["tanh", "leaky_relu"])
        rate = pick.choice([3, 10, 100])
        return base, {"training": {"optimizer": "sgd", "learning_rate": rate}}
    if cause == "oscillates":
        base = sound(pick, [*SETS[:4], "overlapping"], ["tanh", "sigmoid"])
        return base, faster(base, pick.choice([100, 300]))
    if cause == "saturates":
        start = {"start": "uniform", "start_range": pick.choice([10, 30, 100])}
        return sound(pick, activations=["tanh", "sigmoid"]), {"model": start}
    if cause == "dead_relus":
        base = sound(pick, activations=["relu"])
        weights = train(base, epochs=0).state.weights
        for unit in pick.choice(weights[:-1])[pick.choice([0, 1]) :]:
            unit[0] = -20
        # In regression a rate that kills ReLUs also diverges.
        by_rate = base.task == "classification" and pick.random() < 0.5
        return base, faster(base, 100) if by_rate else {"model": {"weights": weights}}
    if cause == "symmetric_start":
        base = sound(pick)
        value = pick.choice([0, 0.3])
        weights = [np.full_like(w, value).tolist() for w in train(base, epochs=0).state.weights]
        return base, {"model": {"weights": weights}}
    if cause == "tiny_start":
        start = {"start": "uniform", "start_range": pick.choice([0.01, 0.001, 0.0001])}
        return sound(pick), {"model": start}
    if cause == "too_simple":
        small = [{"hidden": []}, {"hidden": [1]}, {"hidden": [2]}, {"activation": "linear"}]
        return sound(pick), {"model": pick.choice(small)}
    if cause == "overfits":
        name, noise = pick.choice(
            [("sine", 0.3), ("overlapping", 1.6), ("moons", 1.2), ("circles", 1)]
        )
        base = sound(pick, [name], ["tanh", "relu"], noise=noise, count=pick.choice([40, 60, 100]))
        brisk = {"optimizer": "adam", "learning_rate": 0.01, "momentum": 0, "batch_size": 10}
        wide = {"hidden": pick.choice([[16, 16], [12, 12], [20, 10]])}
        base = base.patched({"test_fraction": 0.4, "model": wide, "training": brisk})
        return base.patched({"training": {"l2": 0.01}}), {"training": {"l2": 0}}
    base = sound(pick)
    data = data_of(base)
    scale, shift = pick.choice([(100, 0), (1000, 0), (0.001, 0), (1, 200)])
    inputs = np.array(data.inputs)
    inputs[:, 0] = scale * inputs[:, 0] + shift
    points = data.model_dump() | {"inputs": inputs.tolist()}
    return base.patched({"task": base.task, "data": points}), {"features": {"scaling": "none"}}


def misfit(experiment, state, epochs, fresh=False):
    """1 − R² of the outputs after more training, on the data or on points that it has not seen."""
    result = train(experiment, state, epochs=epochs, frames=0)
    unseen = {"data": {"count": 1000, "seed": 1}} if fresh and not TABLES else {}
    data = data_of(experiment.patched(unseen))
    if result.status == "diverged":
        return np.inf
    y = np.array(predict(experiment, result.state, inputs=data.inputs).outputs)
    r = np.array(data.targets)[:, None]
    r = np.eye(y.shape[1])[r[:, 0].astype(int)] if y.shape[1] > 1 else r
    if fresh and TABLES:
        y, r = y[data.test], r[data.test]
    return ((y - r) ** 2).mean(axis=0).sum() / r.var(axis=0).sum()


def examine(experiment, epochs):
    state = train(experiment, epochs=epochs, frames=0).state
    began = time.process_time()
    [frame] = train(experiment, state, epochs=0, studies={"diagnosis": {}}).frames
    return state, frame.studies.diagnosis, 1000 * (time.process_time() - began)


def survey(cause, pick, runs, show):
    counts, names, costs, fresh = Counter(), Counter(), [], cause == "overfits"
    while len(costs) < runs:
        base, fault = with_fault(cause, pick)
        spoilt, epochs = base.patched(fault), 2000 if fresh else pick.choice([100, 300, EPOCHS])
        good, bad = (misfit(one, None, epochs + 400, fresh) for one in (base, spoilt))
        if not (bad > 1.4 * good if fresh else good < 0.3 and bad > 2 * good + 0.15):
            continue
        state, found, cost = examine(spoilt, epochs)
        costs.append(cost)
        names[found.cause] += 1
        after = np.inf
        if fix := found.fix:
            after = misfit(spoilt.patched(fix.patch), None if fix.restart else state, EPOCHS, fresh)
        # Cured: at least two thirds of the harm is undone.
        cured = after < good + (min(bad, max(1, 1.4 * good) if not fresh else bad) - good) / 3
        counts.update(noticed=bool(fix), named=found.cause == cause, cured=bool(cured))
        if show and not (cured and found.cause == cause):
            print(
                "   ",
                describe(spoilt),
                epochs,
                f"{good:.2f} {bad:.2f} {after:.2f}",
                found.cause,
                fix and fix.label,
            )
    rates = "  ".join(f"{name} {count / runs:4.0%}" for name, count in counts.items())
    print(
        f"{cause:16}{rates}  median {np.median(costs):.0f} ms, most {max(costs):.0f}  {dict(names)}"
    )


def describe(experiment):
    name = getattr(experiment.data, "name", "points")
    model = experiment.model.model_dump(exclude_defaults=True, exclude={"weights"})
    return f"{name} {model} {experiment.training.model_dump(exclude_defaults=True)}"


def survey_healthy(pick, runs, show):
    alarms, costs = Counter(), []
    while len(costs) < 3 * runs:
        experiment = sound(
            pick, [name for name, one in PRESETS.items() if name != "empty" and not one.credit]
        )
        if misfit(experiment, None, EPOCHS, fresh=True) > 0.3:
            continue
        for epochs in (pick.randint(1, 20), pick.randint(20, 200), pick.randint(200, EPOCHS)):
            _, found, cost = examine(experiment, epochs)
            alarms[found.cause] += 1
            costs.append(cost)
            if show and found.cause:
                print("   ", describe(experiment), epochs, found.evidence, found.fix.label)
    print(f"{'healthy':16}{dict(alarms)}  median {np.median(costs):.1f} ms, most {max(costs):.0f}")


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:] if word.isdigit()]
    seed, runs = [*numbers, *[0, 50][len(numbers) :]]
    causes = "diverges oscillates saturates dead_relus symmetric_start tiny_start too_simple"
    # Overfitting is judged on new points, which a table cannot supply.
    for cause in [*causes.split(), "badly_scaled", *([] if TABLES else ["overfits"])]:
        survey(cause, random.Random(f"{cause} {seed}"), runs, "--show" in sys.argv)
    survey_healthy(random.Random(seed), 4 * runs, "--show" in sys.argv)
