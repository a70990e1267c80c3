"""Simulators that yield groups and their hidden truth. Each is a module with a `WORLD`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltr_tui.worlds.world import World

WORLDS = (
    "lesson",
    "noisy",
    "decoys",
    "scales",
    "offsets",
    "sweet-spot",
    "veto",
    "switch",
    "overfit",
    "judges",
    "clicks",
)


def load_world(name: str) -> "World":
    found: World = import_module(f"{__name__}.{name.replace('-', '_')}").WORLD
    return found
