"""The output layer: from scores o to outputs y, the error E, and its derivative ∂E/∂o.

Matrices have a row for each sample, of which the first `count` columns are in use.
"""

import math

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined
from perceptarium.fast.exponential import exp
from perceptarium.network.activations import sigmoid, step

IDENTITY, LOGISTIC, SOFTMAX, THRESHOLD = range(4)
SQUARED, CROSS_ENTROPY, MISTAKES = range(3)
LOSSES = {"squared": SQUARED, "cross_entropy": CROSS_ENTROPY}


@inlined
def largest(o: Floats, count: int) -> int:
    best = 0
    for i in range(1, count):
        if o[i] > o[best]:
            best = i
    return best


@inlined
def chosen_class(o: Floats, count: int) -> int:
    """Class 1 if a lone score is positive; otherwise the class with the largest score."""
    return int(o[0] > 0) if count == 1 else largest(o, count)


@inlined
def respond(output: int, o: Floats, y: Floats, count: int) -> None:
    """Fill y from the scores o."""
    for t in range(len(o)):
        if output == LOGISTIC:
            y[t, 0] = sigmoid(o[t, 0])
        elif output == SOFTMAX:
            # y_i = exp o_i / Σ_k exp o_k, which no common shift of the scores changes
            top, total = o[t, largest(o[t], count)], 0.0
            for i in range(count):
                y[t, i] = exp(o[t, i] - top)
                total += y[t, i]
            for i in range(count):
                y[t, i] /= total
        else:
            for i in range(count):
                y[t, i] = step(o[t, i]) if output == THRESHOLD else o[t, i]


@inlined
def is_mistake(y: Floats, r: Floats) -> bool:
    wrong = False
    for i in range(len(r)):
        wrong |= y[i] != r[i]
    return wrong


@inlined
def sample_error(output: int, loss: int, o: Floats, y: Floats, r: Floats, unit: Floats) -> float:
    """E for one sample. Cross-entropy comes from the scores, since log y fails once y is 0.

    `unit` puts each squared error back in the units that the target had before scaling.
    """
    if loss == MISTAKES:
        return 1.0 if is_mistake(y, r) else 0.0
    if loss == CROSS_ENTROPY and output == LOGISTIC:
        # −r log y − (1 − r) log(1 − y)
        return float(max(o[0], 0.0) - r[0] * o[0] + math.log1p(exp(-abs(o[0]))))
    error = 0.0
    if loss == CROSS_ENTROPY:
        # −Σ r_i log y_i, where log y_i = log y_top + o_i − o_top
        top = largest(o, len(r))
        for i in range(len(r)):
            error += r[i] * (o[top] - o[i])
        return error - math.log(y[top])
    for i in range(len(r)):
        error += 0.5 * (unit[i] * (r[i] - y[i])) ** 2
    return error


@inlined
def output_delta(output: int, loss: int, y: Floats, r: Floats, delta: Floats, scale: float) -> None:
    """δ = ∂E/∂o for one sample, times `scale`.

    It is y − r whenever the loss suits the output. The perceptron's rule uses the same δ,
    though with a threshold there is no gradient behind it.
    """
    for i in range(len(r)):
        delta[i] = scale * (y[i] - r[i])
    if loss == SQUARED and output == LOGISTIC:
        delta[0] *= y[0] * (1 - y[0])
    elif loss == SQUARED and output == SOFTMAX:
        # ∂y_k/∂o_i = y_k (1[i = k] − y_i)
        shared = 0.0
        for k in range(len(r)):
            shared += delta[k] * y[k]
        for i in range(len(r)):
            delta[i] = y[i] * (delta[i] - shared)
