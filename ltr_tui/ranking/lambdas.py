"""LambdaMART's gradients (Burges, 2010): RankNet's pull on a pair, times what a swap changes."""

from dataclasses import dataclass

import numpy as np

from ltr_tui.ranking.groups import Floats, Groups, Ints
from ltr_tui.ranking.metrics import discount, gain, ideal_dcg
from ltr_tui.ranking.pairs import pairs


@dataclass(frozen=True)
class Lambdas:
    """Arrays of one value per pair, with σ = 1."""

    better: Ints
    worse: Ints
    swap: Floats
    """|ΔNDCG| or |ΔAP| if the two rows traded places."""
    doubt: Floats
    """1 / (1 + exp(better's score − worse's score))."""
    rows: int

    @property
    def pull(self) -> Floats:
        return self.swap * self.doubt

    @property
    def per_row(self) -> Floats:
        """The sum of the pulls on each row; positive is upward."""
        return self._onto(self.better, self.pull) - self._onto(self.worse, self.pull)

    @property
    def curvature(self) -> Floats:
        """The second derivative for each row, which sizes a tree's Newton step."""
        per_pair = self.pull * (1 - self.doubt)
        return self._onto(self.better, per_pair) + self._onto(self.worse, per_pair)

    def _onto(self, rows: Ints, values: Floats) -> Floats:
        return np.bincount(rows, weights=values, minlength=self.rows).astype(np.float64)


def lambdas(groups: Groups, scores: Floats, target: str = "ndcg") -> Lambdas:
    """Tied scores keep their row order. `map` needs labels of 0 and 1."""
    better, worse = pairs(groups)
    order = groups.order_by(scores)
    slot = np.argsort(order)
    swap = _swap_ndcg if target == "ndcg" else _swap_ap
    change = swap(groups, groups.labels[order], slot[better], slot[worse])
    doubt = (1 - np.tanh((scores[better] - scores[worse]) / 2)) / 2
    return Lambdas(better, worse, change, doubt, len(scores))


def _swap_ndcg(groups: Groups, ranked: Floats, first: Ints, second: Ints) -> Floats:
    gains, weights = gain(ranked), discount(groups.place_in_group + 1)
    change = (gains[first] - gains[second]) * (weights[first] - weights[second])
    return np.abs(change) / ideal_dcg(groups)[groups.group_of_row[first]]


def _swap_ap(groups: Groups, ranked: Floats, first: Ints, second: Ints) -> Floats:
    upper, lower = np.minimum(first, second), np.maximum(first, second)
    rank = groups.place_in_group + 1
    seen = np.cumsum(ranked)
    hits = seen - (seen - ranked)[groups.starts][groups.group_of_row]
    reciprocal = np.cumsum(ranked / rank)
    # The relevant row's own precision changes, and so does that of each one between the two.
    own = (hits[upper] + 1 - ranked[upper]) / rank[upper] - hits[lower] / rank[lower]
    between = reciprocal[lower - 1] - reciprocal[upper]
    change: Floats = np.abs(own + between) / groups.sum(ranked)[groups.group_of_row[first]]
    return change
