"""A score as a labelled bar."""

from textual.content import Content

from ltr_tui.content.text import Translator
from ltr_tui.ui.widgets.bars import thin_bar
from ltr_tui.ui.widgets.lines import Part, cell, line

_LABEL, _NOTE = 16, 22


def meter(
    label: str, score: float, style: str, width: int, t: Translator, note: Part = ""
) -> Content:
    return line(
        cell(label, _LABEL),
        thin_bar(score, width - _LABEL - _NOTE - 8, style),
        cell((t.percent(score, 1), "bold"), 8, "right"),
        "  ",
        cell(note, _NOTE - 2),
    )


def change(difference: float, t: Translator) -> Content:
    """In points, with an arrow; nothing for no change."""
    if not abs(difference) >= 0.0005:
        return line("")
    arrow, style = ("▲", "$good") if difference > 0 else ("▼", "$bad")
    return line((f"{arrow} {t.points(abs(difference))}", style))
