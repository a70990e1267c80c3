"""Choosing which exercises to drill."""

from functools import partial
from random import Random

from textual.app import ComposeResult

from ltr_tui.study.exercises import KINDS
from ltr_tui.study.papers import endless
from ltr_tui.study.sitting import Sitting
from ltr_tui.study.student import Student
from ltr_tui.study.tasks import exercise_id
from ltr_tui.ui.screens.study.marks import verdict_mark
from ltr_tui.ui.screens.study.task import TaskScreen
from ltr_tui.ui.widgets.lines import Part, paragraph
from ltr_tui.ui.widgets.menu import Item, MenuPage
from ltr_tui.ui.widgets.view import View


class ExercisesScreen(MenuPage):
    HELP = "study.task.typing_help"
    DEFAULT_CSS = "ExercisesScreen #body { max-width: 96; }"

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student

    def heading(self) -> Part:
        return self.t("study.hub.exercises")

    def body(self) -> ComposeResult:
        yield View(
            lambda width, _: paragraph(self.t("study.about.exercises"), width), classes="fit above"
        )
        yield View(self.menu)

    def items(self) -> list[Item]:
        t, answers = self.t, self.student.answers()
        return [Item(t("study.mixed"), partial(self._drill, list(KINDS)))] + [
            Item(
                t(f"exercise.{kind}.name"),
                partial(self._drill, [kind]),
                t.choose(self.student.deck.topics[topic]),
                verdict_mark(answers.get(exercise_id(kind))),
            )
            for kind, (topic, *_) in KINDS.items()
        ]

    def _drill(self, kinds: list[str]) -> None:
        sitting = Sitting(self.student, endless(kinds, Random(self.app.new_seed())))
        self.app.push_screen(TaskScreen(sitting, lambda t: t("study.hub.exercises")))
