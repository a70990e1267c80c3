"""A sweet spot under heavy noise, which long boosting learns by heart."""

from dataclasses import replace

from ltr_tui.worlds import sweet_spot

WORLD = replace(sweet_spot.WORLD, groups=600, noise=0.2)
