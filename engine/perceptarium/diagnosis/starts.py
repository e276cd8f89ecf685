"""Starting weights that are all alike, too small or too large."""

import numpy as np

from perceptarium.diagnosis.case import Case, hidden_weights
from perceptarium.diagnosis.fixes import USUAL_START
from perceptarium.diagnosis.units import saturation
from perceptarium.diagnosis.verdict import Diagnosis, figure
from perceptarium.run import Run

TINY = 0.1
# With a misfit above this, next to nothing has been learnt.
NOTHING = 0.9


def twins(run: Run) -> tuple[int, int, int] | None:
    """(layer, identical units, units) for the first layer in which most units are the same."""
    for layer, rows in enumerate(hidden_weights(run), 1):
        alike = int(np.unique(rows + 0.0, axis=0, return_counts=True)[1].max())
        if alike > max(1, len(rows) / 2):
            return layer, alike, len(rows)
    return None


def symmetric(case: Case) -> Diagnosis | None:
    found = twins(case.run) if case.struggling else None
    # A penalty can also make units alike, by flattening them all.
    if not found or (case.penalised and not twins(case.start)):
        return None
    if case.ahead.misfit < NOTHING and not case.cure([USUAL_START], share=0.8):
        return None
    layer, alike, units = found
    which = f"All {units}" if alike == units else f"{alike} of the {units}"
    evidence = f"{which} units of layer {layer} have the same weights, so they learn as one."
    title = "Symmetric start."
    return Diagnosis(cause="symmetric_start", title=title, evidence=evidence, fix=USUAL_START)


def largest_weight(run: Run) -> float:
    return max(float(np.abs(rows).max()) for rows in hidden_weights(run))


def tiny(case: Case) -> Diagnosis | None:
    if not (case.model.hidden and case.struggling):
        return None
    first, now = largest_weight(case.start), largest_weight(case.run)
    still_tiny = now <= TINY and not case.penalised
    if first > TINY and not still_tiny:
        return None
    frozen = still_tiny and case.stalled and case.ahead.misfit > NOTHING and first <= TINY
    if not (frozen or case.cure([USUAL_START])):
        return None
    size = f"are within ±{figure(now)}" if still_tiny else f"began within ±{figure(first)}"
    evidence = f"The hidden weights {size}, too small to bend; E is still {figure(case.error)}."
    return Diagnosis(cause="tiny_start", title="Tiny start.", evidence=evidence, fix=USUAL_START)


def huge(case: Case) -> Diagnosis | None:
    """Units that were saturated from the first update. Their run often oscillates as well."""
    evidence = saturation(case, case.run) if case.struggling else None
    if not (evidence and saturation(case, case.start) and case.cure([USUAL_START], share=0.7)):
        return None
    title = "Saturated from the start."
    return Diagnosis(cause="saturates", title=title, evidence=evidence, fix=USUAL_START)
