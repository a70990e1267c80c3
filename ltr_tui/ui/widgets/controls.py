"""Sliders and choices, drawn as lines. A click on position `n` runs `action(n)`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from textual.content import Content

from ltr_tui.content.text import Translator
from ltr_tui.ui.widgets.lines import clickable, line


@lru_cache(maxsize=1024)
def slider(positions: int, at: int, origin: int, width: int, action: str) -> Content:
    """At most `width` columns, filled from `origin` to the handle; `action` holds a `{}`."""
    step = max(1, min(width // positions, 5))
    low, high = sorted((origin, at))
    cells = []
    for position in range(positions):
        parts = []
        for column in range(step):
            offset = position * step + column - step // 2
            if offset == at * step:
                parts.append(("●", "bold $you"))
            elif offset == origin * step and origin:
                parts.append(("┼", "$muted"))
            elif not 0 <= offset <= (positions - 1) * step:
                parts.append((" ", ""))
            elif low * step <= offset <= high * step:
                parts.append(("━", "$you"))
            else:
                parts.append(("─", "$faint"))
        cells.append(clickable(line(*parts), action.format(position), drag=True))
    return line(*cells)


def choices(labels: Sequence[str], at: int, action: str) -> Content:
    return line(
        *(
            clickable(
                (f"● {label} ", "bold $you") if index == at else (f"○ {label} ", "$muted"),
                action.format(index),
            )
            + " "
            for index, label in enumerate(labels)
        )
    )


def value_name(knob: str, value: Any, t: Translator) -> str:
    if knob == "ranker":
        return t(f"app.ranker.{value}")
    if isinstance(value, bool) or (knob == "patience" and not value):
        return t("knob.on" if value else "knob.off")
    if isinstance(value, str):
        return value if knob == "world" else t(f"knob.value.{value}")
    return f"{value:g}".replace(".", "," if t.language == "fr" else ".")
