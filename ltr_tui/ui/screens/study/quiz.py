"""The quizzes that other screens open: a topic's, and a level's."""

from random import Random

from ltr_tui.study import papers
from ltr_tui.study.course import course_deck
from ltr_tui.study.sitting import Sitting
from ltr_tui.study.student import Student
from ltr_tui.ui.page import Page
from ltr_tui.ui.screens.study.task import TaskScreen


def topic_quiz(student: Student, topic: str, seed: int) -> Page:
    name = student.deck.topics[topic]
    sitting = Sitting(student, papers.topic_quiz(student, topic, Random(seed)))
    return TaskScreen(sitting, lambda t: t("study.task.quiz", topic=t.choose(name)))


def level_quiz(level: str) -> Page:
    """Three questions on the level's idea."""
    return _LevelQuiz(level)


class _LevelQuiz(TaskScreen):
    def __init__(self, level: str) -> None:
        app = self.app
        student = Student(app.store, course_deck(), app.now)
        tasks = papers.level_questions(student, level, Random(app.new_seed()))
        super().__init__(Sitting(student, tasks), lambda t: t("study.task.level_quiz"))
