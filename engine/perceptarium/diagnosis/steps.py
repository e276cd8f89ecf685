"""Steps of the wrong length: a run that blows up, never settles, or barely moves."""

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.fixes import RESTART, USUAL_START, lower_rates
from perceptarium.diagnosis.inputs import USUAL_RATES
from perceptarium.diagnosis.trial import SWING
from perceptarium.diagnosis.verdict import Diagnosis, Fix, figure, if_curable
from perceptarium.experiment import Model

BLOWN_UP = 1e6
# A rate this many times below the usual one is suspect.
FAR_BELOW = 1000


def diverges(case: Case) -> Diagnosis | None:
    ahead, training = case.ahead, case.training
    largest = float(np.abs(case.run.net.weights).max())
    exploded = largest > BLOWN_UP and case.struggling
    if not (ahead.diverged or exploded or ahead.misfit > max(BLOWN_UP, 2 * case.misfit)):
        return None
    slower = lower_rates(case, restart=True, count=4)
    # η may have been lowered already, since the weights blew up.
    fixes = [RESTART, *slower, USUAL_START]
    culprit = f"η = {figure(case.run.progress.rate)}"
    if training.learning_rate * training.l2 > 2:
        culprit += f" and λ₂ = {figure(training.l2)}"
        patch = {"training": {"l2": 0}}
        fixes.insert(0, Fix(label="Restart with no L2 penalty", patch=patch, restart=True))
    fix = case.cure(fixes) or next(
        (fix for fix in slower if case.trial(fix).misfit < BLOWN_UP), slower[0]
    )
    if fix is RESTART:
        evidence = f"Earlier steps overshot, and left a weight of {figure(largest)}."
    elif exploded or not ahead.updates:
        evidence = f"With {culprit} each step overshot further; a weight is {figure(largest)}."
    else:
        growth = f"from {figure(case.error)} to {figure(ahead.errors[-1])}"
        evidence = f"With {culprit}, E is about to grow {growth}."
    title = "Training diverged." if exploded or not ahead.updates else "Diverging."
    return Diagnosis(cause="diverges", title=title, evidence=evidence, fix=fix)


def span(errors: Floats) -> str:
    return f"between {figure(errors.min())} and {figure(errors.max())}"


def oscillates(case: Case) -> Diagnosis | None:
    ahead = case.ahead
    # Steps that are far too long can also hold the error steadily above a constant answer's.
    if not (ahead.swings or (ahead.misfit > 1.2 and np.ptp(ahead.errors) > SWING)):
        return None
    fixes = [*lower_rates(case, restart=False, count=2), *lower_rates(case, restart=True)]
    settings = f"η = {figure(case.run.progress.rate)}"
    if case.training.momentum > 0.9:
        settings += f" and α = {case.training.momentum:g}"
        patch = {"training": {"momentum": 0.9}}
        fixes.insert(0, Fix(label="Use α = 0.9", patch=patch, restart=False))
    fix = case.cure(fixes, share=0.8)
    evidence = f"With {settings} the steps overshoot: E swings {span(ahead.errors)}."
    return if_curable("oscillates", "Oscillating.", evidence, fix)


def crawls(case: Case) -> Diagnosis | None:
    rate, usual = case.run.progress.rate, USUAL_RATES[case.training.optimizer]
    if case.training.adaptive or rate > usual / FAR_BELOW or not case.stalled:
        return None
    patch = {"training": {"learning_rate": usual}}
    fix = case.cure([Fix(label=f"Use η = {usual:g}", patch=patch, restart=False)])
    evidence = f"With η = {figure(rate)} the weights barely move; E is still {figure(case.error)}."
    return if_curable("crawls", "Steps too short.", evidence, fix)


def cycles(case: Case) -> Diagnosis | None:
    """A perceptron on classes that overlap. Its η only scales the weights, so is no cure."""
    errors = case.ahead.errors
    # A few stray points also keep it moving, but leave it mostly right.
    if not (errors.min() > 0 and np.ptp(errors) > 0.1 and np.median(errors) > 0.15):
        return None
    smooth = Fix(
        label="Use a smooth unit",
        patch={
            "model": Model(hidden=[]).model_dump(),
            "training": {"learning_rate": 0.03, "batch_size": 10, "reduction": "mean"},
        },
        restart=True,
    )
    fix = case.cure([smooth], share=0.8)
    low, high = errors.min(), errors.max()
    evidence = f"Each correction undoes another: from {low:.0%} to {high:.0%} are wrong."
    return if_curable("oscillates", "Oscillating.", evidence, fix)
