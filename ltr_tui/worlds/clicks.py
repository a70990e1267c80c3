"""An old ranker orders each list by the first feature, and readers seldom look far down."""

import numpy as np
from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    features = features[np.argsort(-features[:, 0])]
    utility = features @ weights
    liked = utility + rng.normal(0, noise, size) > 0.6
    seen = rng.random(size) < 1 / np.arange(1, size + 1) ** 1.5
    return features, utility, (liked & seen).astype(float)


WORLD = World(draw, (0.05, 0.45, 0.30, 0.10, 0.10), groups=3000, special=1, click_log=True)
