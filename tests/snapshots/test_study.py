import pytest

from ltr_tui.ui.app import LtrApp
from tests.support import clipped, press, settle

_QUIZ = ["down", "z", "a", "enter", "b", "enter", "c"]
_EXAM = ["d", "enter", "right", "left"]
SCENES = {
    "hub": [*_QUIZ, "escape"],
    "page": ["4"],
    "correction": _QUIZ,
    "exercises": ["c"],
    "exercise": ["c", "6", "enter", *"3/4"],
    "solution": ["c", "6", *"3/4", "enter"],
    "card": ["a", "enter"],
    "reviewed": ["a", *["enter"] * 14, *["enter", "d"] * 3],
    "exams": [*_EXAM, "escape"],
    "code": ["d", "2", *"abc", "enter"],
    "exam": _EXAM,
    "result": [*_EXAM, "1", "tab", "f"],
    "glossary": ["g", *"pa"],
}


@pytest.fixture
def looks_the_same(snap_compare, make_app):
    def compare(name, language, size):
        async def play(pilot):
            await settle(pilot)
            await press(pilot, *SCENES[name])
            assert clipped(pilot.app) == []

        return snap_compare(
            make_app(LtrApp.open_study, language), terminal_size=size, run_before=play
        )

    return compare


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", SCENES)
def test_screen(looks_the_same, name, language):
    assert looks_the_same(name, language, (80, 24))


@pytest.mark.parametrize("name", ["hub", "page", "correction"])
def test_large(looks_the_same, name):
    assert looks_the_same(name, "fr", (140, 40))
