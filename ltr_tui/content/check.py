"""Every message exists in every language, with the same placeholders."""

from string import Formatter

from ltr_tui.content.text import CONTENT, LANGUAGES, Translator, catalogue


def check_messages(t: Translator) -> list[str]:
    problems = []
    for path in sorted((CONTENT / "messages").glob(f"*.{LANGUAGES[0]}.toml")):
        area = path.name.partition(".")[0]
        reference, *others = (catalogue(area, language) for language in LANGUAGES)
        for language, other in zip(LANGUAGES[1:], others, strict=True):
            problems += [
                t("cli.check.translation", file=f"{area}.{language}.toml", key=key)
                for key in sorted(reference.keys() | other.keys())
                if _placeholders(reference.get(key)) != _placeholders(other.get(key))
            ]
    return problems


def _placeholders(message: str | dict[str, str] | None) -> set[str] | None:
    if message is None:
        return None
    text = message if isinstance(message, str) else "".join(message.values())
    return {name for _, name, _, _ in Formatter().parse(text) if name}
