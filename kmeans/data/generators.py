"""Made-up points. Each generator takes a Recipe and returns the points and their true groups.

Links name these points forever, so they come from RandomState, whose streams NumPy has frozen.
Draws are made row by row: raising N adds points and keeps the ones already there.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState
from numpy.typing import ArrayLike, NDArray

Generated = tuple[NDArray[np.float64], NDArray[np.intp] | None]


@dataclass(frozen=True)
class Recipe:
    n: int
    seed: int = 0
    blobs: int = 5
    spread: float = 1.0

    def stream(self, purpose: int) -> RandomState:
        return RandomState([self.seed, purpose])

    def noise(self, dimensions: int = 2) -> NDArray[np.float64]:
        return self.stream(0).standard_normal((self.n, dimensions))

    def fractions(self, dimensions: int) -> NDArray[np.float64]:
        return self.stream(1).random_sample((self.n, dimensions))

    def dealt(self, groups: int) -> NDArray[np.intp]:
        """Groups of equal size in random order: each round of points holds every group once."""
        rounds = self.stream(3).random_sample((-(-self.n // groups), groups))
        return rounds.argsort(axis=1).ravel()[: self.n]


def _gaussians(
    recipe: Recipe, means: ArrayLike, deviations: ArrayLike, groups: NDArray[np.intp] | None = None
) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    means = np.asarray(means, dtype=float)
    deviations = np.broadcast_to(deviations, means.shape)
    if groups is None:
        groups = recipe.dealt(len(means))
    return means[groups] + recipe.noise(means.shape[1]) * deviations[groups], groups


def textbook(recipe: Recipe) -> Generated:
    """The book's example is data seed 0, which is its RandomState(1)."""
    stream = RandomState(recipe.seed + 1)
    # The book interleaves its uniform and normal draws, so they cannot be drawn as arrays.
    uniform, normal = stream.random_sample, stream.standard_normal
    draws = np.array([(uniform(), normal(), normal()) for _point in range(recipe.n)])
    groups = np.searchsorted([0.4, 0.8], draws[:, 0], side="right")
    means = np.array([[-0.5, -0.5], [0.5, 1.0], [1.0, -0.5]])
    deviations = np.array([[0.7, 0.7], [0.8, 0.3], [0.3, 0.8]])
    return means[groups] + draws[:, 1:] * deviations[groups], groups


def uniform(recipe: Recipe) -> Generated:
    return np.floor(recipe.fractions(2) * 500), None


def blobs(recipe: Recipe) -> Generated:
    """Each blob takes the roomiest of a few random spots, so that blobs seldom coincide."""
    spots = recipe.stream(2).uniform(-10, 10, (recipe.blobs, 8, 2))
    means = spots[0, :1]
    for candidates in spots[1:]:
        room = np.linalg.norm(candidates[:, None] - means, axis=2).min(axis=1)
        means = np.vstack([means, candidates[room.argmax()]])
    return _gaussians(recipe, means, recipe.spread)


def grid(recipe: Recipe) -> Generated:
    return _gaussians(recipe, [(x, y) for y in (4, 0, -4) for x in (-4, 0, 4)], 0.5)


def rings(recipe: Recipe) -> Generated:
    groups = recipe.dealt(2)
    angles = 2 * np.pi * recipe.fractions(1)
    circle = np.hstack([np.cos(angles), np.sin(angles)])
    return circle * np.array([[1.0], [3.0]])[groups] + 0.12 * recipe.noise(), groups


def moons(recipe: Recipe) -> Generated:
    groups = recipe.dealt(2)
    angles = np.pi * recipe.fractions(1)
    arc = np.hstack([np.cos(angles), np.sin(angles)])
    return np.where(groups[:, None] == 0, arc, [1, 0.5] - arc) + 0.07 * recipe.noise(), groups


def cigars(recipe: Recipe) -> Generated:
    return _gaussians(recipe, [(0, 1), (0, -1)], (3, 0.25))


def unequal(recipe: Recipe) -> Generated:
    """One wide, crowded blob beside two small, tight ones."""
    groups = np.array([0, 0, 1, 0, 0, 0, 0, 2, 0, 0])[recipe.dealt(10)]
    return _gaussians(recipe, [(0, 0), (5, 1.2), (5, -1.2)], [[1.5], [0.3], [0.3]], groups)


def outlier(recipe: Recipe) -> Generated:
    """Two blobs, and a first point so far away that it outweighs the gap between them at any N."""
    points, groups = _gaussians(recipe, [(-2, 0), (2, 0)], 0.5)
    points[0] = (0, 2.5 * np.sqrt(recipe.n))
    return points, groups


def height_weight(recipe: Recipe) -> Generated:
    points, groups = _gaussians(recipe, [(128, 28), (162, 56), (178, 79)], [(7, 3), (5, 5), (5, 7)])
    taller_by = points[:, 0] - np.array([128, 162, 178])[groups]
    points[:, 1] += 0.4 * taller_by
    return points.round(1), groups


def meters(recipe: Recipe) -> Generated:
    """Two groups that differ in height alone; in meters, weight drowns that difference."""
    return _gaussians(recipe, [(1.6, 65), (1.8, 65)], (0.025, 10))


def millimeters(recipe: Recipe) -> Generated:
    points, groups = meters(recipe)
    return points * (1000, 1), groups


def customers(recipe: Recipe) -> Generated:
    means = [(8, 12), (12.5, 32), (18.5, 95), (21, 24)]
    points, groups = _gaussians(recipe, means, [(0.8, 3.5), (0.8, 8), (1.1, 14), (0.9, 7)])
    return points.clip((0, 1), (23.99, np.inf)).round(2), groups


def insects(recipe: Recipe) -> Generated:
    points, groups = _gaussians(recipe, [(62, 14, 2.6), (88, 16.5, 3.5)], (8, 1.0, 0.22))
    return points.round(2), groups
