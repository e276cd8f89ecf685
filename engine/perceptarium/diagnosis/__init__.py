"""Why a run is going wrong, and what would mend it.

A rule speaks only if it sees its symptom and its fix, tried on a copy, does clearly better than
carrying on. One fault shows the symptoms of those that it leads to, so causes come before their
effects and the first rule to speak is believed.
"""

from perceptarium.diagnosis import capacity, inputs, overfitting, starts, steps, units
from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.verdict import Diagnosis
from perceptarium.network.activations import STEP
from perceptarium.run import Run

NETWORK_RULES = [
    inputs.badly_scaled,
    steps.diverges,
    starts.symmetric,
    starts.tiny,
    starts.huge,
    units.dead,
    steps.oscillates,
    units.saturated,
    steps.crawls,
    capacity.penalised,
    capacity.too_simple,
    overfitting.overfits,
]
RULES = {
    "network": NETWORK_RULES,
    "perceptron": [inputs.badly_scaled, capacity.too_simple, steps.cycles],
    # The other rules take each point to stand alone.
    "recurrent": [steps.diverges, steps.oscillates],
}


def diagnose(run: Run) -> Diagnosis | None:
    """The run is left as it was."""
    untrainable = run.net.depth > 1 and run.net.activation == STEP
    if untrainable or run.status == "converged" or not len(run.order):
        return None
    case = Case(run)
    # Weights that have not been trained may be someone's work in progress.
    if not run.progress.updates and not (case.ahead.diverged and not case.ahead.updates):
        return None
    rules = RULES[run.experiment.model.kind]
    return next(filter(None, (rule(case) for rule in rules)), None)
