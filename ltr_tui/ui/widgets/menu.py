"""A screen that is a list of places to go."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.content import Content

from ltr_tui.ui.keys import arrow_keys, choice_keys, key
from ltr_tui.ui.page import Page
from ltr_tui.ui.widgets.lines import Part, aired, cell, line, row, spread, window


@dataclass(frozen=True)
class Item:
    title: str
    open: Callable[[], object]
    detail: Part = ""
    badge: Part = ""
    """At the right end: stars, a count."""


class MenuPage(Page):
    """Give it `items`, and call `menu` from a view."""

    BINDINGS = [
        key("enter,space", "open_selected", "app.open"),
        *arrow_keys("move", "app.move"),
        *choice_keys("open", letters=0),
    ]

    IS_NUMBERED = True

    cursor = 0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def menu(self, width: int, height: int) -> list[Content]:
        items = self.items()
        if not items:
            return []
        self.cursor = min(self.cursor, len(items) - 1)
        title_width = max(len(item.title) for item in items) + 3
        lines = []
        for index in window(len(items), self.cursor, height):
            item = items[index]
            text = line(
                (f"{index + 1:>{len(str(len(items)))}}  " * self.IS_NUMBERED, "$muted"),
                cell((item.title, "bold"), title_width),
                line(item.detail).stylize_before("$muted"),
            )
            content = spread(text, item.badge, width - 3)
            lines.append(row(content, width, index == self.cursor, f"open({index})"))
        return aired(lines, height)

    def action_move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % max(len(self.items()), 1)

    def action_open(self, index: int) -> None:
        items = self.items()
        if index < len(items):
            self.cursor = index
            items[index].open()

    def action_open_selected(self) -> None:
        self.action_open(self.cursor)
