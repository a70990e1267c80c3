"""Weights as bars and curves as small hills, several models on one scale."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len
from textual.content import Content

from ltr_tui.content.text import Translator
from ltr_tui.game.shapes import Shape
from ltr_tui.ranking.groups import Floats
from ltr_tui.ui.widgets.bars import columns, signed_bar
from ltr_tui.ui.widgets.lines import BLANK, beside, cell, filled, line

_LONGEST_NAME = 18


class Shown(NamedTuple):
    label: str
    style: str
    shape: Shape


def _weight_bar(share: float, among: Floats, width: int, style: str, t: Translator) -> Content:
    """A number, then a bar on an axis that suits all of `among`; exactly `width` columns."""
    low, high = min(float(among.min()), -0.03), max(float(among.max()), 0.4)
    left = max(round((width - 7) * -low / (high - low)), 1)
    number = (t.points(share, 0), "") if share else ("·", "$muted")
    bar = signed_bar(share / high, left, max(width - 7 - left, 1), style)
    return line(cell(number, 4, "right"), " ", bar, " ")


def weight_list(
    names: Sequence[str], shares: Floats, style: str, width: int, height: int, t: Translator
) -> list[Content]:
    """One model's weights, in two columns if they need it, or else only the largest."""
    kept = _largest([shares], 2 * height)
    rows = len(kept) if len(kept) <= height else (len(kept) + 1) // 2
    column = width if rows == len(kept) else width // 2
    name_width = _name_width(names, column)
    lines = [
        line(
            cell(names[f], name_width),
            _weight_bar(float(shares[f]), shares, column - name_width, style, t),
        )
        for f in kept
    ]
    return (
        filled(lines, height) if rows == len(kept) else beside(lines[:rows], lines[rows:], column)
    )


def weight_table(
    names: Sequence[str], shown: Sequence[Shown], width: int, height: int, t: Translator
) -> list[Content]:
    """Features down, models across; what does not fit is summed on the last row."""
    all_shares = [each.shape.shares for each in shown]
    kept = _largest(all_shares, height - 1 if len(names) < height else height - 2)
    rows = [(names[f], [float(shares[f]) for shares in all_shares]) for f in kept]
    if len(kept) < len(names):
        rest = [float(np.abs(np.delete(shares, kept)).sum()) for shares in all_shares]
        rows.append((t("game.other_features", count=len(names) - len(kept)), rest))
    name_width = _name_width([name for name, _ in rows], width)
    column = (width - name_width) // len(shown)
    among = np.array([shares for _, shares in rows])
    titles = (cell((f"  {each.label}", f"bold {each.style}"), column) for each in shown)
    lines = [
        line(
            cell(name, name_width),
            *(
                _weight_bar(share, among, column, each.style, t)
                for share, each in zip(shares, shown, strict=True)
            ),
        )
        for name, shares in rows
    ]
    return filled([line(" " * name_width, *titles), *lines], height)


def curve_table(
    names: Sequence[str], shown: Sequence[Shown], width: int, height: int
) -> list[Content]:
    """Features across, each from low to high; one band of curves per model."""
    common = [f for f in shown[-1].shape.curves if all(f in each.shape.curves for each in shown)]
    common.sort(key=lambda f: -abs(shown[-1].shape.shares[f]))
    kept = sorted(common[: width // 8]) or [next(iter(shown[-1].shape.curves))]
    has_labels = len(shown) > 1
    label_width = (max(cell_len(each.label) for each in shown) + 1) * has_labels
    column = (width - label_width) // len(kept)
    gap = has_labels and height > 4 * len(shown)
    band = max(1, min((height - 1) // len(shown) - gap, 24))
    lines = [line(" " * label_width, *(cell((names[f], "$muted"), column - 1) + " " for f in kept))]
    for each in shown:
        hills = [
            columns(_resampled(each.shape.curves.get(f), column - 2), band, each.style)
            for f in kept
        ]
        lines += [BLANK] * gap
        for level in range(band):
            label = (each.label if level == band - 1 else "", f"bold {each.style}")
            lines.append(line(cell(label, label_width), *(hill[level] + "  " for hill in hills)))
    return lines


def _resampled(curve: Floats | None, count: int) -> list[float]:
    if curve is None:
        return [0.0] * count
    return list(np.interp(np.linspace(0, len(curve) - 1, count), np.arange(len(curve)), curve))


def _largest(all_shares: Sequence[Floats], count: int) -> list[int]:
    size = np.abs(np.array(all_shares)).sum(axis=0)
    return sorted(np.argsort(-size, kind="stable")[: max(count, 1)].tolist())


def _name_width(names: Sequence[str], width: int) -> int:
    return min(max(map(cell_len, names)), _LONGEST_NAME, width // 3) + 1
