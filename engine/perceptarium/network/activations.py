"""Each hidden unit's function z = g(a), beside its derivative written in terms of z."""

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import inlined
from perceptarium.fast.exponential import exp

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
    return 1 / (1 + exp(-a))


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
            units[i] = 1 - 2 / (1 + exp(2 * units[i]))
    elif kind == STEP:
        for i in range(len(units)):
            units[i] = step(units[i])
    elif kind != LINEAR:
        for i in range(len(units)):
            units[i] *= slope(kind, units[i])


@inlined
def slope(kind: int, z: float) -> float:
    """g′(a), given z = g(a)."""
    if kind == SIGMOID:
        return z * (1 - z)
    if kind == TANH:
        return 1 - z * z
    if kind == RELU:
        return step(z)
    if kind == LEAKY_RELU:
        return 1.0 if z > 0 else LEAK
    return 1.0 if kind == LINEAR else 0.0
