"""A sitting of flashcards: a scheduled review, or cramming, which writes nothing."""

from datetime import timedelta
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from ltr_tui.save.study import CardLog, schedule
from ltr_tui.study import scheduling
from ltr_tui.study.deck import Card, Question
from ltr_tui.study.student import Student

NEW_PER_SITTING = 10
_SAME_SITTING = timedelta(hours=1)


class _Step(NamedTuple):
    queue: list[Card | Question]
    """As it was before the grade."""
    grade: int
    review: int


class Cram:
    """Every card in random order; a forgotten one goes to the back. Grades are 0 and 1."""

    def __init__(self, student: Student, cards: list[Card | Question]) -> None:
        self.student = student
        self.queue = cards
        self.steps: list[_Step] = []

    @property
    def forgotten(self) -> int:
        return sum(step.grade == 0 for step in self.steps)

    def grade(self, grade: int) -> None:
        card, *rest = self.queue
        review, comes_back = self._record(card, grade)
        self.steps.append(_Step(self.queue, grade, review))
        self.queue = [*rest, card] if comes_back else rest

    def undo(self) -> None:
        self.queue = self.steps.pop().queue

    def _record(self, card: Card | Question, grade: int) -> tuple[int, bool]:
        return 0, grade == 0


def cram(student: Student, rng: Random) -> Cram:
    cards = student.cards()
    return Cram(student, rng.sample(cards, len(cards)))


class Review(Cram):
    """What is due, then a few new cards. Grades are 0 to 3: again, hard, good, easy."""

    def __init__(self, student: Student) -> None:
        pile = student.pile()
        super().__init__(student, [*pile.due, *pile.new[:NEW_PER_SITTING]])

    def intervals(self) -> list[timedelta]:
        """How long each grade would put the current card away."""
        state = schedule(self.student.store, self.student.deck.key).get(self.queue[0].id)
        memory, now = state.memory if state else None, self.student.now()
        return [scheduling.after(memory, grade, now).due - now for grade in scheduling.GRADES]

    def undo(self) -> None:
        review, now = self.steps[-1].review, self.student.now()
        super().undo()
        self.student.store.write(lambda database: scheduling.undo(self._log(database), review, now))

    def _record(self, card: Card | Question, grade: int) -> tuple[int, bool]:
        kind, now = scheduling.GRADES[grade], self.student.now()
        review, state = self.student.store.write(
            lambda database: scheduling.record(self._log(database), kind, now)
        )
        return review, state.due - now < _SAME_SITTING

    def _log(self, database: Connection) -> CardLog:
        return CardLog(database, self.student.deck.key, self.queue[0].id)
