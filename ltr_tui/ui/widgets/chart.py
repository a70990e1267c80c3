"""Line charts, on textual-plot."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from textual.app import RenderResult
from textual.content import Content
from textual_hires_canvas import Canvas
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from ltr_tui.content.text import Translator
from ltr_tui.ranking.training import Round
from ltr_tui.ui.widgets.lines import line


class Series(NamedTuple):
    label: str
    x: Sequence[float]
    y: Sequence[float]
    """Fractions, shown out of 100."""
    colour: str
    is_solid: bool = True
    """Solid or dotted, which tells two series apart without colour."""


class _WholeNumbers(NumericAxisFormatter):
    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [f"{tick:.0f}" if tick == round(tick) else "" for tick in ticks]


class Chart(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    Chart { height: 1fr; }
    Chart > .plot--axis { color: $faint; }
    Chart > .plot--tick { color: $muted; text-style: none; }
    """

    MARGIN = 5
    """Columns to the left of the axis."""

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self._shown: object = None

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, self.MARGIN
        self.set_x_formatter(_WholeNumbers())
        self.set_y_formatter(_WholeNumbers())

    def render(self) -> RenderResult:
        # Unbatched, every dot that is drawn asks for a refresh of its own.
        with ExitStack() as batches:
            for canvas in self.query("#plot").results(Canvas):
                batches.enter_context(canvas.batch_refresh())
            return super().render()

    def show(self, series: list[Series], x_end: float, marker: float | None = None) -> None:
        wanted = ([each[1:] for each in series], x_end, marker, self.app.theme)
        if wanted == self._shown or not self.is_mounted:
            return
        self._shown = wanted
        colours = self.app.theme_variables
        self.clear()
        heights = [100 * y for each in series for y in each.y if y == y] or [0, 100]
        self.set_xlimits(0, x_end)
        self.set_ylimits(min(min(heights) // 5 * 5, 95), min(max(heights) // 5 * 5 + 5, 100))
        for each in series:
            mode = HiResMode.QUADRANT if each.is_solid else HiResMode.BRAILLE
            # More points than the terminal has dots would only slow the repaint.
            step = len(each.x) // (2 * max(self.size.width, 40)) + 1
            self.plot(each.x[::step], [100 * y for y in each.y[::step]], colours[each.colour], mode)
        if marker is not None:
            self.add_v_line(marker, colours["you"])


def legend(series: Sequence[Series]) -> Content:
    return line(
        *(
            line(("▄▄ " if each.is_solid else "⠤⠤ ", f"${each.colour}"), f"{each.label}  ")
            for each in series
        )
    )


def round_series(history: Sequence[Round], t: Translator) -> list[Series]:
    rounds = [report.number for report in history]
    return [
        Series(t("game.training"), rounds, [report.train for report in history], "muted", False),
        Series(t("game.validation"), rounds, [report.validation for report in history], "model"),
    ]
