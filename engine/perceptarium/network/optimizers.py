"""From a gradient to a change of the weights: penalties, momentum, Adam, the adaptive rate."""

import math
from typing import NamedTuple

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined
from perceptarium.fast.exponential import exp
from perceptarium.limits import LARGEST_NUMBER
from perceptarium.network.layers import FIRST_WEIGHT, WIDTH, Network

BETA1, BETA2, EPSILON = 0.9, 0.999, 1e-8
LOG_BETA1, LOG_BETA2 = math.log(BETA1), math.log(BETA2)


class Rule(NamedTuple):
    """The training settings, as plain numbers for the kernels."""

    adam: bool
    momentum: float
    l1: float
    l2: float
    batch_size: int
    mean: bool
    shuffle: bool
    seed: int
    adapt_every: int  # τ, or 0 for a fixed rate
    increase: float
    decrease: float
    length: int = 1  # steps in each sample; more than 1 is a recurrent network's sequence


@inlined
def settled(memory: float) -> float:
    """Zero in place of a vanishing number, which would decay into slow subnormals."""
    return 0.0 if abs(memory) < 1e-200 else memory


@inlined
def add_penalty(net: Network, l1: float, l2: float) -> None:
    """Add the derivative of λ₁ Σ|w| + ½ λ₂ Σw² to the gradient. Biases go free."""
    for layer in range(1, net.depth + 1):
        start = net.table[layer, FIRST_WEIGHT] + net.table[layer, WIDTH]
        end = net.table[layer + 1, FIRST_WEIGHT]
        w, gradient = net.weights[start:end], net.gradient[start:end]
        for i in range(len(w)):
            gradient[i] += l1 * (int(w[i] > 0) - int(w[i] < 0)) + l2 * settled(w[i])


@inlined
def descend(net: Network, share: float, eta: float, alpha: float, change: Floats) -> bool:
    """Δw = −η ∂E/∂w + α Δw_previous. Says whether the weights are still in range."""
    w, gradient = net.weights, net.gradient
    sound = True
    for i in range(len(w)):
        change[i] = alpha * settled(change[i]) - eta * share * gradient[i]
        w[i] += change[i]
        gradient[i] = 0.0
        sound &= abs(w[i]) <= LARGEST_NUMBER
    return sound


@inlined
def adam(net: Network, share: float, eta: float, t: int, m: Floats, v: Floats) -> bool:
    """Δw = −η m̂ / (√v̂ + ε), from running means m of the gradient and v of its square."""
    w, gradient = net.weights, net.gradient
    unbias_m, unbias_v = 1 / (1 - exp(t * LOG_BETA1)), 1 / (1 - exp(t * LOG_BETA2))
    sound = True
    for i in range(len(w)):
        g = share * gradient[i]
        m[i] = BETA1 * settled(m[i]) + (1 - BETA1) * g
        v[i] = BETA2 * settled(v[i]) + (1 - BETA2) * g * g
        w[i] -= eta * unbias_m * m[i] / (math.sqrt(unbias_v * v[i]) + EPSILON)
        gradient[i] = 0.0
        sound &= (abs(w[i]) <= LARGEST_NUMBER) & (v[i] < math.inf)
    return sound


@inlined
def adapted_rate(rule: Rule, eta: float, error: float, earlier_error: float) -> float:
    """η + a if the training error fell, and (1 − b) η if it did not."""
    return eta + rule.increase if error < earlier_error else (1 - rule.decrease) * eta
