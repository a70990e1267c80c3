"""A deck: questions and cards, by topic. The course and a teacher's file are the same type."""

import re
from pathlib import Path
from typing import NamedTuple

from ltr_tui.content.text import Translator

Text = dict[str, str]
"""By language."""

CODE = re.compile(r"`([^`\n]+)`")
"""Backticks around code: the only formatting that a deck has."""


class Option(NamedTuple):
    text: Text
    why: Text
    right: bool


class Question(NamedTuple):
    id: str
    topic: str
    text: Text
    options: tuple[Option, ...]
    level: str = ""
    """The level that offers it when it ends."""

    def sides(self, t: Translator) -> tuple[str, str]:
        """As a card. The options are sorted, since their order in the file may give one away."""
        options = sorted(f"· {t.choose(option.text)}" for option in self.options)
        right = next(option for option in self.options if option.right)
        front = "\n".join([t.choose(self.text), "", *options])
        return front, f"{t.choose(right.text)}\n\n{t.choose(right.why)}"


class Card(NamedTuple):
    id: str
    topic: str
    front: Text
    back: Text

    def sides(self, t: Translator) -> tuple[str, str]:
        return t.choose(self.front), t.choose(self.back)


class Deck(NamedTuple):
    key: str
    """Under which the save keeps its history."""
    title: Text
    topics: dict[str, Text]
    questions: tuple[Question, ...]
    cards: tuple[Card, ...]
    path: Path | None = None
    """None for the course."""

    @property
    def is_course(self) -> bool:
        return self.path is None

    def questions_on(self, topic: str) -> list[Question]:
        return [question for question in self.questions if question.topic == topic]
