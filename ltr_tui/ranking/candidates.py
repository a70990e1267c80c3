"""The settings among which validation chooses, for each ranker, the plainest first."""

from collections.abc import Iterator
from dataclasses import replace

from ltr_tui.ranking.comparison import Entrant
from ltr_tui.ranking.models import BoostedModel, Model
from ltr_tui.ranking.training import Settings

PLAIN = Settings()
_LINEAR = (PLAIN, Settings(normalise=True))
_SPARSE = Settings(strength=0.1, sparsity=0.2)
_TREES = Settings(leaves=31, rounds=100, coarse=True)
_SMOOTH = replace(_TREES, leaves=6, rounds=120, learning_rate=0.2, min_leaf_rows=5)
_BRISK = replace(_TREES, rounds=80, learning_rate=0.15)

CANDIDATES = {
    "pointwise": _LINEAR,
    "ranksvm": _LINEAR,
    "ranknet": (_SPARSE,),
    "trees": (replace(_TREES, leaves=8),),
    "lambdamart": (replace(_SMOOTH, extra_trees=True, leaf_penalty=10), _TREES),
}
WHEN_LARGE = {
    "ranknet": (replace(_SPARSE, sparsity=0.05),),
    "trees": (_BRISK,),
    "lambdamart": (_BRISK,),
}


def candidates(ranker: str, seed: int, large: bool = False) -> list[Entrant]:
    settings = (WHEN_LARGE if large else CANDIDATES).get(ranker, (PLAIN,))
    return [Entrant(ranker, replace(each, seed=seed)) for each in settings]


def stages(entrant: Entrant, model: Model) -> Iterator[tuple[Entrant, Model]]:
    """One boosted fit holds several candidates: its first trees are a model too."""
    if isinstance(model, BoostedModel):
        rounds = entrant.settings.rounds // 3
        shorter = replace(entrant, settings=replace(entrant.settings, rounds=rounds))
        yield shorter, model.after(rounds)
    yield entrant, model
