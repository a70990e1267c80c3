"""match@1, MRR and average precision: where the relevant candidates stand."""

from random import Random

import numpy as np

from ltr_tui.content.text import Translator
from ltr_tui.ranking.metrics import Ranking, match_at_1, mean
from ltr_tui.study.exercises.exercise import Exercise, Rows, as_listed, groups_of, ranks_row


def _relevance(rng: Random, size: int, relevant: int) -> list[int]:
    return rng.sample([1] * relevant + [0] * (size - relevant), size)


def _marks(labels: list[int]) -> list[str]:
    return ["✓" if label else "·" for label in labels]


def _relevant_ranks(labels: list[int]) -> list[int]:
    return [rank for rank, label in enumerate(labels, 1) if label]


class MatchAt1(Exercise):
    is_share = True

    def __init__(self, rng: Random) -> None:
        self.labels = [_relevance(rng, 3, relevant) for relevant in (1, 1, 1, rng.randint(0, 1))]
        rng.shuffle(self.labels)
        self.scores = [rng.choices(range(2, 10), k=3) for _ in self.labels]
        groups, scores = groups_of(*self.labels), np.ravel(self.scores).astype(np.float64)
        self.hits = match_at_1(groups, scores)
        self.answer = mean(self.hits)
        self.slips = {
            "tie_as_hit": mean(np.ceil(self.hits)),
            "tie_as_miss": mean(np.floor(self.hits)),
            "empty_as_zero": mean(np.nan_to_num(self.hits)),
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.match.prompt")

    def table(self, t: Translator) -> Rows:
        rows = [["", "A  ", "B  ", "C  "]]
        for number, (scores, labels) in enumerate(zip(self.scores, self.labels, strict=True), 1):
            marked = [
                f"{s} {'✓' if label else ' '}" for s, label in zip(scores, labels, strict=True)
            ]
            rows.append([t("exercise.row.group", number=number), *marked])
        return rows

    def solution(self, t: Translator) -> list[str]:
        steps, terms = [], []
        for number, hit in enumerate(self.hits, 1):
            if np.isnan(hit):
                steps.append(t("exercise.skipped", number=number))
                continue
            case = {0.0: "miss", 1.0: "hit"}.get(float(hit), "tie")
            terms.append(f"1/{round(1 / hit)}" if case == "tie" else t.number(hit))
            steps.append(t(f"exercise.match.{case}", number=number, share=terms[-1]))
        return [*steps, _average("match@1", terms, self.answer, t)]


class MeanReciprocalRank(Exercise):
    is_share = True

    def __init__(self, rng: Random) -> None:
        counts = rng.sample([1, 1, 2, rng.randint(0, 1)], 4)
        self.labels = [_relevance(rng, 5, relevant) for relevant in counts]
        groups = groups_of(*self.labels)
        ranking = Ranking(groups, as_listed(groups))
        self.reciprocals = ranking.reciprocal_rank()
        self.answer = mean(self.reciprocals)
        self.slips = {
            "inverse_of_mean": 1 / mean(1 / self.reciprocals),
            "mean_rank": mean(1 / self.reciprocals),
            "empty_as_zero": mean(np.nan_to_num(self.reciprocals)),
            "every_relevant": mean(ranking.average_precision()),
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.mrr.prompt")

    def table(self, t: Translator) -> Rows:
        return [ranks_row(5, t)] + [
            [t("exercise.row.group", number=number), *_marks(labels)]
            for number, labels in enumerate(self.labels, 1)
        ]

    def solution(self, t: Translator) -> list[str]:
        steps, terms = [], []
        for number, reciprocal in enumerate(self.reciprocals, 1):
            if np.isnan(reciprocal):
                steps.append(t("exercise.skipped", number=number))
                continue
            rank = round(1 / reciprocal)
            terms.append(f"1/{rank}")
            steps.append(t("exercise.mrr.first", number=number, rank=rank))
        return [*steps, _average("MRR", terms, self.answer, t)]


class AveragePrecision(Exercise):
    is_share = True

    def __init__(self, rng: Random) -> None:
        self.labels = _relevance(rng, rng.randint(6, 8), rng.randint(2, 4))
        groups = groups_of(self.labels)
        self.answer = mean(Ranking(groups, as_listed(groups)).average_precision())
        ranks = np.array(_relevant_ranks(self.labels))
        self.slips = {
            "over_length": self.answer * len(ranks) / len(self.labels),
            "reciprocal_ranks": float(np.mean(1 / ranks)),
            "first_only": float(1 / ranks[0]),
            "plain_precision": len(ranks) / len(self.labels),
        }

    def prompt(self, t: Translator) -> str:
        return t("exercise.ap.prompt")

    def table(self, t: Translator) -> Rows:
        return [ranks_row(len(self.labels), t), [t("exercise.row.relevant"), *_marks(self.labels)]]

    def solution(self, t: Translator) -> list[str]:
        hits = list(enumerate(_relevant_ranks(self.labels), 1))
        steps = [t("exercise.ap.precision", count=found, rank=rank) for found, rank in hits]
        terms = [f"{found}/{rank}" for found, rank in hits]
        return [*steps, _average("AP", terms, self.answer, t)]


def _average(name: str, terms: list[str], result: float, t: Translator) -> str:
    return f"{name} = ({' + '.join(terms)}) / {len(terms)} = {t.number(result, 2)}"
