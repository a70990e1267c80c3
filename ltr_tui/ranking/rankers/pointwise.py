"""Logistic regression on single rows, blind to their groups."""

from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from ltr_tui.ranking.models import LinearModel
from ltr_tui.ranking.scaling import Scaler
from ltr_tui.ranking.training import Job, Settings


def fit(job: Job) -> LinearModel:
    train = job.train
    scaler = Scaler.fit(train.features)
    if np.ptp(train.labels) == 0:
        return LinearModel(scaler, np.zeros(train.width))
    # Grades would turn the regression multiclass. A row of grade 3 in 4 counts instead as three
    # quarters of a good row and one quarter of a bad one.
    goodness = train.labels / train.labels.max()
    good, bad = np.flatnonzero(goodness > 0), np.flatnonzero(goodness < 1)
    rows = np.concatenate([good, bad])
    weights = np.concatenate([goodness[good], 1 - goodness[bad]])
    if (row_weights := job.row_weights) is not None:
        weights = weights * row_weights[rows]
    regression = LogisticRegression(**parameters(job.settings))
    regression.fit(scaler(train.features)[rows], np.arange(len(rows)) < len(good), weights)
    return LinearModel(scaler, regression.coef_[0].astype(np.float64))


def parameters(settings: Settings) -> dict[str, Any]:
    strength = 1e-6 if settings.penalty == "none" else settings.strength
    # scikit-learn 1.10 replaces C by its inverse, alpha.
    has_alpha = "alpha" in LogisticRegression().get_params()
    common = {"alpha": strength} if has_alpha else {"C": 1 / strength}
    lasso = {"l1_ratio": 1, "solver": "saga", "tol": 1e-3, "random_state": 0}
    return common | {"max_iter": 1000} | (lasso if settings.penalty == "l1" else {})
