"""LambdaMART (Burges, 2010): boosted trees on pair gradients weighted by a list metric."""

from typing import Any

import numpy as np

from ltr_tui.ranking.boosting import lightgbm_engine, xgboost_engine
from ltr_tui.ranking.groups import Floats
from ltr_tui.ranking.lambdas import lambdas
from ltr_tui.ranking.metrics import gain
from ltr_tui.ranking.models import BoostedModel
from ltr_tui.ranking.training import Job

MAX_LEVELS = 256


def fit(job: Job) -> BoostedModel:
    train, settings = job.train, job.settings
    labels = train.labels if settings.target == "ndcg" else (train.labels > 0).astype(np.float64)
    if settings.engine == "xgboost":
        return xgboost_engine.boost(job, gain(labels), f"rank:{settings.target}")
    if settings.target == "ndcg":
        levels, gains = label_levels(labels)
        return lightgbm_engine.boost(job, levels, {"objective": "lambdarank", "label_gain": gains})

    # LightGBM's `lambdarank` optimises NDCG only, so it is handed the gradients for MAP.
    binary, weights = train.with_labels(labels), job.row_weights

    def objective(scores: Floats, _: Any) -> tuple[Floats, Floats]:
        pulls = lambdas(binary, scores, "map")
        scale = 1.0 if weights is None else weights
        return -pulls.per_row * scale, pulls.curvature * scale

    return lightgbm_engine.boost(job, labels, {"objective": objective})


def label_levels(labels: Floats) -> tuple[Floats, list[float]]:
    """LightGBM takes whole-number labels and a table of their gains; fractions fit that too."""
    values = np.unique(labels)
    if len(values) > MAX_LEVELS:
        values = np.linspace(values[0], values[-1], MAX_LEVELS)
    return np.searchsorted(values, labels).astype(np.float64), gain(values).tolist()
