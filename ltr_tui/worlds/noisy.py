"""The lesson's world with labels that are wrong about half the time."""

from dataclasses import replace

from ltr_tui.worlds import lesson

WORLD = replace(lesson.WORLD, noise=0.2)
