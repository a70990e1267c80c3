"""Every ranker is a module here with `fit(job) -> Model`, imported when first used."""

from importlib import import_module

from ltr_tui.ranking.groups import Groups
from ltr_tui.ranking.models import Model
from ltr_tui.ranking.scaling import z_scores
from ltr_tui.ranking.training import Job, Monitor, Settings

RANKERS = ("naive", "pointwise", "ranksvm", "ranknet", "trees", "lambdamart")
"""Simplest first. `manual` also fits, from the weights in its settings."""

DEFAULTS = Settings()
UNWATCHED = Monitor()


def fit(
    ranker: str,
    train: Groups,
    settings: Settings = DEFAULTS,
    validation: Groups | None = None,
    monitor: Monitor = UNWATCHED,
) -> Model:
    monitor.check()
    if settings.normalise:
        train = z_scores(train)
        validation = None if validation is None else z_scores(validation)
    model: Model = import_module(f"{__name__}.{ranker}").fit(
        Job(train, settings, validation, monitor)
    )
    model.normalise = settings.normalise
    return model
