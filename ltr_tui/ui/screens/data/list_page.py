"""A screen with a cursor in a list that may be very long."""

from ltr_tui.ui.keys import arrow_keys, key
from ltr_tui.ui.page import Page
from ltr_tui.ui.widgets.lines import Part

FAR = 10**9


class ListPage(Page):
    BINDINGS = [
        *arrow_keys("move", "app.move"),
        key("pageup", "move(-10)"),
        key("pagedown", "move(10)"),
        key("home", f"move(-{FAR})"),
        key("end", f"move({FAR})"),
    ]

    cursor = 0

    def length(self) -> int:
        raise NotImplementedError

    def status(self) -> Part:
        return f"{self.cursor + 1}/{self.length()}" if self.length() else ""

    def action_move(self, step: int) -> None:
        self.cursor = max(min(self.cursor + step, self.length() - 1), 0)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(3)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-3)
        self.redraw()
