"""Study texts as lines. Styles are spans laid on plain text, so no text can act as markup."""

import re

from textual.content import Content

from ltr_tui.content.text import Translator
from ltr_tui.study.course import chapter
from ltr_tui.study.deck import CODE
from ltr_tui.ui.widgets.lines import BLANK, Part, line, paragraph

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_OPERATOR = re.compile(" ([=/−+×±]) ")
_FIGURE = "    "


def inline(text: str, style: str = "") -> Content:
    """A deck's text, with its `code` coloured and its formulas kept on one line."""
    pieces = CODE.split(_OPERATOR.sub("\xa0\\1\xa0", text))
    content = line(*((piece, "$model") if n % 2 else piece for n, piece in enumerate(pieces)))
    return content.stylize_before(style) if style else content


def prose(text: str, width: int, style: str = "", prefix: Part = "") -> list[Content]:
    return paragraph(inline(text, style), width, prefix)


def takeaway(topic: str, width: int, t: Translator) -> list[Content]:
    return prose(t.choose(chapter(topic).takeaway), width, "bold", ("★ ", "$you"))


def course_text(text: str, width: int) -> list[Content]:
    """The course also has bold, and indented figures, which are never wrapped."""
    lines = []
    for source in text.splitlines():
        if source.startswith(_FIGURE):
            lines.append(line("  ", (source.removeprefix(_FIGURE), "$model")))
        elif source:
            pieces = enumerate(_BOLD.split(source))
            lines += paragraph(line(*(inline(each, "bold" * (n % 2)) for n, each in pieces)), width)
        else:
            lines.append(BLANK)
    return lines
