"""Loads the slow libraries ahead of their first use."""

from contextlib import suppress
from importlib import import_module

from ltr_tui.ranking.boosting.shared import load
from ltr_tui.ranking.rankers import RANKERS
from ltr_tui.ranking.training import EngineMissing


def preload() -> None:
    for ranker in RANKERS:
        import_module(f"ltr_tui.ranking.rankers.{ranker}")
    with suppress(EngineMissing):
        load("lightgbm")
