"""Below a threshold on the first feature, nothing else can save a candidate."""

from numpy.random import Generator

from ltr_tui.ranking.groups import Floats
from ltr_tui.worlds.world import Drawn, World, noisy_winner


def draw(rng: Generator, weights: Floats, size: int, noise: float) -> Drawn:
    features = rng.random((size, len(weights)))
    utility = (features @ weights) * (features[:, 0] > 0.3)
    return features, utility, noisy_winner(rng, utility, noise)


WORLD = World(draw, (0.05, 0.45, 0.30, 0.10, 0.10), special=1, linear=False)
