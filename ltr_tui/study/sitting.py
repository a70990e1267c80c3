"""Answering tasks one after another, with the correction after each."""

from collections.abc import Iterable
from itertools import islice

from ltr_tui.study.student import Student
from ltr_tui.study.tasks import Task


class Sitting:
    """A quiz over a list of tasks, or exercises without end over an iterator."""

    def __init__(self, student: Student, tasks: Iterable[Task]) -> None:
        self.student = student
        self.is_endless = not isinstance(tasks, list)
        self._coming = iter(tasks)
        self.tasks = list(islice(self._coming, 1 if self.is_endless else None))
        self.index = 0
        self.responses: dict[int, float | None] = {}
        """By task number; None is giving up."""

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def response(self) -> float | None:
        return self.responses.get(self.index)

    @property
    def score(self) -> int:
        return sum(map(self.is_right, self.responses))

    @property
    def is_over(self) -> bool:
        return not self.is_endless and all(map(self.is_corrected, range(len(self.tasks))))

    @property
    def blanks(self) -> list[int]:
        return [index for index in range(len(self.tasks)) if self.responses.get(index) is None]

    @property
    def missed(self) -> list[Task]:
        return [task for index, task in enumerate(self.tasks) if not self.is_right(index)]

    def is_right(self, index: int) -> bool:
        response = self.responses.get(index)
        return response is not None and self.tasks[index].accepts(response)

    def is_corrected(self, index: int) -> bool:
        return index in self.responses

    def respond(self, response: float | None) -> None:
        self.responses[self.index] = response
        is_right = self.is_right(self.index)
        self.student.store.write(lambda database: self.student.note(database, self.task, is_right))

    def advance(self) -> bool:
        """False after the last task."""
        if self.index + 1 == len(self.tasks):
            self.tasks += islice(self._coming, 1)
        if has_next := self.index + 1 < len(self.tasks):
            self.index += 1
        return has_next
