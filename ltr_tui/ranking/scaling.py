"""Two ways to bring features onto one scale: over all rows, or inside each group."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ltr_tui.ranking.groups import Floats, Groups

UNIT_DEVIATION = 12**-0.5
"""The standard deviation of a feature spread evenly from 0 to 1."""


@dataclass(frozen=True)
class Scaler:
    """Gives every feature the spread of a 0-to-1 score, so that weights can be compared."""

    mean: Floats
    shift: Floats
    scale: Floats

    @classmethod
    def fit(cls, features: Floats) -> Self:
        mean, deviation, low, high = np.array([_summary(column) for column in features.T]).T
        spread = np.where(high > low, deviation / UNIT_DEVIATION, 1.0)
        # A feature that is already such a score stays as it is, and so does its weight.
        is_score = (low >= 0) & (high <= 1) & (spread > 0.7) & (spread < 1.3)
        return cls(mean, np.where(is_score, 0.0, mean), np.where(is_score, 1.0, spread))

    def __call__(self, features: Floats) -> Floats:
        """A missing value becomes the training mean."""
        scaled = features.astype(np.result_type(features, np.float32), order="C")
        np.copyto(scaled, self.mean, where=np.isnan(scaled))
        scaled -= self.shift
        scaled /= self.scale
        return scaled


def z_scores(groups: Groups) -> Groups:
    """Each feature minus its group's mean, over its group's standard deviation."""
    result = np.empty_like(groups.features)
    for index, column in enumerate(groups.features.T):
        known = np.maximum(groups.sum(~np.isnan(column)), 1)
        centred = column - (groups.sum(np.nan_to_num(column)) / known)[groups.group_of_row]
        deviation = np.sqrt(groups.sum(np.nan_to_num(centred) ** 2) / known)
        # Rounding leaves a constant column a tiny deviation, which must not be blown up.
        varies = deviation > 1e-12 * groups.max(np.abs(np.nan_to_num(column)))
        result[:, index] = centred / np.where(varies, deviation, np.inf)[groups.group_of_row]
    return groups.with_features(result)


def _summary(column: Floats) -> tuple[float, ...]:
    known = column[~np.isnan(column)].astype(np.float64)
    if not len(known):
        return (0.0, 0.0, 0.0, 0.0)
    return tuple(map(float, (known.mean(), known.std(), known.min(), known.max())))
