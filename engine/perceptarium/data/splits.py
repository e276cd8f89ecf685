"""Which points are held out for testing."""

import numpy as np

from perceptarium.arrays import Flags, Integers


def held_out(groups: Integers, fraction: float, seed: int) -> Flags:
    """Hold out one random point from each run of 1 / fraction points of a group.

    With the classes as groups this is a stratified split. A point's fate depends only on the
    points before it, so adding more never reshuffles it. A group's first point always trains.
    """
    test = np.zeros(len(groups), dtype=bool)
    for group in np.unique(groups) if fraction * len(groups) > 1e-9 else ():
        members = np.flatnonzero(groups == group)
        runs = int(len(members) * fraction) + 1
        edges = np.ceil(np.arange(runs + 1) / fraction - 1e-9).astype(np.int64)
        edges[0] = 1
        chance = np.random.default_rng([seed, int(group), 1]).random(runs)
        chosen = edges[:-1] + (chance * np.diff(edges)).astype(np.int64)
        test[members[chosen[chosen < len(members)]]] = True
    return test
