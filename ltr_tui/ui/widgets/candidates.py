"""A group as a table: one row per candidate, one bar per feature."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.content import Content

from ltr_tui.game.arenas import Sheet
from ltr_tui.ui.widgets.bars import bar
from ltr_tui.ui.widgets.lines import Part, aired, cell, line, row, window

_NARROWEST = 10
_LONGEST_NAME = 16


def letter(index: int) -> str:
    """The key that picks a row."""
    return "ABCDE6789"[index] if index < 9 else " "


def candidate_table(
    sheet: Sheet,
    width: int,
    height: int,
    *,
    order: Sequence[int] | None = None,
    cursor: int = -1,
    marks: Mapping[int, Part] | None = None,
    marks_width: int = 0,
    action: str = "",
    focus: int = 0,
    stressed: int | None = None,
) -> list[Content]:
    """What does not fit is windowed: rows around `cursor`, features around `focus`."""
    order = range(len(sheet.names)) if order is None else order
    places = window(len(order), max(cursor, 0), height - 1)
    rows = [order[place] for place in places]
    name_width = min(max(cell_len(sheet.names[index]) for index in rows), _LONGEST_NAME) + 2
    room = width - 4 - name_width - marks_width
    shown = window(len(sheet.features), focus, room // _NARROWEST)
    texts = {(index, f): sheet.text(index, f) for index in rows for f in shown}
    digits = {f: max(2, *(len(texts[index, f]) for index in rows)) for f in shown}
    column = room // len(shown)
    more = "◂" * (shown[0] > 0) + "▸" * (shown[-1] < len(sheet.features) - 1)
    more += f" {places[0] + 1}-{places[-1] + 1}/{len(order)}" * (len(rows) < len(order))
    header = line(
        cell((more, "$muted"), 4 + name_width),
        *(
            line(cell((sheet.features[f], "bold" if f == stressed else "$muted"), column - 1), " ")
            for f in shown
        ),
    )
    lines = []
    for place, index in zip(places, rows, strict=True):
        parts: list[Part] = [
            (f"{letter(index)} " if action else "  ", "bold $you"),
            cell(sheet.names[index], name_width),
        ]
        for f in shown:
            style = "$you" if f == stressed else "$model"
            length = bar(
                float(sheet.fractions[index, f]),
                column - digits[f] - 2,
                style,
                height < 2 * len(rows),
            )
            parts += [f"{texts[index, f]:>{digits[f]}} ", length, " "]
        content = line(*parts, (marks or {}).get(index, ""))
        lines.append(row(content, width, place == cursor, action and f"{action}({index})"))
    return (
        aired([header, *lines], height)
        if height > 2 * len(rows)
        else [header, *aired(lines, height - 1)]
    )
