"""RankSVM (Joachims, 2002): a linear SVM on the differences between rows of one group."""

from typing import Any

import numpy as np
from sklearn.svm import LinearSVC

from ltr_tui.ranking.models import LinearModel
from ltr_tui.ranking.pairs import affordable_pairs, pairs
from ltr_tui.ranking.scaling import Scaler
from ltr_tui.ranking.training import Job, Settings


def fit(job: Job) -> LinearModel:
    features = job.train.features
    scaler = Scaler.fit(features)
    better, worse = pairs(
        job.train, job.pair_limit(affordable_pairs(job.train.width)), job.settings.seed
    )
    if len(better) < 2:
        return LinearModel(scaler, np.zeros(job.train.width))
    # The classifier needs two classes; without an intercept, flipping a pair changes nothing.
    sides = np.resize([1, -1], len(better))
    differences = (scaler(features[better]) - scaler(features[worse])) * sides[:, None]
    # What a group adds to all its rows has cancelled out, so the spread is measured anew.
    spread = np.sqrt(6 * np.mean(differences**2, axis=0)).clip(min=1e-6)
    weights = None if (row_weights := job.row_weights) is None else row_weights[better]
    machine = LinearSVC(**parameters(job.settings)).fit(differences / spread, sides, weights)
    return LinearModel(scaler, machine.coef_[0] / spread)


def parameters(settings: Settings) -> dict[str, Any]:
    return {
        "penalty": "l1" if settings.penalty == "l1" else "l2",
        "C": 1e6 if settings.penalty == "none" else 1 / settings.strength,
        "dual": False,
        "fit_intercept": False,
        "random_state": 0,
    }
