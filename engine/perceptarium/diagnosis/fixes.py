"""Fixes that several rules offer."""

from perceptarium.diagnosis.case import Case
from perceptarium.diagnosis.verdict import Fix, figure

RESTART = Fix(label="Restart", patch={}, restart=True)
USUAL_START = Fix(
    label="Use the usual start",
    patch={"model": {"start": "auto", "weights": None}},
    restart=True,
)


def both(first: Fix, second: Fix, label: str) -> Fix:
    names = first.patch | second.patch
    patch = {name: first.patch.get(name, {}) | second.patch.get(name, {}) for name in names}
    return Fix(label=label, patch=patch, restart=first.restart or second.restart)


def lower_rates(case: Case, restart: bool, count: int = 3) -> list[Fix]:
    """η divided by 10, 100 and so on, skipping rates that never work."""
    training = case.training
    first = min(case.run.progress.rate / 10, 0.03 if training.optimizer == "adam" else 0.5)
    verb = "Restart with" if restart else "Use"
    # An adaptive rate would only climb back.
    fixed = {"adaptive": None} if training.adaptive else {}
    return [
        Fix(
            label=f"{verb} {'a fixed ' if fixed else ''}η = {figure(rate)}",
            patch={"training": {"learning_rate": rate, **fixed}},
            restart=restart,
        )
        for rate in (float(f"{max(first / 10**k, 1e-300):.2g}") for k in range(count))
    ]
