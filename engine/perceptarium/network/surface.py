"""The error of a network as two of its weights are swept over a grid."""

from perceptarium.arrays import Floats
from perceptarium.fast.compiler import compiled
from perceptarium.network.evaluation import Examples, mean_error
from perceptarium.network.layers import Network


@compiled
def sweep(
    net: Network,
    examples: Examples,
    across: int,
    up: int,
    steps: Floats,
    labels: Floats,
    out: Floats,
) -> None:
    """out[i, j] is the training error with weight `across` at steps[0, j] and `up` at steps[1, i].

    Given the points' labels, it is the number of mistakes instead.
    """
    w = net.weights
    kept = w[across], w[up]
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            w[across], w[up] = steps[0, j], steps[1, i]
            out[i, j] = mean_error(net, examples, examples.train)
            if len(labels):
                out[i, j] = 0
                for t in examples.train:
                    out[i, j] += examples.predicted[t] != labels[t]
    w[across], w[up] = kept
