"""Generated groups for property tests."""

import numpy as np
from hypothesis import strategies as st

from ltr_tui.ranking.groups import Groups


@st.composite
def scored_groups(draw, max_size=12, ties=True, top_label=4):
    """Groups of unequal size with graded labels, and a score for each row."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    sizes = np.array(draw(st.lists(st.integers(1, max_size), min_size=1, max_size=5)))
    rows = sizes.sum()
    labels = rng.integers(0, top_label + 1, rows) * (rng.random(rows) < 0.7)
    scores = rng.integers(0, 3, rows) if ties else rng.permutation(rows)
    return Groups(rng.random((rows, 2)), labels.astype(float), sizes), scores.astype(float)


def shuffled_rows(groups, seed=0):
    """An order that mixes the rows of each group."""
    return groups.order_by(np.random.default_rng(seed).random(len(groups.labels)))
