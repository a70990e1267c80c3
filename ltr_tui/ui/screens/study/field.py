"""One line to type in: an answer, a code, a search."""

from textual.widgets import Input

_LEFT_TO_THE_SCREEN = ("submit", "cursor_left", "cursor_right", "copy")


class Field(Input):
    """Enter, the arrows and Ctrl+C keep the meaning that they have on its screen."""

    DEFAULT_CSS = """
    Field, Field:focus {
        width: 26;
        padding: 0 1;
        background: $cursor;
        background-tint: 0%;
    }
    """

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length=max_length, compact=True, select_on_focus=False)
        # A blinking cursor would keep an idle app busy.
        self.cursor_blink = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _LEFT_TO_THE_SCREEN
