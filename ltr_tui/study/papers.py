"""Which tasks each kind of practice asks."""

from collections.abc import Iterator, Sequence
from random import Random

from ltr_tui.study.deck import Question
from ltr_tui.study.exercises import kinds_on
from ltr_tui.study.student import Student
from ltr_tui.study.tasks import Choice, Task, pose

QUIZ_SIZE = 10
LEVEL_QUIZ_SIZE = 3


def topic_quiz(student: Student, topic: str, rng: Random) -> list[Task]:
    """Its questions and one of each of its exercises."""
    kinds = [kind for kind in kinds_on(topic) if kind in student.kinds]
    return _neediest(student, [*student.deck.questions_on(topic), *kinds], rng)[:QUIZ_SIZE]


def level_questions(student: Student, level: str, rng: Random) -> list[Task]:
    questions = [question for question in student.deck.questions if question.level == level]
    # A level that has no questions of its own yet borrows from the whole course.
    questions = questions or list(student.deck.questions)
    return _neediest(student, questions, rng)[:LEVEL_QUIZ_SIZE]


def second_try(tasks: Sequence[Task], rng: Random) -> list[Task]:
    """With the options shuffled anew, and other numbers."""
    return [pose(task.question if isinstance(task, Choice) else task.kind, rng) for task in tasks]


def endless(kinds: Sequence[str], rng: Random) -> Iterator[Task]:
    """Every kind comes once before any comes again."""
    while True:
        for kind in rng.sample(kinds, len(kinds)):
            yield pose(kind, rng)


def _neediest(student: Student, pool: Sequence[Question | str], rng: Random) -> list[Task]:
    """Shuffled, then missed ones first and mastered ones last."""
    answers = student.answers()
    tasks = [pose(each, rng) for each in rng.sample(pool, len(pool))]
    return sorted(tasks, key=lambda task: (False, None, True).index(answers.get(task.id)))
