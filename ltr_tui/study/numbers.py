"""Typed answers: `0,75`, `.75`, `75%` and `3/4` are one number."""

import re

MAX_LENGTH = 24

# What an AZERTY keyboard sends without Shift. Its 6 is a minus sign, so these keys are read as
# digits only in an answer that has no real digit.
_AZERTY = str.maketrans("à&é\"'(-§è_!ç", "012345667889")
_SIGNS = str.maketrans(",;:ù−", "../%-")
_DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"
_ANSWER = re.compile(rf"([+-]?(?:{_DECIMAL})) *(?:/ *({_DECIMAL})|(%))?")


def read_number(typed: str) -> float | None:
    text = " ".join(typed.split())
    if not re.search("[0-9]", text):
        text = text.translate(_AZERTY)
    found = _ANSWER.fullmatch(text.translate(_SIGNS)) if len(text) <= MAX_LENGTH else None
    if not found:
        return None
    value, denominator, percent = found.groups()
    divisor = 100.0 if percent else float(denominator or 1)
    return float(value) / divisor if divisor else None
