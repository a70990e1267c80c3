"""Argument types that several commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable

from ltr_tui.content.text import Translator

MAX_SEED = 2**31 - 1


def whole_number(t: Translator, low: int = 0, high: int = MAX_SEED) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise ArgumentTypeError(t("cli.whole_number", text=text, low=low, high=high))
        return int(text)

    return parse
