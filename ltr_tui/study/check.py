"""`ltr-tui check`, for decks: every fault, each with its file and entry."""

from collections.abc import Callable
from pathlib import Path

from ltr_tui.content.text import CONTENT, LANGUAGES, Translator, UserError
from ltr_tui.study import course
from ltr_tui.study.reading import read_deck
from ltr_tui.study.source import Source


def check_deck(path: Path | None, t: Translator) -> list[str]:
    """The problems of a teacher's deck, or for None, of our decks, course and glossary."""
    faults = _faults(path, read_deck) if path else _course_faults()
    return [t.error(fault) for fault in faults]


def _faults(
    path: Path, read: Callable[[Source], object], languages: tuple[str, ...] = ()
) -> list[UserError]:
    try:
        source = Source(path)
    except UserError as error:
        return [error]
    read(source)
    source.check_translations(languages)
    return source.faults


def _course_faults() -> list[UserError]:
    owners: dict[str, Path] = {}

    def check_level(source: Source, where: str, level: str) -> None:
        if not (CONTENT / "levels" / f"{level}.toml").is_file():
            source.fault("unknown_level", where, level=level)

    def read_topic(source: Source) -> None:
        deck = read_deck(source)
        if list(deck.topics) != [source.path.stem]:
            source.fault("id_is_not_name", "id", name=source.path.stem)
        for question in deck.questions:
            if question.level:
                check_level(source, f"question[{question.id}]", question.level)
        # The course's files share one history, so an id may not repeat between them either.
        for kind, entries in (("question", deck.questions), ("card", deck.cards)):
            for entry in entries:
                if owners.setdefault(entry.id, source.path) != source.path:
                    source.fault("same_id", f"{kind}[{entry.id}]")

    def read_page(source: Source) -> None:
        check_level(source, "level", course.read_chapter(source).level)

    faults = _faults(course.GLOSSARY, course.read_glossary, LANGUAGES)
    for topic in course.TOPICS:
        faults += _faults(course.deck_path(topic), read_topic, LANGUAGES)
        faults += _faults(course.chapter_path(topic), read_page, LANGUAGES)
    return faults
