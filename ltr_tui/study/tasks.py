"""The two things a paper asks: a choice among options, or a number."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from ltr_tui.study.deck import Option, Question
from ltr_tui.study.exercises import KINDS, draw

if TYPE_CHECKING:
    from ltr_tui.study.exercises.exercise import Exercise


class Choice(NamedTuple):
    """A question with its options shuffled. The response is an option's place."""

    question: Question
    options: tuple[Option, ...]

    @property
    def id(self) -> str:
        return self.question.id

    @property
    def topic(self) -> str:
        return self.question.topic

    def accepts(self, response: float) -> bool:
        return self.options[int(response)].right


class Calculation(NamedTuple):
    kind: str
    seed: int

    @property
    def id(self) -> str:
        return exercise_id(self.kind)

    @property
    def topic(self) -> str:
        return KINDS[self.kind][0]

    @property
    def exercise(self) -> "Exercise":
        return draw(self.kind, self.seed)

    def accepts(self, response: float) -> bool:
        return self.exercise.accepts(response)


Task = Choice | Calculation


def exercise_id(kind: str) -> str:
    """No question's id can hold a colon."""
    return f"exercise:{kind}"


def pose(what: Question | str, rng: Random) -> Task:
    """From a question, or from a kind of exercise."""
    if isinstance(what, str):
        return Calculation(what, rng.randrange(2**30))
    return Choice(what, tuple(rng.sample(what.options, len(what.options))))
