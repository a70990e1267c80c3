"""Building the lines that a `View` shows. A string is always plain text here, never markup."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Literal

from textual.content import Content, Span
from textual.style import Style

Part = str | Content | tuple[str, str]
"""Text, a line, or (text, style)."""

BLANK = Content("")
_GLUE = "\ue000"


def line(*parts: Part) -> Content:
    """A leaner `Content.assemble`: one key calls this hundreds of times."""
    if len(parts) == 1 and type(parts[0]) is Content:
        return parts[0]
    text, spans = "", []
    for part in parts:
        start = len(text)
        if isinstance(part, str):
            text += part
        elif isinstance(part, tuple):
            text += part[0]
            if part[0] and part[1]:
                spans.append(Span(start, len(text), part[1]))
        else:
            text += part.plain
            spans += [Span(a + start, b + start, style) for a, b, style in part.spans]
    return Content(text, spans, strip_control_codes=False)


def cell(part: Part, width: int, align: Literal["left", "right", "center"] = "left") -> Content:
    """Exactly `width` columns: padded, or cut with an ellipsis."""
    content = line(part)
    if content.cell_length > width:
        content = content.truncate(width, ellipsis=True) if width > 0 else BLANK
    if (spare := width - content.cell_length) <= 0:
        return content
    before = 0 if align == "left" else spare if align == "right" else spare // 2
    return line(" " * before, content, " " * (spare - before))


def spread(left: Part, right: Part, width: int) -> Content:
    """One part at each end of the line; the left one gives way."""
    end = line(right)
    return line(cell(left, width - end.cell_length - 1), " ", end)


def paragraph(text: Part, width: int, prefix: Part = "") -> list[Content]:
    """Wrapped to `width`, with later lines indented as far as `prefix`."""
    content, first = line(text), line(prefix)
    indent = " " * first.cell_length
    wrapped = _wrap(content.plain, tuple(content.spans), max(width - len(indent), 2))
    return [line(indent if number else first, each) for number, each in enumerate(wrapped)]


@lru_cache(maxsize=512)
def _wrap(text: str, spans: tuple[Span, ...], width: int) -> list[Content]:
    # Textual would break a line at a no-break space, and French punctuation depends on them.
    glued = Content(text.replace("\xa0", _GLUE), list(spans)).wrap(width)
    return [Content(each.plain.replace(_GLUE, "\xa0"), list(each.spans)).rstrip() for each in glued]


def stack(*blocks: Sequence[Content]) -> list[Content]:
    """Blocks of lines, with a blank line between those that are not empty."""
    return [each for block in blocks if block for each in (BLANK, *block)][1:]


def aired(lines: list[Content], height: int) -> list[Content]:
    """With blank lines between, if `height` has room for them."""
    return stack(*([each] for each in lines)) if height >= 2 * len(lines) - 1 else lines


def filled(lines: list[Content], height: int) -> list[Content]:
    """Evenly spaced and centred in `height`."""
    gap = min(max(height - len(lines), 0) // max(len(lines) - 1, 1), 2)
    spaced = [each for content in lines for each in (*[BLANK] * gap, content)][gap:]
    return centred(spaced, height)


def padded(lines: list[Content], height: int) -> list[Content]:
    """At least `height` lines, so that what follows stays in place."""
    return lines + [BLANK] * (height - len(lines))


def centred(lines: list[Content], height: int) -> list[Content]:
    return [BLANK] * ((height - len(lines)) // 2) + lines


def beside(left: Iterable[Content], right: Iterable[Content], left_width: int) -> list[Content]:
    """Two blocks side by side; the right one starts at column `left_width`."""
    return [line(cell(a, left_width), b) for a, b in zip_longest(left, right, fillvalue=BLANK)]


def clickable(part: Part, action: str) -> Content:
    """A click runs `action` on the screen, as a key binding would."""
    return line(part).stylize(on_click(action))


@lru_cache(maxsize=4096)
def on_click(action: str, drag: bool = False) -> Style:
    """With `drag`, passing over it with the button down counts too."""
    return Style.from_meta({"action": action, "drag": drag})


def row(content: Content, width: int, selected: bool, action: str = "") -> Content:
    """One choice in a list. The cursor is a symbol as well as a colour."""
    full = cell(line(("▸ ", "bold $you") if selected else "  ", content), width)
    full = full.stylize_before("on $cursor") if selected else full
    return clickable(full, action) if action else full


def button(key: str, label: str, action: str) -> Content:
    """The next step, where the eye already is."""
    return clickable(
        line((f" {key} ", "bold reverse $you"), (f" {label} ", "bold on $cursor")), action
    )


def window(count: int, cursor: int, room: int) -> range:
    """Which of `count` items to show in `room` places so that the cursor is among them."""
    room = max(room, 1)
    first = max(0, min(cursor - room // 2, count - room))
    return range(first, min(first + room, count))
