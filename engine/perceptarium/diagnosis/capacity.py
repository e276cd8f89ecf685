"""A model that cannot bend enough for its data."""

from typing import Any

import numpy as np

from perceptarium.diagnosis.case import CARRY_ON, GOOD, Case
from perceptarium.diagnosis.verdict import Diagnosis, Fix, figure, if_curable
from perceptarium.experiment import Model, Training
from perceptarium.linear.nonparametric import distances, nearest

NEIGHBOURS = 3
# With fewer points than this, neighbours cannot tell a pattern from noise.
ENOUGH_POINTS = 20
# Hidden units often idle for this many epochs before they find the pattern.
PATIENCE = 100
# Training that gets about the best out of any small network.
BRISK = Training(optimizer="adam", learning_rate=0.01, batch_size=32).model_dump()


def bends(model: Model) -> bool:
    """Whether the model can be more than a linear one."""
    return bool(model.hidden) and model.activation != "linear"


def shortfall(case: Case) -> str:
    if case.run.dataset.classes:
        return f"{case.gauge.wrong(case.gauge.train):.0%} of the training points wrong"
    return f"{min(case.misfit, 1):.0%} of the variance unexplained"


def pattern_is_left(case: Case, misfit: float) -> bool:
    """Whether each point's neighbours predict it much better than that. Noise they cannot."""
    rows, examples = case.gauge.train, case.run.examples
    if len(rows) < ENOUGH_POINTS:
        return misfit > 0.4 and not (bends(case.model) and min(case.model.hidden) > 1)
    x, r = examples.inputs[rows], examples.targets[rows]
    apart = distances(x, x)
    np.fill_diagonal(apart, np.inf)
    votes = nearest(apart, NEIGHBOURS)
    guesses = votes @ r / votes.sum(axis=1, keepdims=True)
    theirs = ((guesses - r) ** 2).mean(axis=0).sum() / r.var(axis=0).sum()
    return bool(theirs < 0.6 * misfit)


def penalised(case: Case) -> Diagnosis | None:
    if not (case.penalised and case.stalled and pattern_is_left(case, case.ahead.misfit)):
        return None
    patch = {"training": {"l1": 0, "l2": 0}}
    labels = {False: "Remove the penalty", True: "Restart with no penalty"}
    fixes = [Fix(label=label, patch=patch, restart=again) for again, label in labels.items()]
    fix = case.cure(fixes, share=0.4)
    sizes = {"λ₁": case.training.l1, "λ₂": case.training.l2}
    penalty = " and ".join(f"{name} = {figure(size)}" for name, size in sizes.items() if size)
    evidence = f"With {penalty} the weights stay small, leaving {shortfall(case)}."
    return if_curable("too_simple", "Too simple.", evidence, fix)


def larger_models(case: Case) -> list[Fix]:
    """From the smallest change to the largest."""
    model = case.model
    kept: dict[str, Any] = {"loss": model.loss}
    if bends(model):
        kept["activation"] = model.activation
    own = {} if model.kind == "network" else {"training": Training(learning_rate=0.1).model_dump()}

    def fix(label: str, hidden: list[int], more: dict[str, Any]) -> Fix:
        larger = Model.model_validate({"hidden": hidden} | kept).model_dump()
        return Fix(label=label, patch={"model": larger} | more, restart=True)

    fixes = [fix("Use tanh units", model.hidden, {})] if model.hidden and not bends(model) else []
    # A network is no wider than its narrowest layer lets it be.
    width = min(model.hidden) if bends(model) else 0
    if not width:
        fixes.append(fix("Use a layer of 8", [8], own))
    if width <= 4:
        fixes.append(fix("Use two layers of 8", [8, 8], own))
    if width < 8 or (width < 16 and len(model.hidden) == 1):
        fixes.append(fix("Use 16-16 with Adam", [16, 16], {"training": BRISK}))
    return fixes


def best_effort(case: Case) -> float:
    """The least misfit that this shape reaches when trained well, which slowness cannot explain."""
    model = case.model.model_dump() | {"kind": "network", "start": "auto", "weights": None}
    # With no hidden layer there is a single bowl, in which long steps are safe.
    bolder = BRISK | {"learning_rate": 0.03 if case.model.hidden else 0.3}
    onward = case.model.kind == "network"
    efforts = [
        Fix(label="", patch={"model": model, "training": bolder}, restart=not onward),
        Fix(label="", patch={"model": model, "training": BRISK}, restart=True),
        CARRY_ON,
    ]
    least = np.inf
    for effort in efforts:
        least = min(least, case.trial(effort).misfit)
        if least <= GOOD:
            break
    return least


def too_simple(case: Case) -> Diagnosis | None:
    model = case.model
    stuck = case.stalled or (model.kind == "perceptron" and case.struggling)
    early = bends(model) and case.state.epoch < PATIENCE
    fixes = larger_models(case) if stuck and not early else []
    # Among many inputs no neighbour is near, so the test points must tell pattern from noise.
    by_test = case.run.dataset.inputs.shape[1] > 2 and len(case.gauge.test) >= ENOUGH_POINTS
    if not (fixes and (by_test or pattern_is_left(case, case.ahead.misfit))):
        return None
    limit = best_effort(case)
    if limit <= GOOD or not (by_test or pattern_is_left(case, limit)):
        return None
    if by_test:
        wanted = 0.7 * case.ahead.test_misfit
        fixes = [fix for fix in fixes if case.trial(fix).test_misfit < wanted]
    fix = case.cure(fixes, share=0.5)
    if not fix or case.trial(fix).misfit > 0.5 * limit:
        return None
    if not model.hidden:
        subject = "With no hidden layer it"
    elif model.activation == "linear":
        subject = "Linear units cannot bend, so it"
    else:
        units = "-".join(map(str, model.hidden))
        subject = f"With {units} hidden unit{'' if units == '1' else 's'} it"
    evidence = f"{subject} stalls with {shortfall(case)}."
    return Diagnosis(cause="too_simple", title="Too simple.", evidence=evidence, fix=fix)
