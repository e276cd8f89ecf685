"""The training loop, for gradient descent and for the perceptron's rule alike.

With a threshold output, the update −η δ x is the perceptron's correction η (r − y) x.
"""

from typing import NamedTuple

from perceptarium.arrays import Floats, Integers
from perceptarium.fast.compiler import compiled, inlined
from perceptarium.fast.matrices import largest_size
from perceptarium.fast.shuffle import shuffle
from perceptarium.limits import LARGEST_NUMBER
from perceptarium.network.evaluation import Examples, mean_error
from perceptarium.network.layers import BLOCK, Network, per_unit
from perceptarium.network.optimizers import Rule, adam, adapted_rate, add_penalty, descend
from perceptarium.network.outputs import THRESHOLD, is_mistake
from perceptarium.network.passes import backward, forward
from perceptarium.network.recurrence import add_gradient_through_time, fill_context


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
def add_gradient(
    net: Network, examples: Examples, batch: Integers, scale: float, total: Floats
) -> int:
    """Add `scale` times a batch's ∂E/∂w to `total`. Returns a perceptron's mistakes in it."""
    mistakes = 0
    for start in range(0, len(batch), BLOCK):
        block = batch[start : start + BLOCK]
        forward(net, examples.inputs, block)
        backward(net, examples.targets, block, scale, total)
        if net.output == THRESHOLD:
            y = per_unit(net, net.values, net.depth + 1, len(block))
            for t in range(len(block)):
                mistakes += int(is_mistake(y[t], examples.targets[block[t]]))
    return mistakes


@inlined
def goes_straight_to_weights(net: Network, rule: Rule, points: int) -> bool:
    """Whether the backward pass can add Δw = −η ∂E/∂w itself, with no gradient kept.

    The batch must be one block, so that all of it sees the same weights. A full batch and a
    perceptron keep the gradient, because terms that cancel must do so exactly for them.
    """
    plain = not rule.adam and rule.momentum == rule.l1 == rule.l2 == 0 and rule.length == 1
    return plain and rule.batch_size <= min(BLOCK, points - 1) and net.output != THRESHOLD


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
    direct = goes_straight_to_weights(net, rule, len(order))
    samples = examples.train[:: rule.length]  # a sequence is named by its first row
    for done in range(count):
        if rule.shuffle and (position == 0 or done == 0):
            shuffle(samples, order, rule.seed, epoch)
        batch = order[position : position + rule.batch_size]
        share = 1 / (len(batch) * rule.length) if rule.mean else 1.0
        scale, total = (-eta * share, net.weights) if direct else (1.0, net.gradient)
        mistakes = 0
        if rule.length == 1:
            mistakes = add_gradient(net, examples, batch, scale, total)
        else:
            add_gradient_through_time(net, examples.inputs, examples.targets, batch, rule.length)

        if rule.l1 > 0 or rule.l2 > 0:
            add_penalty(net, rule.l1 / share, rule.l2 / share)
        if direct:
            sound = largest_size(net.weights) <= LARGEST_NUMBER
        elif rule.adam:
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
                if rule.length > 1:
                    fill_context(net, examples.inputs, order, rule.length)
                error = mean_error(net, examples, examples.train)
                eta, checked_error = adapted_rate(rule, eta, error, checked_error), error
            if net.output == THRESHOLD and last_correction < epoch:
                break
    return (
        Progress(epoch, position, updates, steps, corrections, last_correction, eta, checked_error),
        sound,
    )
