"""Inputs whose sizes suit no learning rate."""

import re

import numpy as np

from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.fixes import both
from perceptarium.diagnosis.verdict import Diagnosis, Fix, figure, if_curable

LARGE, SMALL, MINUTE = 10, 0.1, 0.002
# A mean this many deviations from 0 makes a feature nearly a copy of the bias's input.
OFF_CENTRE = 5
# Fewer points than this may lie close together by chance.
ENOUGH_POINTS = 10
USUAL_RATES = {"sgd": 0.05, "adam": 0.01}
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", "^")


def typeset(term: str) -> str:
    """x1^2*x2 becomes x₁²x₂."""
    raised = re.sub(r"\^[0-9]+", lambda power: power[0].translate(SUPERSCRIPTS), term)
    return raised.translate(SUBSCRIPTS).replace("*", "")


def oddity(case: Case) -> str | None:
    """What is wrong with the numbers that the network is given, if anything."""
    run, rows = case.run, case.gauge.train
    columns, names = run.examples.inputs[rows], [typeset(name) for name in run.feature_names]
    if run.experiment.task == "regression":
        columns = np.hstack([columns, run.examples.targets[rows]])
        names = names + ["the target"] * run.examples.targets.shape[1]
    varying = np.flatnonzero(np.ptp(columns, axis=0) > 0)
    if not len(varying):
        return None
    mean, spread = columns.mean(axis=0), columns.std(axis=0)
    wide, narrow = varying[spread[varying].argmax()], varying[spread[varying].argmin()]
    far = varying[(np.abs(mean) / spread)[varying].argmax()]
    many = len(rows) >= ENOUGH_POINTS
    if spread[wide] > LARGE or spread[narrow] < (SMALL if many else MINUTE):
        first = f"The spread of {names[wide]} is {figure(spread[wide])}"
        if spread[wide] > 3 * spread[narrow]:
            return f"{first} and that of {names[narrow]} is {figure(spread[narrow])}."
        return f"{first}, where about 1 suits a network."
    if abs(mean[far]) > OFF_CENTRE * spread[far] and (many or abs(mean[far]) > LARGE):
        place = f"{figure(mean[far])} ± {figure(spread[far])}"
        return f"The values of {names[far]} lie at {place}, far from 0."
    return None


def badly_scaled(case: Case) -> Diagnosis | None:
    evidence = oddity(case) if case.struggling else None
    if not evidence:
        return None
    # A standard scaling can be wrong too, if the points have changed since it was fitted.
    stale = case.run.experiment.features.scaling == "standard"
    label = "Standardise again" if stale else "Standardise"
    plain = Fix(label=label, patch={"features": {"scaling": "standard"}}, restart=True)
    # η may have been turned right down to cope with the inputs.
    rate = USUAL_RATES[case.training.optimizer]
    usual = Fix(label="", patch={"training": {"learning_rate": rate}}, restart=True)
    fixes = [plain, both(plain, usual, f"{label}, with η = {rate}")]
    hopeless = case.ahead.misfit > 0.9 and not stale
    fix = case.cure(fixes, share=0.9) or (plain if hopeless and not case.most_trials else None)
    title = "Badly scaled inputs."
    return if_curable("badly_scaled", title, evidence, fix)
