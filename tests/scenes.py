"""How to reach each screen of the game: where to start, then which keys to press."""

from typing import NamedTuple

_PICKS = ["a", "enter", "b", "enter", "e", "enter", "c"]
_TUNED = [*_PICKS, "s", "right", "down", "down", "right", "right"]
_REVEALED = [*_TUNED, "enter", "4", "enter"]
_BENT = ["s", "enter", "right", "right", "right"]


class Scene(NamedTuple):
    place: str
    """`home`, `lab` or a level."""
    keys: list[str]

    def start(self, app):
        if self.place == "home":
            app.go_home()
        elif self.place == "lab":
            app.open_lab("sweet-spot")
        else:
            app.open_level(self.place, 1)

    @property
    def arguments(self):
        special = {"home": [], "lab": ["lab", "--world", "sweet-spot"]}
        return special.get(self.place, ["play", self.place, "--seed", "1"])


SCENES = {
    "home": Scene("home", []),
    "campaign": Scene("home", ["2"]),
    "help": Scene("lesson", ["f1"]),
    "pick": Scene("lesson", []),
    "verdict": Scene("lesson", _PICKS),
    "tune": Scene("lesson", _TUNED),
    "call": Scene("lesson", [*_TUNED, "enter"]),
    "train": Scene("lesson", _REVEALED[:-1]),
    "reveal": Scene("lesson", _REVEALED),
    "noisy": Scene("lesson", [*_REVEALED, "tab"]),
    "debrief": Scene("lesson", [*_REVEALED, "enter"]),
    "disputes": Scene("lesson", [*_REVEALED, "enter", "tab"]),
    "decoys": Scene("decoys", ["right", "right", "down", *["right"] * 4]),
    "scales": Scene("scales", []),
    "pairs": Scene("offsets", ["s"]),
    "curves": Scene("sweet-spot", _BENT),
    "curves-debrief": Scene("sweet-spot", [*_BENT, "enter", "1", "enter", "enter"]),
    "stop": Scene("overfit", ["space", "left"]),
    "order": Scene("judges", ["1", "down", "down"]),
    "lambdas": Scene("judges", ["s", "space"]),
    "audit": Scene("leak", []),
    "audit-file": Scene("leak", ["tab"]),
    "audit-solved": Scene("leak", ["tab", "tab", "a", "b", "c", "d"]),
    "clicks": Scene("clicks", ["right"] * 3),
    "decide": Scene("ship-it", []),
    "decided": Scene("ship-it", ["c"]),
    "taste": Scene("home", ["4", "a", "b", "c"]),
    "lab": Scene("lab", []),
    "lab-sizes": Scene("lab", ["tab"]),
    "lab-curves": Scene("lab", ["tab", "tab", "p", "down", "left"]),
    "inspector": Scene("lab", ["enter"]),
}
