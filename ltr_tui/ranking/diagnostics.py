"""Signs that a comparison on these groups would mislead."""

import numpy as np
from numpy.typing import NDArray

from ltr_tui.ranking.groups import Floats, Groups, Ints
from ltr_tui.ranking.intervals import estimate
from ltr_tui.ranking.metrics import match_at_1

SAMPLE_ROWS = 10_000
SAMPLE_GROUPS = 200

Prints = NDArray[np.uint64]


def sample_of(groups: Groups) -> Ints:
    """Evenly spaced groups, enough for a diagnosis whatever the size of the data."""
    step = min(len(groups.labels) // SAMPLE_ROWS, len(groups) // SAMPLE_GROUPS)
    return np.arange(0, len(groups), max(1, step))


def chance(groups: Groups) -> Floats:
    """Each group's match@1 for a ranker that knows nothing."""
    return match_at_1(groups, np.zeros(len(groups.labels)))


def first_row_wins(groups: Groups) -> tuple[str, float] | None:
    """`first` or `last`, with its match@1, if the order of the rows gives the answer away."""
    luck = chance(groups)
    for end, sign in (("first", -1.0), ("last", 1.0)):
        hits = match_at_1(groups, sign * groups.place_in_group)
        lead = estimate(hits - luck)
        if lead.low > 0 and lead.mean > (1 - luck.mean()) / 3:
            return end, float(hits.mean())
    return None


def looks_like_places(groups: Groups) -> bool:
    """Whether nearly every group is labelled 1, 2, 3…, allowing for dead heats."""
    labels = groups.labels
    if labels.min() < 1 or labels.max() < 3 or (labels != labels.round()).any():
        return False
    rising = labels[groups.order_by(-labels)]
    tied = np.append(False, rising[1:] == rising[:-1]) & (groups.place_in_group > 0)
    in_place = rising == groups.place_in_group + 1
    return bool((in_place | tied).mean() >= 0.9 and tied.mean() <= 0.15)


def varies_in_groups(groups: Groups) -> NDArray[np.bool_]:
    """Per feature: whether it ever differs between two rows of a group."""
    inside = groups.place_in_group[1:] > 0

    def varies(column: Floats) -> bool:
        above, below = column[:-1], column[1:]
        return bool((inside & (above != below) & ~(np.isnan(above) & np.isnan(below))).any())

    return np.array([varies(column) for column in groups.features.T])


def is_constant(groups: Groups, scores: Floats) -> bool:
    """Whether a model ties all the rows of every group."""
    return bool(groups.is_top(scores).all())


def row_prints(groups: Groups) -> Prints:
    """A hash of each row's features."""
    prints = np.zeros(len(groups.labels), dtype=np.uint64)
    for column in groups.features.T:
        bits = (column.astype(np.float32) + np.float32(0)).view(np.uint32)  # −0 becomes 0
        prints = _mixed(prints + bits)
    return prints


def fingerprints(groups: Groups, rows: Prints) -> Prints:
    """A hash of each group's rows, whatever their order."""
    return np.add.reduceat(_mixed(rows), groups.starts)


def rows_are_distinctive(rows: Prints) -> bool:
    """With a few coarse features, equal groups arise by chance and are no copies."""
    return bool(np.count_nonzero(np.diff(np.sort(rows))) >= len(rows) / 4)


def twins(groups: Groups) -> Ints | None:
    """Owners that keep copies of one group on one side of a split; None if there is no copy."""
    rows = row_prints(groups)
    _, first, copy_of = np.unique(
        fingerprints(groups, rows), return_index=True, return_inverse=True
    )
    if len(first) == len(groups) or not rows_are_distinctive(rows):
        return None
    return first[copy_of]


def _mixed(values: Prints) -> Prints:
    product: Prints = values * np.uint64(0x9E3779B97F4A7C15)
    product ^= product >> np.uint64(29)
    return product
