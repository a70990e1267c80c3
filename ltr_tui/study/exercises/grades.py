"""DCG and NDCG of a graded list."""

from random import Random

import numpy as np

from ltr_tui.content.text import Translator
from ltr_tui.ranking.metrics import Ranking, discount, gain, ideal_dcg, mean
from ltr_tui.study.exercises.exercise import Exercise, Rows, as_listed, cells, groups_of, ranks_row


class GradedList(Exercise):
    """Five grades in ranked order, of which the first `k` count."""

    def __init__(self, rng: Random) -> None:
        self.k = rng.randint(3, 4)
        grades = [rng.randint(2, 3), rng.randint(1, 3), rng.randint(0, 2), rng.randint(0, 1), 0]
        self.groups = groups_of(rng.sample(grades, len(grades)))
        self.ranking = Ranking(self.groups, as_listed(self.groups))
        self.top = self.groups.labels[: self.k]
        self.ranks = np.arange(1, self.k + 1)
        self.dcg = mean(self.ranking.dcg(self.k))

    def table(self, t: Translator) -> Rows:
        labels = self.groups.labels
        return [ranks_row(len(labels), t), cells(t("exercise.row.grade"), labels, t)]

    def dcg_steps(self, t: Translator) -> list[str]:
        gains = t("exercise.separator").join(t.number(each) for each in gain(self.top))
        return [
            t("exercise.dcg.gains", k=self.k, gains=gains),
            t("exercise.dcg.weigh"),
            f"DCG@{self.k} = {self.discounted(self.top, t)} = {t.number(self.dcg, 2)}",
        ]

    def discounted(self, grades: np.ndarray, t: Translator) -> str:
        terms = zip(gain(grades), discount(self.ranks), strict=True)
        return " + ".join(f"{t.number(value)}×{t.number(weight, 3)}" for value, weight in terms)


class Dcg(GradedList):
    # Discounts rounded to two places move a DCG by a little over 0.01.
    tolerance = 0.0199

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        gains = gain(self.top)
        self.answer = self.dcg
        self.slips = {
            "linear_gain": float(self.top @ discount(self.ranks)),
            "natural_log": float(gains @ (1 / np.log(self.ranks + 1))),
            "decimal_log": float(gains @ (1 / np.log10(self.ranks + 1))),
            "over_rank": float(gains @ (1 / self.ranks)),
            "no_minus_one": float((gains + 1) @ discount(self.ranks)),
            "no_cut": mean(self.ranking.dcg()),
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.dcg.prompt", k=self.k)

    def solution(self, t: Translator) -> list[str]:
        return self.dcg_steps(t)


class Ndcg(GradedList):
    is_share = True

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.best = np.sort(self.groups.labels)[::-1][: self.k]
        self.ideal = mean(ideal_dcg(self.groups, self.k))
        self.answer = mean(self.ranking.ndcg(self.k))
        weights, gains, best_gains = discount(self.ranks), gain(self.top), gain(self.best)
        unshifted = 1 / np.log2(self.ranks).clip(min=1)
        self.slips = {
            "linear_gain": float(self.top @ weights / (self.best @ weights)),
            "unshifted_log": float(gains @ unshifted / (best_gains @ unshifted)),
            "over_rank": float(gains @ (1 / self.ranks) / (best_gains @ (1 / self.ranks))),
            "ideal_of_top": self.dcg / (mean(ideal_dcg(groups_of(self.top.tolist()))) or 1),
            "not_normalised": self.dcg,
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.ndcg.prompt", k=self.k)

    def solution(self, t: Translator) -> list[str]:
        dcg, ideal = t.number(self.dcg, 2), t.number(self.ideal, 2)
        best = t("exercise.separator").join(t.number(grade) for grade in self.best)
        return [
            *self.dcg_steps(t),
            t("exercise.ndcg.best", k=self.k, grades=best),
            t("exercise.ndcg.ideal", terms=self.discounted(self.best, t), ideal=ideal),
            f"NDCG@{self.k} = {dcg} / {ideal} = {t.number(self.answer, 2)}",
        ]
