"""The yardstick: the least that a Textual app which imports NumPy can do."""

import numpy  # noqa: F401
from textual.app import App
from textual.widgets import Static


class Bare(App):
    presses = 0

    def compose(self):
        yield Static("bare app ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses}")


Bare().run()
