"""Pointwise boosting: LambdaMART's trees without its ranking loss."""

from ltr_tui.ranking.boosting import lightgbm_engine
from ltr_tui.ranking.models import BoostedModel
from ltr_tui.ranking.training import Job


def fit(job: Job) -> BoostedModel:
    labels = job.train.labels
    return lightgbm_engine.boost(job, labels / (labels.max() or 1), {"objective": "cross_entropy"})
