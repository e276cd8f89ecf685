"""Descent on one weight, with momentum or with an adaptive rate."""

from typing import Any

import perceptarium
from perceptarium_app.exercises.dice import Dice
from perceptarium_app.exercises.engine_calls import (
    by_hand,
)
from perceptarium_app.exercises.problem import (
    Answers,
    Box,
    Opening,
    Problem,
)
from perceptarium_app.exercises.writing import (
    n,
    plain,
    product,
)


def bowl(dice: Dice, **training: Any) -> tuple[int, int, Opening, str]:
    """E = ½(r − w)². To the engine, w is the bias of a unit whose one input is 0."""
    r = dice.pick([1, 2, 3, 4, 5])
    w = r + dice.pick([-5, -4, -2, 2, 4, 5])
    experiment = by_hand([[0]], [r], {"weights": [[[w, 0]]]}, "regression", **training)
    words = f"One weight has the error $E = ({r} - w)^2 / 2$, and starts at $w = {n(w)}$."
    return r, w, Opening(experiment, [(-1, 1), (r - 8, r + 8)]), words


def draw_momentum(dice: Dice) -> Problem:
    eta, alpha = dice.pick([0.1, 0.2, 0.4, 0.5]), dice.pick([0.5, 0.6, 0.8, 0.9])
    r, start, opening, words = bowl(dice, learning_rate=eta, momentum=alpha)
    frames = perceptarium.train(opening.experiment, updates=3, frames=3).frames
    w = [start, *(frame.weights[0][0][0] for frame in frames)]
    changes = [0, *(w[t + 1] - w[t] for t in range(3))]

    def attempt(rate: float, carried: float) -> Answers:
        now, change, answers = float(start), 0.0, {}
        for t in (1, 2, 3):
            change = rate * (r - now) + carried * change
            answers[f"w{t}"] = now = now + change
        return answers

    return Problem(
        given={"r": r, "w": start, "eta": eta, "alpha": alpha},
        question=[
            rf"{words} Make three steps of gradient descent with $\eta = {eta}$ and the momentum "
            rf"$\alpha = {alpha}$. Use $\Delta w^t = -\eta \, dE/dw + \alpha \Delta w^{{t-1}}$, "
            r"and $\Delta w^0 = 0$."
        ],
        boxes=[Box(f"w{t}", f"$w$ after step {t}", w[t]) for t in (1, 2, 3)],
        slips={
            "eta": attempt(1, alpha),
            "sign": attempt(-eta, alpha),
            "no_momentum": attempt(eta, 0),
            "damped": attempt(eta * (1 - alpha), alpha),
        },
        solution=[
            f"The slope is $dE/dw = w - {r}$, so each step is "
            rf"$\eta ({r} - w)$ plus $\alpha$ times the step before.",
            *(
                rf"Step {t + 1}: $\Delta w = {product(eta, r - w[t])} + "
                f"{product(alpha, changes[t])} = {n(changes[t + 1])}$, so $w = {n(w[t + 1])}$."
                for t in range(3)
            ),
        ],
        opening=opening,
    )


def draw_adaptive(dice: Dice) -> Problem:
    # Above η = 2 a step overshoots so far that the error rises, so each sheet has a rise and a cut.
    eta, a = dice.pick([(1.5, 1), (1.5, 0.7), (1.6, 0.9), (1.8, 0.7), (2.5, 0.1), (2.5, 0.2)])
    b = dice.pick([0.4, 0.6, 0.8])
    rule = {"every": 1, "increase": a, "decrease": b}
    r, start, opening, words = bowl(dice, learning_rate=eta, adaptive=rule)
    w, rates = [float(start)], [eta]
    for epochs in (1, 2):
        state = perceptarium.train(opening.experiment, epochs=epochs, frames=0).state
        assert state.rate is not None
        w.append(state.weights[0][0][0])
        rates.append(state.rate.current)
    errors = [(r - w_t) ** 2 / 2 for w_t in w]

    def attempt(slip: str) -> Answers:
        now, rate = float(start), eta
        answers: dict[str, float] = {}
        for t in (1, 2):
            before, now = now, now + (-rate if slip == "sign" else rate) * (r - now)
            cut = {"subtracted": rate - b, "kept_share": b * rate}.get(slip, (1 - b) * rate)
            rate = rate + a if abs(r - now) < abs(r - before) else cut
            answers |= {f"w{t}": now, f"eta{t}": rate}
        return answers

    return Problem(
        given={"r": r, "w": start, "eta": eta, "a": a, "b": b},
        question=[
            rf"{words} Make two steps of gradient descent, from $\eta = {eta}$. After each "
            rf"step the rate adapts: $\Delta \eta = {{+a}}$ if the error fell, and "
            rf"$\Delta \eta = {{-b}} \eta$ if not, with $a = {a}$ and $b = {b}$. No step is undone."
        ],
        boxes=[
            Box(f"{name}{t}", f"${symbol}$ after step {t}", values[t])
            for t in (1, 2)
            for name, symbol, values in (("w", "w", w), ("eta", r"\eta", rates))
        ],
        slips={slip: attempt(slip) for slip in ("sign", "subtracted", "kept_share")},
        solution=[
            rf"The slope is $dE/dw = w - {r}$, so each step is $\eta ({r} - w)$.",
            *(
                f"Step {t + 1}: $w = {n(w[t])} + {product(rates[t], r - w[t])} = {n(w[t + 1])}$. "
                f"The error goes from {plain(errors[t])} to {plain(errors[t + 1])}. "
                + (
                    rf"It fell, so $\eta = {n(rates[t])} + {a} = {n(rates[t + 1])}$."
                    if errors[t + 1] < errors[t]
                    else rf"It rose, so $\eta = (1 - {b}) \cdot {n(rates[t])} = {n(rates[t + 1])}$."
                )
                for t in (0, 1)
            ),
        ],
        opening=opening,
    )
