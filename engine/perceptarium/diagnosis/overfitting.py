"""A model that has learnt its training points' noise."""

from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.verdict import Diagnosis, Fix, figure

FEWEST_TEST_POINTS = 5
PENALTIES = [0.001, 0.003, 0.01, 0.03, 0.1]


def gap(case: Case, test_misfit: float) -> str | None:
    """How much worse the test points fare, if it is more than an unlucky split would explain."""
    gauge, count = case.gauge, len(case.gauge.test)
    if not case.run.dataset.classes:
        if test_misfit < (1.5 + 35 / count) * case.misfit + 0.03:
            return None
        seen, unseen = figure(case.error), figure(gauge.error(gauge.test))
        return f"E is {seen} on the training points, but {unseen} on the test points."
    wrong = gauge.wrong(gauge.test)
    if test_misfit < 2 * case.misfit + 0.2 or round(wrong * count) < 3:
        return None
    right = 1 - gauge.wrong(gauge.train)
    return (
        f"It gets {right:.0%} of the training points right, but {1 - wrong:.0%} of the test points."
    )


def overfits(case: Case) -> Diagnosis | None:
    run, gauge = case.run, case.gauge
    flexible = run.predictor.weight_count >= len(run.order) / 10
    if not flexible or len(gauge.test) < FEWEST_TEST_POINTS:
        return None
    # The gap must be there now, and must not be about to close by itself.
    untreated = min(gauge.misfit(gauge.test), case.ahead.test_misfit)
    evidence = gap(case, untreated)
    if not evidence:
        return None
    for restart, verb in ((False, "Add a penalty"), (True, "Restart with")):
        fixes = [
            Fix(label=f"{verb} λ₂ = {l2}", patch={"training": {"l2": l2}}, restart=restart)
            for l2 in PENALTIES
            if l2 > case.training.l2
        ]
        best = min((case.trial(fix).test_misfit for fix in fixes), default=untreated)
        if best < 0.8 * untreated:
            # Of penalties that do about as well, the strongest is the likeliest to last.
            enough = best + 0.15 * (untreated - best)
            fix = [fix for fix in fixes if case.trial(fix).test_misfit <= enough][-1]
            return Diagnosis(cause="overfits", title="Overfitting.", evidence=evidence, fix=fix)
    return None
