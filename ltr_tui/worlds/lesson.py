"""Utility is a weighted sum of the features."""

from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World, noisy_winner


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    utility = features @ weights
    return features, utility, noisy_winner(rng, utility, noise)


WORLD = World(draw)
