"""A teacher's deck, and a clock that tests move by hand."""

import re
from datetime import timedelta
from pathlib import Path

from tests.support import NOW

_MANUAL = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
DECK = re.search(r"```toml\n(.*?)```", _MANUAL, re.DOTALL)[1]
"""The manual's own example."""


def write_deck(folder, *changes, name="deck.toml"):
    """`DECK` after each (old, new) replacement."""
    text = DECK
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def wrong_option(choice):
    return next(index for index, option in enumerate(choice.options) if not option.right)


def right_option(choice):
    return next(index for index, option in enumerate(choice.options) if option.right)


class Clock:
    def __init__(self):
        self.time = NOW

    def __call__(self):
        return self.time

    def skip(self, **duration):
        self.time += timedelta(**duration)
