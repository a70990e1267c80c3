"""The lesson's world with fifteen useless features and very few groups."""

from dataclasses import replace

from ltr_tui.worlds import lesson

WORLD = replace(lesson.WORLD, weights=lesson.WORLD.weights + (0.0,) * 15, groups=30, noise=0.1)
