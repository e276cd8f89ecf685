"""Units that pass no gradient back: saturated sigmoids and dead ReLUs."""

import numpy as np

from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.fixes import RESTART, USUAL_START, both, lower_rates
from perceptarium.diagnosis.verdict import Diagnosis, Fix, figure, if_curable
from perceptarium.run import Run

STEEPEST = {"sigmoid": 0.25, "tanh": 1.0}
# A unit is flat where its slope is below this share of its steepest.
FLAT = 0.1
MOSTLY = 0.65
# An output is flat, and wrong, when it is this far from its target.
FAR = 0.95

LEAKY = Fix(label="Use leaky ReLUs", patch={"model": {"activation": "leaky_relu"}}, restart=False)
CROSS_ENTROPY = Fix(
    label="Use cross-entropy", patch={"model": {"loss": "cross_entropy"}}, restart=False
)


def flat_hidden(case: Case, run: Run) -> str | None:
    steepest = STEEPEST.get(case.model.activation)
    if not (steepest and case.model.hidden):
        return None
    shares = [float(np.mean(slopes < FLAT * steepest)) for slopes in case.slopes(run)]
    layer = int(np.argmax(shares))
    if shares[layer] < MOSTLY:
        return None
    return f"In layer {layer + 1}, {shares[layer]:.0%} of the values lie where g is almost flat."


def flat_outputs(case: Case, run: Run) -> str | None:
    """Squared error multiplies δ by y(1 − y), so a confident mistake teaches nothing."""
    if case.model.loss != "squared" or not run.dataset.classes:
        return None
    rows, predictor = case.gauge.train, run.predictor
    y = predictor.values(run.examples.inputs[rows], predictor.layer(run.net.depth))
    share = np.mean(np.abs(y.T - run.examples.targets[rows]).max(axis=1) > FAR)
    if share < 0.15:
        return None
    return f"On {share:.0%} of the points the output is flat at the wrong end."


def saturation(case: Case, run: Run) -> str | None:
    return flat_hidden(case, run) or flat_outputs(case, run)


def saturated(case: Case) -> Diagnosis | None:
    evidence = saturation(case, case.run) if case.struggling else None
    if not evidence:
        return None
    fixes = [CROSS_ENTROPY] if flat_outputs(case, case.run) else []
    fix = case.cure([*fixes, RESTART, *lower_rates(case, restart=True, count=2)], share=0.5)
    title = "Saturated units."
    if fix and "training" in fix.patch:
        title = f"Saturated by η = {figure(case.run.progress.rate)}."
    return if_curable("saturates", title, evidence, fix)


def dead(case: Case) -> Diagnosis | None:
    if not (case.model.activation == "relu" and case.model.hidden and case.struggling):
        return None
    silent = [slopes.max(axis=1) == 0 for slopes in case.slopes(case.run)]
    layer = int(np.argmax([units.mean() for units in silent]))
    if silent[layer].mean() < 0.5:
        return None
    slower = lower_rates(case, restart=True, count=2)
    afresh = both(LEAKY, USUAL_START, "Restart with leaky ReLUs")
    gentle = both(afresh, slower[0], "Use leaky ReLUs and a lower η")
    fix = case.cure([LEAKY, USUAL_START, *slower, afresh, gentle], share=0.7)
    count, units = int(silent[layer].sum()), len(silent[layer])
    evidence = f"In layer {layer + 1}, {count} of {units} give 0 at every point, and cannot learn."
    return if_curable("dead_relus", "Dead ReLUs.", evidence, fix)
