"""The optimiser's memory, to and from the compact form that a state carries."""

import base64

import numpy as np

from perceptarium.arrays import Floats
from perceptarium.errors import InvalidInputError
from perceptarium.experiment import Training
from perceptarium.fast.matrices import aligned_zeros
from perceptarium.network.layers import Network, unit_rows
from perceptarium.state import Memory


def parts_in_use(net: Network, memory: Floats, training: Training) -> list[Floats]:
    """Plain SGD remembers nothing, momentum one number for each weight, and Adam two."""
    count = 2 if training.optimizer == "adam" else int(training.momentum > 0)
    return [part for numbers in memory[:count] for part in unit_rows(net, numbers)]


def save_memory(net: Network, memory: Floats, training: Training, steps: int) -> Memory | None:
    parts = parts_in_use(net, memory, training)
    if not parts:
        return None
    values = base64.b64encode(np.concatenate(parts, axis=None, dtype="<f8").data).decode()
    return Memory(optimizer=training.optimizer, steps=steps, values=values)


def restore_memory(net: Network, saved: Memory | None, training: Training) -> tuple[Floats, int]:
    """The (2, weights) memory and its age in updates. Another optimiser's is left behind."""
    memory = aligned_zeros(2 * len(net.weights)).reshape(2, -1)
    parts = parts_in_use(net, memory, training)
    if not parts or saved is None or saved.optimizer != training.optimizer:
        return memory, 0
    damaged = InvalidInputError("state.memory", "it is damaged or belongs to another network")
    try:
        values = np.frombuffer(base64.b64decode(saved.values, validate=True), dtype="<f8")
    except ValueError:
        raise damaged from None
    if len(values) != sum(part.size for part in parts) or not np.isfinite(values).all():
        raise damaged
    for part in parts:
        part[:], values = values[: part.size].reshape(part.shape), values[part.size :]
    if (memory[1] < 0).any():
        raise damaged
    return memory, saved.steps
