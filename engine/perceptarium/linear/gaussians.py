"""Gaussian class densities, fitted by maximum likelihood."""

from dataclasses import dataclass

import numpy as np

from perceptarium.arrays import Floats

# Below these, a spread is rounding error: beside the inputs' size, and beside the other spreads.
LEAST_DEVIATION = 1e-11
LEAST_EIGENVALUE = 1e-10


@dataclass(frozen=True)
class Gaussian:
    mean: Floats
    covariance: Floats

    def is_singular(self) -> bool:
        """Whether it is flat in some direction, whatever units the inputs are in."""
        deviations = np.sqrt(np.diag(self.covariance))
        if (deviations <= LEAST_DEVIATION * np.abs(self.mean) + 1e-100).any():
            return True
        correlation = self.covariance / np.outer(deviations, deviations)
        return bool(np.linalg.eigvalsh(correlation)[0] < LEAST_EIGENVALUE)

    def log_density(self, inputs: Floats) -> Floats:
        """log p(x) = −½ (x − m)ᵀ S⁻¹ (x − m) − ½ log |2πS|"""
        offsets = inputs - self.mean
        distances = np.einsum("tj,tj->t", offsets @ np.linalg.inv(self.covariance), offsets)
        log_p: Floats = -0.5 * (distances + np.linalg.slogdet(2 * np.pi * self.covariance)[1])
        return log_p

    def axes(self) -> Floats:
        """A row for each principal axis, one standard deviation long."""
        variances, directions = np.linalg.eigh(self.covariance)
        axes: Floats = (directions * np.sqrt(variances.clip(0))).T
        return axes


def fit_gaussians(groups: list[Floats], shared: bool) -> list[Gaussian]:
    """A shared covariance is the mean of the classes' own, weighted by their counts."""
    means = [group.mean(axis=0) for group in groups]
    covariances = [(x - m).T @ (x - m) / len(x) for x, m in zip(groups, means, strict=True)]
    if shared:
        pooled = np.average(covariances, axis=0, weights=[len(group) for group in groups])
        covariances = [pooled] * len(groups)
    return list(map(Gaussian, means, covariances))


def linear_weights(zero: Gaussian, one: Gaussian) -> Floats:
    """With a shared S, log p(x|C₁)/p(x|C₀) = w·x + w₀ᵒ. The bias comes first."""
    # w = S⁻¹(m₁ − m₀) and w₀ᵒ = −½ w·(m₁ + m₀)
    w = np.linalg.solve(one.covariance, one.mean - zero.mean)
    return np.array([-0.5 * w @ (one.mean + zero.mean), *w])
