"""Each hidden unit's function z = g(a), beside its derivative written in terms of z."""

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined
from perceptarium.fast.exponential import exp_fraction

SIGMOID, TANH, RELU, LEAKY_RELU, LINEAR, STEP = range(6)
ACTIVATIONS = {
    "sigmoid": SIGMOID,
    "tanh": TANH,
    "relu": RELU,
    "leaky_relu": LEAKY_RELU,
    "linear": LINEAR,
    "step": STEP,
}
LEAK = 0.01


@inlined
def sigmoid(a: float) -> float:
    """1 / (1 + e⁻ᵃ), where e⁻ᵃ = p / q"""
    p, q = exp_fraction(-a)
    return q / (q + p)


@inlined
def tanh(a: float) -> float:
    """(e²ᵃ − 1) / (e²ᵃ + 1), where e²ᵃ = p / q"""
    p, q = exp_fraction(2 * a)
    return (p - q) / (p + q)


@inlined
def step(a: float) -> float:
    return 1.0 if a > 0 else 0.0


@inlined
def activate(kind: int, units: Floats) -> None:
    """Replace each weighted sum a by g(a)."""
    if kind == SIGMOID:
        for i in range(len(units)):
            units[i] = sigmoid(units[i])
    elif kind == TANH:
        for i in range(len(units)):
            units[i] = tanh(units[i])
    elif kind == STEP:
        for i in range(len(units)):
            units[i] = step(units[i])
    elif kind != LINEAR:
        for i in range(len(units)):
            units[i] *= ramp_slope(kind, units[i])


@inlined
def ramp_slope(kind: int, z: float) -> float:
    """g′ of the plain or the leaky ReLU."""
    leak = LEAK if kind == LEAKY_RELU else 0.0
    return 1.0 if z > 0 else leak


@inlined
def multiply_by_slope(kind: int, z: Floats, sums: Floats) -> None:
    """Multiply each sum by g′(a), given z = g(a)."""
    if kind == SIGMOID:
        for h in range(len(z)):
            sums[h] *= z[h] * (1 - z[h])
    elif kind == TANH:
        for h in range(len(z)):
            sums[h] *= 1 - z[h] * z[h]
    elif kind == STEP:
        sums[:] = 0.0
    elif kind != LINEAR:
        for h in range(len(z)):
            sums[h] *= ramp_slope(kind, z[h])
