"""Convex hulls in the plane, and the shortest way between two of them."""

import numpy as np

from perceptarium.arrays import Floats


def convex_hull(points: Floats) -> Floats:
    """The corners, anticlockwise. Points on one line give two corners, and equal points one."""
    places = np.unique(points, axis=0).tolist()
    if len(places) > 2:
        places = left_turns(places)[:-1] + left_turns(places[::-1])[:-1]
    return np.array(places).reshape(-1, 2)


def left_turns(places: list[list[float]]) -> list[list[float]]:
    """Half of the hull of sorted places (Andrew's monotone chain)."""
    chain: list[list[float]] = []
    for x, y in places:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append([x, y])
    return chain


def bridge(first: Floats, second: Floats) -> Floats:
    """The nearest pair of places, one on each of two hulls that do not meet."""
    pairs = corner_to_edge(first, second), corner_to_edge(second, first)[::-1]
    return min(pairs, key=lambda pair: float(np.hypot(*(pair[1] - pair[0]))))


def corner_to_edge(corners: Floats, hull: Floats) -> Floats:
    """The corner that is nearest to the hull's outline, and the place that it is nearest to."""
    edges = np.roll(hull, -1, axis=0) - hull
    offsets = corners[:, None] - hull  # (corners, edges, 2)
    squares = (edges**2).sum(axis=1)
    along = np.clip((offsets * edges).sum(axis=2) / np.where(squares > 0, squares, 1), 0, 1)
    feet = hull + along[..., None] * edges
    distances = np.linalg.norm(corners[:, None] - feet, axis=2)
    corner, edge = divmod(int(distances.argmin()), len(hull))
    return np.array([corners[corner], feet[corner, edge]])
