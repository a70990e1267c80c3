"""Starting a mock exam: a new paper, one left midway, a past one, or a friend's code."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from ltr_tui.save.study_answers import SavedExam, recent_exams
from ltr_tui.study.exam import Exam, read_code
from ltr_tui.study.student import Student
from ltr_tui.ui.keys import key
from ltr_tui.ui.page import Page
from ltr_tui.ui.screens.study.field import Field
from ltr_tui.ui.screens.study.task import TaskScreen
from ltr_tui.ui.widgets.bars import thin_bar
from ltr_tui.ui.widgets.lines import BLANK, Part, button, line, paragraph, stack
from ltr_tui.ui.widgets.menu import Item, MenuPage
from ltr_tui.ui.widgets.view import View

_PAST_EXAMS = 7


def exam_screen(student: Student, seed: int) -> Page:
    exam = Exam(student, seed)
    return TaskScreen(exam, lambda t: t("study.exam.title", code=exam.code))


class ExamsScreen(MenuPage):
    HELP = "study.task.exam_help"
    DEFAULT_CSS = "ExamsScreen #body { max-width: 96; }"

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        store, deck = self.student.store, self.student.deck
        # An edit of the deck's questions retires the codes made before it.
        self.papers = [
            (saved, seed)
            for saved in recent_exams(store, deck.key, _PAST_EXAMS)
            if (seed := read_code(deck, saved.code)) is not None
        ]
        self.cursor = 0

    def heading(self) -> Part:
        return self.t("study.hub.exam")

    def body(self) -> ComposeResult:
        yield View(
            lambda width, _: paragraph(self.t("study.about.exam"), width), classes="fit above"
        )
        yield View(self.menu)

    def items(self) -> list[Item]:
        app, t = self.app, self.t
        return [
            *(self._paper(saved, seed) for saved, seed in self.papers if saved.score is None),
            Item(t("study.exam.new"), lambda: self._sit(app.new_seed())),
            Item(t("study.exam.enter_code"), lambda: app.push_screen(CodeScreen(self.student))),
            *(self._paper(saved, seed) for saved, seed in self.papers if saved.score is not None),
        ]

    def _paper(self, saved: SavedExam, seed: int) -> Item:
        if saved.score is None:
            return Item(self.t("study.exam.resume"), partial(self._sit, seed), saved.code)
        score = line(
            thin_bar(saved.score / saved.size, 20, "$good"), f" {saved.score:>2}/{saved.size}"
        )
        return Item(self.t("study.exam.again"), partial(self._sit, seed), saved.code, score)

    def _sit(self, seed: int) -> None:
        self.app.push_screen(exam_screen(self.student, seed))


class CodeScreen(Page):
    HELP = "study.task.exam_help"
    AUTO_FOCUS = "Field"
    BINDINGS = [key("enter", "start", "study.exam.start")]
    DEFAULT_CSS = "CodeScreen #body { max-width: 96; }"

    def __init__(self, student: Student) -> None:
        super().__init__()
        self.student = student
        self.field = Field(max_length=20)
        self.refused: str | None = None

    def heading(self) -> Part:
        return self.t("study.hub.exam")

    def body(self) -> ComposeResult:
        yield View(
            lambda width, _: paragraph(self.t("study.exam.type_code"), width), classes="fit above"
        )
        yield self.field
        yield View(self.draw_ending)

    def draw_ending(self, width: int, height: int) -> list[Content]:
        t = self.t
        start = button(t("app.key.enter"), t("study.exam.start"), "start")
        problem = (t("study.exam.bad_code", code=self.refused), "$bad")
        return [BLANK, *stack([start], paragraph(problem, width, "✗ ") if self.refused else [])]

    def action_start(self) -> None:
        self.refused = self.field.value
        if (seed := read_code(self.student.deck, self.field.value)) is not None:
            self.app.switch_screen(exam_screen(self.student, seed))
