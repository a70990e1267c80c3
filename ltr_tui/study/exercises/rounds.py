"""The round that early stopping keeps, decided by the rule that training itself follows."""

from itertools import accumulate
from random import Random

import numpy as np

from ltr_tui.content.text import Translator
from ltr_tui.ranking.boosting.shared import Recorder
from ltr_tui.ranking.groups import Floats
from ltr_tui.ranking.training import Job, Monitor, Settings
from ltr_tui.study.exercises.exercise import EXACT, Exercise, Rows, cells, groups_of

_ROUNDS = 10
_HUNDRED_DUELS = groups_of(*[[1, 0]] * 100)


def _scores_winning(duels: int) -> Floats:
    """Scores whose match@1 is `duels` out of 100."""
    return np.where(_HUNDRED_DUELS.group_of_row < duels, 1, -1) * _HUNDRED_DUELS.labels


class RoundToKeep(Exercise):
    decimals = 0
    tolerance = EXACT

    def __init__(self, rng: Random) -> None:
        self.patience = rng.randint(2, 3)
        start, turn = rng.randint(55, 65), rng.randint(3, 6)
        climb = [rng.randint(2, 4) for _ in range(_ROUNDS)]
        moves = [rng.randint(-1, 4) if n < turn else rng.randint(-2, 2) for n in range(_ROUNDS)]
        self.train = [start + total for total in accumulate(climb)]
        self.validation = [start - 3 + total for total in accumulate(moves)]
        settings = Settings(patience=self.patience)
        recorder = Recorder(Job(_HUNDRED_DUELS, settings, _HUNDRED_DUELS, Monitor()))
        for train, validation in zip(self.train, self.validation, strict=True):
            if not recorder.out_of_patience:
                recorder.record(_scores_winning(train), _scores_winning(validation))
        self.halt = len(recorder.history)
        self.answer = self.kept = recorder.kept(self.halt)
        self.slips = {
            "halting_round": self.halt,
            "later_peak": int(np.argmax(self.validation)) + 1,
            "training_peak": _ROUNDS,
            "first_dip": next((n for n in range(1, _ROUNDS) if moves[n] < 0), self.kept),
        }

    @property
    def is_telling(self) -> bool:
        """No round equals the record: libraries differ on whether that renews it."""
        record = self.validation[self.kept - 1]
        return super().is_telling and self.kept > 2 and self.validation.count(record) == 1

    def prompt(self, t: Translator) -> str:
        return t("exercise.stop.prompt", patience=self.patience)

    def table(self, t: Translator) -> Rows:
        return [
            cells(t("exercise.row.round"), range(1, _ROUNDS + 1), t),
            cells(t("exercise.row.train"), self.train, t),
            cells(t("exercise.row.validation"), self.validation, t),
        ]

    def solution(self, t: Translator) -> list[str]:
        waited = t.join([str(number) for number in range(self.kept + 1, self.halt + 1)])
        return [
            t("exercise.stop.record", round=self.kept, score=self.validation[self.kept - 1]),
            t("exercise.stop.halt", rounds=waited, round=self.halt),
            t("exercise.stop.keep", round=self.kept),
        ]
