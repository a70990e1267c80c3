"""`?`: what the screen beneath is for, and all its keys."""

from textual.app import ComposeResult
from textual.content import Content

from ltr_tui.ui.keys import key
from ltr_tui.ui.page import Page
from ltr_tui.ui.widgets.lines import Part, beside, cell, line, paragraph, stack
from ltr_tui.ui.widgets.view import View


class HelpScreen(Page):
    BINDINGS = [key("enter", "back")]

    def __init__(self, about: Page) -> None:
        super().__init__()
        self.about = about
        self.keys = about.labelled_keys()

    def heading(self) -> Part:
        return line(self.t("app.help_title"), (" · ", "$muted"), self.about.heading())

    def body(self) -> ComposeResult:
        yield View(self.draw, classes="scrolls")

    def draw(self, width: int, height: int) -> list[Content]:
        t, store = self.t, self.app.store
        text_width = width - 44 if self.is_wide else width
        text = stack(
            paragraph(self.about.help_text().strip(), text_width),
            paragraph((t(f"app.save.{store.trouble}", path=store.path), "$bad"), text_width)
            if store.trouble
            else [],
        )
        keys = [
            line(
                cell((self.about.key_shown(binding), "bold $you"), 9), self.about.key_label(binding)
            )
            for binding in self.keys
        ]
        if self.is_wide:
            return beside(text, keys, text_width + 6)
        half = (len(keys) + 1) // 2
        return stack(text, beside(keys[:half], keys[half:], width // 2))
