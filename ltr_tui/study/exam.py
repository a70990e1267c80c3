"""The mock exam: a paper that its code reproduces, corrected only once it is handed in."""

from itertools import zip_longest
from random import Random
from sqlite3 import Connection
from zlib import crc32

from ltr_tui.save.study_answers import close_exam, keep_response, open_exam
from ltr_tui.study.deck import Deck, Question
from ltr_tui.study.exercises import KINDS
from ltr_tui.study.sitting import Sitting
from ltr_tui.study.student import Student
from ltr_tui.study.tasks import Task, pose

SIZE = 20
EXERCISES = 5

# Letters need no Shift on any keyboard, and consonants spell no word.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_SEED_LETTERS, _CHECK_LETTERS = 5, 3


def write_code(deck: Deck, seed: int) -> str:
    """Such as `KDPW-RTMB`. Its last letters check the seed and the deck's list of questions."""
    seed %= len(_LETTERS) ** _SEED_LETTERS
    outline = [
        (question.id, question.topic, [option.right for option in question.options])
        for question in deck.questions
    ]
    check = crc32(ascii((seed, deck.key, list(deck.topics), outline)).encode())
    letters = _spell(seed, _SEED_LETTERS) + _spell(check, _CHECK_LETTERS)
    return f"{letters[:4]}-{letters[4:]}"


def read_code(deck: Deck, typed: str) -> int | None:
    """The seed; None if the code is mistyped or would give another paper than its author's."""
    letters = "".join(typed.upper().replace("-", " ").split())
    digits = [_LETTERS.find(letter) for letter in letters[:_SEED_LETTERS]]
    seed = sum(digit * len(_LETTERS) ** place for place, digit in enumerate(digits))
    is_ours = deck.questions and write_code(deck, seed).replace("-", "") == letters
    return seed if is_ours else None


def _spell(number: int, length: int) -> str:
    base = len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(length))


def paper(deck: Deck, seed: int) -> list[Task]:
    """One question from each topic in turn, and for the course, some exercises."""
    rng = Random(seed)
    piles = [deck.questions_on(topic) for topic in rng.sample(list(deck.topics), len(deck.topics))]
    rounds = zip_longest(*(rng.sample(pile, len(pile)) for pile in piles))
    chosen: list[Question | str] = [*rng.sample(list(KINDS), EXERCISES * deck.is_course)]
    chosen += [question for each in rounds for question in each if question][: SIZE - len(chosen)]
    return [pose(each, rng) for each in rng.sample(chosen, len(chosen))]


class Exam(Sitting):
    """Every response is saved as it is given, and may be changed until the paper is handed in."""

    def __init__(self, student: Student, seed: int) -> None:
        super().__init__(student, paper(student.deck, seed))
        self.code = write_code(student.deck, seed)
        self.is_handed_in = False
        self._id, saved = open_exam(student.store, student.deck.key, self.code, len(self.tasks))
        self.responses.update(saved)
        self.index = next(iter(self.blanks), 0)

    def is_corrected(self, index: int) -> bool:
        return self.is_handed_in

    def respond(self, response: float | None) -> None:
        if response is not None:
            keep_response(self.student.store, self._id, self.index, response)
            self.responses[self.index] = response

    def hand_in(self) -> None:
        """A blank scores nothing, but is no evidence either: it leaves mastery and cards alone."""

        def change(database: Connection) -> None:
            for index in self.responses:
                self.student.note(database, self.tasks[index], self.is_right(index))
            close_exam(database, self._id, self.score)

        self.student.store.write(change)
        self.is_handed_in = True
