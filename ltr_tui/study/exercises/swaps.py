"""The pairs of a group, what swapping one changes, and its lambda."""

from random import Random

import numpy as np

from ltr_tui.content.text import Translator
from ltr_tui.ranking.lambdas import lambdas
from ltr_tui.ranking.metrics import discount, gain, ideal_dcg, mean
from ltr_tui.ranking.pairs import pairs
from ltr_tui.study.exercises.exercise import EXACT, Exercise, Rows, cells, groups_of, ranks_row

_NAMES = "ABCDEFG"


class PairCount(Exercise):
    decimals = 0
    tolerance = EXACT

    def __init__(self, rng: Random) -> None:
        size = rng.randint(5, 7)
        labels = [0, 1, 2, *rng.choices(range(4), (4, 3, 2, 1), k=size - 3)]
        self.groups = groups = groups_of(rng.sample(labels, size))
        self.better = pairs(groups)[0]
        self.answer = len(self.better)
        self.slips = {
            "equal_labels": size * (size - 1) / 2,
            "both_ways": 2 * self.answer,
            "binary_pairs": len(pairs(groups.with_labels(groups.labels > 0))[0]),
            "winner_only": len(pairs(groups.with_labels(groups.is_top(groups.labels)))[0]),
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.pairs.prompt")

    def table(self, t: Translator) -> Rows:
        labels = self.groups.labels
        return [["", *_NAMES[: len(labels)]], cells(t("exercise.row.grade"), labels, t)]

    def solution(self, t: Translator) -> list[str]:
        labels = self.groups.labels
        grades, counts = np.unique(-labels[self.better], return_counts=True)
        steps = [
            t(
                "exercise.pairs.grade",
                grade=t.number(grade),
                holders=(labels == grade).sum(),
                lower=(labels < grade).sum(),
                pairs=count,
            )
            for grade, count in zip(-grades, counts, strict=True)
        ]
        terms = " + ".join(map(str, counts))
        return [*steps, t("exercise.pairs.total", terms=terms, total=self.answer)]


class OnePair(Exercise):
    """A list of four, best score first, and one of its pairs."""

    decimals = 3
    tolerance = 0.005
    """Enough for an answer rounded to two places."""

    def __init__(self, rng: Random) -> None:
        self.groups = groups_of(rng.sample([rng.randint(2, 3), rng.randint(1, 2), 0, 0], 4))
        self.scores = np.sort(rng.sample(range(25), 4))[::-1] / 10
        found = lambdas(self.groups, self.scores)
        pair = rng.randrange(len(found.better))
        self.better, self.worse = int(found.better[pair]), int(found.worse[pair])
        self.swap, self.doubt = float(found.swap[pair]), float(found.doubt[pair])
        self.pull = float(found.pull[pair])
        self.names = {"better": _NAMES[self.better], "worse": _NAMES[self.worse]}

    def table(self, t: Translator) -> Rows:
        grades = cells(t("exercise.row.grade"), self.groups.labels, t)
        return [["", *_NAMES[:4]], ranks_row(4, t), grades]


class SwapChange(OnePair):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.ideal = mean(ideal_dcg(self.groups))
        grades = self.groups.labels[[self.better, self.worse]]
        self.gains = gain(grades)
        self.discounts = discount(np.sort([self.better, self.worse]) + 1)
        self.answer = self.swap
        self.slips = {
            "linear_gain": self.swap * float(np.ptp(grades) / np.ptp(self.gains)),
            "natural_log": self.swap / float(np.log(2)),
            "decimal_log": self.swap / float(np.log10(2)),
            "not_normalised": self.swap * self.ideal,
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.swap.prompt", ideal=t.number(self.ideal, 2), **self.names)

    def solution(self, t: Translator) -> list[str]:
        gap, drop = t.number(float(np.ptp(self.gains))), t.number(float(np.ptp(self.discounts)), 3)
        gains = " − ".join(t.number(each) for each in self.gains)
        discounts = " − ".join(t.number(each, 3) for each in self.discounts)
        return [
            t("exercise.swap.gains", terms=gains, gap=gap),
            t("exercise.swap.discounts", terms=discounts, gap=drop),
            f"|ΔNDCG| = {gap} × {drop} / {t.number(self.ideal, 2)} = {t.number(self.swap, 3)}",
        ]


class PairLambda(OnePair):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.answer = self.pull
        self.slips = {
            "reversed_gap": self.swap * (1 - self.doubt),
            "no_swap": self.doubt,
            "no_doubt": self.swap,
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.lambda.prompt", swap=t.number(self.swap, 3), **self.names)

    def table(self, t: Translator) -> Rows:
        names, _, grades = super().table(t)
        return [names, grades, cells(t("exercise.row.score"), self.scores, t, 1)]

    def solution(self, t: Translator) -> list[str]:
        ahead, behind = self.scores[[self.better, self.worse]]
        gap, doubt = t.number(ahead - behind, 1).replace("-", "−"), t.number(self.doubt, 3)
        terms = f"{t.number(ahead, 1)} − {t.number(behind, 1)}"
        return [
            t("exercise.lambda.gap", terms=terms, gap=gap, **self.names),
            t("exercise.lambda.doubt", gap=gap, doubt=doubt),
            f"λ = {t.number(self.swap, 3)} × {doubt} = {t.number(self.pull, 3)}",
            t("exercise.lambda.effect", **self.names),
        ]
