"""The training loop, for gradient descent and for the perceptron's rule alike.

With a threshold output, the update −η δ x is the perceptron's correction η (r − y) x.
"""

from typing import NamedTuple

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled, inlined
from perceptarium.fast.shuffle import shuffle
from perceptarium.network.evaluation import Examples, mean_error
from perceptarium.network.layers import BLOCK, Network, per_unit
from perceptarium.network.optimizers import Rule, adam, adapted_rate, add_penalty, descend
from perceptarium.network.outputs import THRESHOLD, is_mistake
from perceptarium.network.passes import backward, forward


class Progress(NamedTuple):
    epoch: int
    position: int  # samples of this epoch already used
    updates: int
    steps: int  # updates since the optimiser's memory was empty
    corrections: int
    last_correction: int  # the epoch that it fell in, counted from 1
    rate: float
    checked_error: float  # the training error when the rate was last adapted


@inlined
def add_gradient(net: Network, examples: Examples, batch: Integers) -> int:
    """Sum ∂E/∂w over a batch. Returns how many of its points a perceptron got wrong."""
    mistakes = 0
    for start in range(0, len(batch), BLOCK):
        block = batch[start : start + BLOCK]
        forward(net, examples.inputs, block)
        backward(net, examples.targets, block)
        if net.output == THRESHOLD:
            y = per_unit(net, net.values, net.depth + 1, len(block))
            for t in range(len(block)):
                mistakes += int(is_mistake(y[t], examples.targets[block[t]]))
    return mistakes


@compiled
def run_updates(
    net: Network,
    rule: Rule,
    examples: Examples,
    order: Integers,
    memory: Floats,
    progress: Progress,
    count: int,
) -> tuple[Progress, bool]:
    """Make `count` updates; a perceptron stops early after a pass with no correction.

    Returns the progress, and False if the next update after it sent a weight out of range.
    """
    epoch, position, updates, steps, corrections, last_correction, eta, checked_error = progress
    sound = True
    for done in range(count):
        if rule.shuffle and (position == 0 or done == 0):
            shuffle(examples.train, order, rule.seed, epoch)
        batch = order[position : position + rule.batch_size]
        mistakes = add_gradient(net, examples, batch)

        share = 1 / len(batch) if rule.mean else 1.0
        if rule.l1 > 0 or rule.l2 > 0:
            add_penalty(net, rule.l1 / share, rule.l2 / share)
        if rule.adam:
            sound = adam(net, share, eta, steps + 1, memory[0], memory[1])
        else:
            sound = descend(net, share, eta, rule.momentum, memory[0])
        if not sound:
            break

        updates, steps, position = updates + 1, steps + 1, position + len(batch)
        if mistakes:
            corrections, last_correction = corrections + mistakes, epoch + 1
        if position == len(order):
            epoch, position = epoch + 1, 0
            if rule.adapt_every and epoch % rule.adapt_every == 0:
                error = mean_error(net, examples, examples.train)
                eta, checked_error = adapted_rate(rule, eta, error, checked_error), error
            if net.output == THRESHOLD and last_correction < epoch:
                break
    return (
        Progress(epoch, position, updates, steps, corrections, last_correction, eta, checked_error),
        sound,
    )
