"""Sliders and choices, drawn as lines. A click on position `n` runs `action(n)`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from textual.content import Content, Span

from ltr_tui.content.text import Translator
from ltr_tui.ui.widgets.lines import clickable, line, on_click


@lru_cache(maxsize=1024)
def slider(positions: int, at: int, origin: int, width: int, action: str) -> Content:
    """At most `width` columns, filled from `origin` to the handle; `action` holds a `{}`."""
    step = max(1, min(width // positions, 5))
    low, high = (step * position for position in sorted((origin, at)))
    track = ["─"] * low + ["━"] * (high - low) + ["─"] * ((positions - 1) * step - high + 1)
    if origin:
        track[origin * step] = "┼"
    track[at * step] = "●"
    inset = step // 2
    text = (" " * inset + "".join(track)).ljust(positions * step)
    colours = [Span(0, len(text), "$faint"), Span(inset + low, inset + high + 1, "$you")]
    clicks = (
        Span(position * step, (position + 1) * step, on_click(action.format(position), drag=True))
        for position in range(positions)
    )
    return Content(text, [*colours, *clicks])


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
        return t.ranker(value)
    if isinstance(value, bool) or (knob == "patience" and not value):
        return t("knob.on" if value else "knob.off")
    if isinstance(value, str):
        return value if knob == "world" else t(f"knob.value.{value}")
    return f"{value:g}".replace(".", "," if t.language == "fr" else ".")
