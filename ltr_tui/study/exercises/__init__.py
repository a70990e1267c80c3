"""Generated exercises. A kind is one class, imported when first drawn, and one line here."""

from functools import lru_cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltr_tui.study.exercises.exercise import Exercise

KINDS = {
    # kind: (topic, module, class)
    "match": ("metrics", "places", "MatchAt1"),
    "mrr": ("metrics", "places", "MeanReciprocalRank"),
    "ap": ("metrics", "places", "AveragePrecision"),
    "dcg": ("ndcg", "grades", "Dcg"),
    "ndcg": ("ndcg", "grades", "Ndcg"),
    "score": ("logistic", "features", "WinningScore"),
    "pairs": ("pairwise", "swaps", "PairCount"),
    "swap": ("lambdamart", "swaps", "SwapChange"),
    "lambda": ("lambdamart", "swaps", "PairLambda"),
    "z": ("normalisation", "features", "ZScore"),
    "stop": ("stopping", "rounds", "RoundToKeep"),
}


def kinds_on(topic: str) -> list[str]:
    return [kind for kind, (own, *_) in KINDS.items() if own == topic]


@lru_cache(maxsize=64)
def draw(kind: str, seed: int) -> "Exercise":
    """Drawn again until the typical slip shows as a different number."""
    _, module, name = KINDS[kind]
    make, rng = getattr(import_module(f"{__name__}.{module}"), name), Random(seed)
    while True:
        exercise: Exercise = make(rng)
        if exercise.is_telling:
            return exercise
