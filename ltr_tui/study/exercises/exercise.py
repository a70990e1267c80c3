"""What every exercise gives: data, one number to find, the slips it can name, a solution."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

import numpy as np

from ltr_tui.content.text import Translator
from ltr_tui.ranking.groups import Floats, Groups

Rows = list[list[str]]
"""A table: a header row, then rows that each start with their name."""

EXACT = 1e-6


class Exercise(ABC):
    """Its numbers are drawn by `__init__(rng)` and know no language."""

    decimals: ClassVar[int] = 2
    tolerance: ClassVar[float] = 0.0099
    """Enough for a last digit that was cut instead of rounded."""
    is_share: ClassVar[bool] = False
    """Whether 75 can only mean 75%."""

    answer: float
    slips: dict[str, float]
    """Where each mistake leads, the most typical first."""

    @abstractmethod
    def prompt(self, t: Translator) -> str: ...

    @abstractmethod
    def table(self, t: Translator) -> Rows: ...

    @abstractmethod
    def solution(self, t: Translator) -> list[str]:
        """One step a line."""

    @property
    def is_telling(self) -> bool:
        """Whether the typical slip can be told from the answer and from every other slip."""
        typical, *others = self.slips.values()
        return all(abs(typical - value) > 3 * self.tolerance for value in (self.answer, *others))

    def accepts(self, value: float) -> bool:
        return self._distance(value, self.answer) <= self.tolerance

    def slip(self, value: float) -> str | None:
        """The mistake that explains a wrong answer, if one does."""
        nearest = min(self.slips, key=lambda name: self._distance(value, self.slips[name]))
        explains = self._distance(value, self.slips[nearest]) <= self.tolerance
        return nearest if explains and not self.accepts(value) else None

    def _distance(self, value: float, target: float) -> float:
        readings = (value, value / 100) if self.is_share and value > 1 else (value,)
        return min(abs(reading - target) for reading in readings)


def groups_of(*labels: Sequence[float]) -> Groups:
    """Groups that have labels and no features."""
    flat = np.concatenate(labels).astype(np.float64)
    return Groups(np.zeros((len(flat), 0)), flat, np.array([len(each) for each in labels]))


def as_listed(groups: Groups) -> Floats:
    """Scores that rank each group in the order of its rows."""
    return -groups.place_in_group.astype(np.float64)


def cells(name: str, values: Iterable[float], t: Translator, decimals: int = 0) -> list[str]:
    return [name, *(t.number(value, decimals) for value in values)]


def ranks_row(count: int, t: Translator) -> list[str]:
    return cells(t("exercise.row.rank"), range(1, count + 1), t)
