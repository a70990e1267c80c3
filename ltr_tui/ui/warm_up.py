"""What loads in the background while the player reads the first screen."""

import gc
from importlib import import_module

_SCREENS = ("match.pick", "match.tune", "match.train", "study.hub", "lab.lab", "taste")


def warm_up() -> None:
    # Quick things first: they are what the next key is most likely to need.
    for screen in _SCREENS:
        import_module(f"ltr_tui.ui.screens.{screen}")
    import_module("ltr_tui.study.course").course_deck()
    import_module("ltr_tui.ranking.preload").preload()
    # None of this is garbage, and a collection that walked it would stall a key.
    gc.freeze()
    gc.set_threshold(20_000)
