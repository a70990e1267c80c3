"""How to reach each screen of the game: where to start, then which keys to press."""

from typing import NamedTuple

_PICKS = ["d", "enter", "c", "enter", "e", "enter", "e", "enter", "b", "enter", "d"]
_TUNED = [*_PICKS, "s", *["right"] * 4, "down", *["left"] * 3, "down", *["right"] * 7]
_REVEALED = [*_TUNED, "enter", "4", "enter"]
_QUIZ = ["down", "z", "a", "enter", "b", "enter", "c"]
_EXAM = ["d", "enter", "right", "left"]
_BENT = ["s", "enter", "4", "right", "right", "right"]


class Scene(NamedTuple):
    place: str
    """`home`, `lab`, `study` or a level."""
    keys: list[str]
    repaints: list[str] = ["down"]
    """Keys that change the screen, for the benchmark."""

    def start(self, app):
        if self.place == "home":
            app.go_home()
        elif self.place == "study":
            app.open_study()
        elif self.place == "lab":
            app.open_lab("sweet-spot")
        else:
            app.open_level(self.place, 1)

    @property
    def arguments(self):
        special = {"home": [], "study": ["study"], "lab": ["lab", "--world", "sweet-spot"]}
        return special.get(self.place, ["play", self.place, "--seed", "1"])


SCENES = {
    "home": Scene("home", []),
    "campaign": Scene("home", ["2"]),
    "help": Scene("lesson", ["f1"], ["l"]),
    "palette": Scene("lesson", ["ctrl+p"]),
    "pick": Scene("lesson", []),
    "verdict": Scene("lesson", _PICKS),
    "tune": Scene("lesson", _TUNED, ["left", "right"]),
    "call": Scene("lesson", [*_TUNED, "enter"]),
    "train": Scene("lesson", _REVEALED[:-1], ["l"]),
    "reveal": Scene("lesson", _REVEALED, ["tab"]),
    "noisy": Scene("lesson", [*_REVEALED, "tab"], ["tab"]),
    "debrief": Scene("lesson", [*_REVEALED, "enter"], ["tab"]),
    "disputes": Scene("lesson", [*_REVEALED, "enter", "tab"], ["right"]),
    "decoys": Scene("decoys", ["right", "right", "down", *["right"] * 4], ["left", "right"]),
    "scales": Scene("scales", [], ["right", "left"]),
    "pairs": Scene("offsets", ["s"]),
    "curves": Scene("sweet-spot", _BENT, ["left", "right"]),
    "curves-debrief": Scene("sweet-spot", [*_BENT, "enter", "enter", "enter"], ["tab"]),
    "stop": Scene("overfit", ["space", "left"], ["left", "right"]),
    "order": Scene("judges", ["1", "down", "down"]),
    "lambdas": Scene("judges", ["s", "space"], ["right", "left"]),
    "audit": Scene("leak", []),
    "audit-file": Scene("leak", ["tab"], ["tab"]),
    "audit-solved": Scene("leak", ["tab", "tab", "a", "b", "c", "d"], ["tab"]),
    "clicks": Scene("clicks", ["right"] * 3, ["left", "right"]),
    "decide": Scene("ship-it", []),
    "decided": Scene("ship-it", ["c"], ["l"]),
    "taste": Scene("home", ["4", "a", "b", "c"]),
    "lab": Scene("lab", []),
    "lab-sizes": Scene("lab", ["tab"]),
    "lab-curves": Scene("lab", ["tab", "tab", "p", "down", "left"], ["left", "right"]),
    "inspector": Scene("lab", ["enter"], ["right"]),
    "study": Scene("study", [*_QUIZ, "escape"]),
    "course": Scene("study", ["4"], ["down", "up"]),
    "correction": Scene("study", _QUIZ, ["l"]),
    "exercises": Scene("study", ["c"]),
    "exercise": Scene("study", ["c", "6", "enter", *"3/4"], ["1", "backspace"]),
    "solution": Scene("study", ["c", "6", *"3/4", "enter"], ["l"]),
    "card": Scene("study", ["a", "enter"], ["c", "u"]),
    "reviewed": Scene("study", ["a", *["enter"] * 14, *["enter", "d"] * 3], ["l"]),
    "exams": Scene("study", [*_EXAM, "escape"]),
    "exam-code": Scene("study", ["d", "2", *"abc", "enter"], ["b", "backspace"]),
    "exam": Scene("study", _EXAM, ["right", "left"]),
    "exam-result": Scene("study", [*_EXAM, "1", "tab", "f", "f"]),
    "glossary": Scene("study", ["g", *"pa"], ["down", "up"]),
}
