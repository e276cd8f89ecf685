"""Principal components that hold still enough to be animated.

Eigenvectors will not do as axes: their signs are arbitrary, and they trade places whenever two
eigenvalues cross. So only the space that they span is used. The axes in it stay as near as they
can to the previous frame's. Axes are the columns of a (units, count) matrix.
"""

import numpy as np

from perceptarium.arrays import Floats

# The share of the variance that the axes may miss, beyond what the best ones do, before they turn.
SLACK = 0.002


def orthonormal(matrix: Floats) -> Floats:
    """The nearest matrix whose columns have length 1 and are at right angles."""
    left, _, right = np.linalg.svd(matrix, full_matrices=False)
    nearest: Floats = left @ right
    return nearest


def scatter(centred: Floats) -> Floats:
    """The covariance of (units, points) values, as shares of their whole variance."""
    scaled = centred / (np.abs(centred).max() or 1)
    products: Floats = scaled @ scaled.T
    return products / (float(np.trace(products)) or 1.0)


def leading(shares: Floats, count: int) -> Floats:
    return np.linalg.eigh(shares).eigenvectors[:, : -count - 1 : -1]


def facing(shares: Floats, directions: Floats) -> Floats:
    """Axes that span the principal components, turned to point most nearly in these directions."""
    best = leading(shares, directions.shape[1])
    return best @ orthonormal(best.T @ directions)


def following(shares: Floats, previous: Floats) -> Floats:
    """The previous axes, tilted towards the principal components until only SLACK is missed."""
    best = leading(shares, previous.shape[1])
    # Pair off directions in the two spaces, so that each pair is a rotation in a plane of its own.
    into_best, cosines, turn = np.linalg.svd(best.T @ previous)
    inside = best @ into_best
    outside = previous @ turn.T - inside * cosines
    # A direction tilted out by θ misses variance in proportion to sin² θ.
    missed = np.trace(best.T @ shares @ best) - np.trace(previous.T @ shares @ previous)
    outside *= np.sqrt(SLACK / max(missed, SLACK))
    cosines = np.sqrt(np.maximum(0, 1 - (outside**2).sum(axis=0)))
    axes: Floats = (inside * cosines + outside) @ turn
    return axes
