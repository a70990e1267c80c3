"""The two themes. Drawing code names a colour by its meaning, such as `$you` or `$good`."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme


class AlwaysStyled(LineFilter):
    """Textual's NO_COLOR filter raises on a segment without a style, and plots emit some."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style or Style.null()) for text, style, _ in segments]


def _theme(name: str, background: str, bar: str, text: str, **meanings: str) -> Theme:
    return Theme(
        name=name,
        dark=name == "dark",
        primary=meanings["model"],
        secondary=meanings["muted"],
        accent=meanings["you"],
        success=meanings["good"],
        warning=meanings["you"],
        error=meanings["bad"],
        foreground=text,
        background=background,
        surface=bar,
        panel=bar,
        variables=meanings,
    )


# Every colour is far enough from the background in lightness to survive NO_COLOR's greys.
THEMES = (
    _theme(
        "dark",
        background="#14171f",
        bar="#1f2430",
        text="#dfe3ec",
        you="#ffc266",
        model="#72b7ff",
        rival="#d0a2ff",
        good="#7fdca0",
        bad="#ff9191",
        muted="#939cb0",
        faint="#485064",
        cursor="#2a3142",
    ),
    _theme(
        "light",
        background="#fbfaf6",
        bar="#ece9e0",
        text="#23272f",
        you="#a85400",
        model="#1a62b8",
        rival="#7a3fc0",
        good="#17753c",
        bad="#bb2a2a",
        muted="#626977",
        faint="#bdbcb6",
        cursor="#e6e4da",
    ),
)
