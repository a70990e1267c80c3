"""Each group measures each feature with its own unit and its own zero."""

import numpy as np
from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World, noisy_winner


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    merit = rng.random((size, len(weights)))
    utility = merit @ weights
    labels = noisy_winner(rng, utility, noise)
    unit = np.exp(rng.normal(0, 0.8, len(weights)))
    return merit * unit + rng.uniform(0, 2, len(weights)), utility, labels


WORLD = World(draw)
