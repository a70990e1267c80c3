"""Grades 0 to 4 on a sweet spot. Each group's judge adds a leniency, which a feature mirrors."""

import numpy as np
from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.sweet_spot import peaked
from ltr_tui.worlds.world import Drawn, World


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    utility = peaked(features) @ weights
    leniency = rng.random()
    features[:, 1] = np.clip(leniency + rng.normal(0, 0.1, size), 0, 1)
    opinion = 2 + 5 * (utility + rng.normal(0, noise, size) - 0.5) + 3 * (leniency - 0.5)
    return features, utility, np.clip(opinion.round(), 0, 4)


WORLD = World(
    draw, (0.45, 0.0, 0.30, 0.10, 0.15), candidates=12, special=2, merit=peaked, linear=False
)
