"""The first feature decides whether the second or the third counts."""

import numpy as np
from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World, noisy_winner


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    switched = np.where(features[:, 0] > 0.5, features[:, 1], features[:, 2])
    utility = switched * weights[:3].sum() + features[:, 3:] @ weights[3:]
    return features, utility, noisy_winner(rng, utility, noise)


WORLD = World(draw, (0.0, 0.40, 0.40, 0.10, 0.10), special=3, linear=False)
