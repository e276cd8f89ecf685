"""The exercises, in teaching order. Each module draws one kind of problem."""

from perceptarium_app.exercises.kinds import (
    backpropagation,
    boundary,
    concepts,
    forward,
    gate,
    hopfield,
    neighbours,
    one_update,
    perceptron,
    region,
    separable,
    softmax,
    steps,
)
from perceptarium_app.exercises.problem import Exercise

EXERCISES = {
    entry[0]: Exercise(*entry)
    for entry in (
        ("boundary", "A boundary from weights", "linear-discriminant", boundary.draw),
        ("perceptron", "Perceptron updates", "perceptron-rule", perceptron.draw),
        ("gate", "Weights for a gate", "logic-gates", gate.draw),
        ("separable", "Is it separable?", "separability", separable.draw),
        ("sigmoid-slope", "The sigmoid’s derivative", "activations", concepts.draw_slope),
        ("step-or-sigmoid", "Step against sigmoid", "activations", concepts.draw_swap),
        ("lms", "An LMS update", "lms-regression", one_update.draw_lms),
        ("logistic", "A logistic update", "logistic-regression", one_update.draw_logistic),
        ("softmax", "Softmax", "multiclass", softmax.draw),
        ("neighbours", "Histogram and k-NN", "nonparametric", neighbours.draw),
        ("region", "A network for a region", "region-builder", region.draw),
        ("forward", "A forward pass", "xor-network", forward.draw),
        ("backpropagation", "A backpropagation update", "backpropagation", backpropagation.draw),
        ("momentum", "Steps with momentum", "momentum", steps.draw_momentum),
        ("adaptive-rate", "An adaptive rate", "adaptive-rate", steps.draw_adaptive),
        ("hopfield", "A Hopfield update", "hopfield", hopfield.draw),
    )
}
