"""The usual act: the player's ranker and a few others, judged on sealed groups."""

from dataclasses import replace
from itertools import product
from typing import Any

from ltr_tui.content.text import Translator
from ltr_tui.game.act import Act
from ltr_tui.game.levels import Entry
from ltr_tui.game.outcome import Outcome
from ltr_tui.game.picking import implied_weights
from ltr_tui.game.trials import accuracy, train_one
from ltr_tui.game.tuning import Tuning
from ltr_tui.ranking.comparison import Entrant, compare
from ltr_tui.ranking.rankers import UNWATCHED
from ltr_tui.ranking.training import EngineMissing, Monitor, Settings


class Contest(Act):
    """The player's contenders are `picks`, `manual` (the sliders) and `you` (the knobs)."""

    outcome: Outcome | None = None

    @property
    def contenders(self) -> list[str]:
        """The player's come first, the one that earns the stars at their head."""
        has = {"you": self.plan.knobs, "manual": self.moves.weights, "picks": self.moves.picks}
        return [*(name for name in has if has[name]), *self.plan.board]

    @property
    def judged(self) -> str:
        """With every step skipped, the player stands where the level starts."""
        first = self.contenders[0]
        return self.plan.start if first in self.plan.board else first

    def label(self, name: str, t: Translator) -> str:
        if (entry := self.plan.board.get(name)) is None:
            return t(f"game.contender.{name}")
        return t.choose(entry.label) if entry.label else t(f"app.ranker.{entry.ranker}")

    def knob(self, name: str) -> Any:
        entrant = self.own_entrant()
        return entrant.ranker if name == "ranker" else getattr(entrant.settings, name)

    def has_effect(self, knob: str) -> bool:
        if knob == "strength":
            return bool(self.knob("penalty") != "none")
        return knob != "leaves" or self.knob("ranker") in ("trees", "lambdamart")

    def own_entrant(self) -> Entrant:
        """The starting entry, changed by the knobs."""
        start = self.plan.board[self.plan.start]
        settings = start.settings | self.moves.knobs
        return Entrant(settings.pop("ranker", start.ranker), Settings(**settings))

    def judge(self, monitor: Monitor = UNWATCHED) -> Outcome:
        """Train every contender, and only then open the sealed groups."""
        entrants = {name: self._entrant(name, monitor) for name in self.contenders}
        comparison = compare(entrants, self.arena.train, self.arena.validation, monitor)
        for needed in (self.plan.par, self.judged):
            if needed in comparison.missing:
                raise EngineMissing(comparison.missing[needed])
        return Outcome(self, comparison)

    def retry(self) -> None:
        super().retry()
        self.outcome = None

    def reaches_goal(self) -> bool:
        return self.judge().stars > 0

    def play_intended(self) -> None:
        if "stop" in self.plan.steps:
            history = train_one(self.own_entrant(), self.arena.train, self.arena.validation).history
            self.moves.stop = max(history, key=lambda report: report.validation).number
        elif self.plan.knobs:
            par = self._from_entry(self.plan.board[self.plan.par], UNWATCHED)
            values = {"ranker": par.ranker, **vars(par.settings)}
            self.moves.knobs = {name: values[name] for name in self.plan.knobs}
        else:
            tuning = Tuning(self)
            tuning.climb()
            self.moves.weights = tuning.weights

    def _entrant(self, name: str, monitor: Monitor) -> Entrant:
        if name == "you":
            own = self.own_entrant()
            rounds = self.moves.stop or own.settings.rounds
            return Entrant(own.ranker, replace(own.settings, rounds=rounds))
        if name in ("manual", "picks"):
            weights = self.moves.weights if name == "manual" else implied_weights(self).tolist()
            return Entrant("manual", Settings(weights=tuple(weights)))
        return self._from_entry(self.plan.board[name], monitor)

    def _from_entry(self, entry: Entry, monitor: Monitor) -> Entrant:
        tries = [
            dict(zip(entry.search, each, strict=True)) for each in product(*entry.search.values())
        ]
        entrants = [Entrant(entry.ranker, Settings(**entry.settings | each)) for each in tries]
        validation = self.arena.validation
        if validation is None or len(entrants) == 1:
            return entrants[0]
        models = [train_one(entrant, self.arena.train, monitor=monitor) for entrant in entrants]
        scores = [accuracy(model, validation) for model in models]
        return entrants[scores.index(max(scores))]


ACT = Contest
