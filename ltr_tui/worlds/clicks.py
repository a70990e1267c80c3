"""An old ranker orders each list by the first feature, and readers seldom look far down."""

import numpy as np
from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World


def clicks(rng: Generator, utility: Floats, noise: float) -> Floats:
    """A row is clicked if it is both seen and liked. The last axis is the order shown."""
    liked = utility + rng.normal(0, noise, utility.shape) > 0.6
    seen = rng.random(utility.shape) < 1 / np.arange(1, utility.shape[-1] + 1) ** 1.5
    return np.asarray(liked & seen, dtype=float)


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    features = features[np.argsort(-features[:, 0])]
    utility = features @ weights
    return features, utility, clicks(rng, utility, noise)


WORLD = World(draw, (0.05, 0.45, 0.30, 0.10, 0.10), groups=3000, special=1, click_log=True)
