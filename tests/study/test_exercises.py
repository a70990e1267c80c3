"""Each answer is worked out again from the table that the student sees, by other means."""

import re
from itertools import combinations, permutations
from math import exp, log, log2
from statistics import fmean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, dcg_score, ndcg_score

from ltr_tui.content.text import LANGUAGES, Translator
from ltr_tui.study.exercises import KINDS, draw
from ltr_tui.study.numbers import read_number

EN = Translator("en")
SEEDS = range(25)


def numbers(row):
    return [float(text) for text in row]


def listed(metric, grades, **options):
    return metric([[2**grade - 1 for grade in grades]], [range(len(grades), 0, -1)], **options)


def cut(prompt):
    return int(re.search(r"@(\d)", prompt)[1])


def match(rows, prompt):
    def hit(row):
        return fmean("✓" in max(order, key=lambda text: text[0]) for order in permutations(row))

    return fmean(hit(row) for row in rows[1:] if "✓" in "".join(row))


def swap(rows, prompt):
    grades, swapped = numbers(rows[2]), numbers(rows[2])
    one, other = map("ABCD".index, re.search(r"([A-D]) and ([A-D])", prompt).groups())
    swapped[one], swapped[other] = grades[other], grades[one]
    return abs(listed(ndcg_score, swapped) - listed(ndcg_score, grades))


def pair_lambda(rows, prompt):
    pair = map("ABCD".index, re.search(r"([A-D]) and ([A-D])", prompt).groups())
    worse, better = sorted(pair, key=lambda index: rows[1][index])
    scores = numbers(rows[2])
    return swap([None, None, rows[1]], prompt) / (1 + exp(scores[better] - scores[worse]))


def z_score(rows, prompt):
    values = numbers(rows[1])
    own = values["ABCD".index(re.search(r"of ([A-D])", prompt)[1])]
    return (own - fmean(values)) / pstdev(values)


def stop(rows, prompt):
    validation, patience, best = numbers(rows[2]), int(prompt[-2]), 0
    for index, score in enumerate(validation):
        best = index if score > validation[best] else best
        if index - best == patience:
            return best + 1
    raise AssertionError("training never halts")


ORACLES = {
    "match": match,
    "mrr": lambda rows, _: fmean(1 / (row.index("✓") + 1) for row in rows[1:] if "✓" in row),
    "ap": lambda rows, _: average_precision_score(
        [mark == "✓" for mark in rows[1]], [-rank for rank in numbers(rows[0])]
    ),
    "dcg": lambda rows, prompt: listed(dcg_score, numbers(rows[1]), k=cut(prompt)),
    "ndcg": lambda rows, prompt: listed(ndcg_score, numbers(rows[1]), k=cut(prompt)),
    "score": lambda rows, _: max(
        sum(float(w) * float(x) for w, x in zip(rows[1], row, strict=True)) for row in rows[2:]
    ),
    "pairs": lambda rows, _: sum(one != other for one, other in combinations(rows[1], 2)),
    "swap": swap,
    "lambda": pair_lambda,
    "z": z_score,
    "stop": stop,
}


def shown(exercise):
    return [row[1:] for row in exercise.table(EN)], exercise.prompt(EN)


@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_follows_from_what_is_shown(kind):
    exercises = [draw(kind, seed) for seed in SEEDS]
    assert len({str(shown(exercise)) for exercise in exercises}) > 18
    for exercise in exercises:
        assert exercise.answer == pytest.approx(ORACLES[kind](*shown(exercise)))
        for t in map(Translator, LANGUAGES):
            rounded = t.number(exercise.answer, exercise.decimals)
            assert exercise.accepts(read_number(rounded))
            assert rounded in " ".join(exercise.solution(t)[-2:])
        assert not exercise.accepts(exercise.answer + max(0.03, 10**-exercise.decimals))


@pytest.mark.parametrize("kind", KINDS)
def test_every_slip_can_be_recognised_and_has_words(kind):
    named = set()
    for exercise in (draw(kind, seed) for seed in range(60)):
        typical = next(iter(exercise.slips))
        assert exercise.slip(round(exercise.slips[typical], exercise.decimals)) == typical
        assert exercise.slip(exercise.answer) is exercise.slip(-7) is None
        named |= {exercise.slip(value) for value in exercise.slips.values()}
    assert named - {None} == set(exercise.slips)
    assert all(
        Translator(each)(f"exercise.slip.{name}") for name in named - {None} for each in LANGUAGES
    )


def test_linear_gain_and_the_wrong_logarithm_are_named():
    dcg, ndcg = draw("dcg", 3), draw("ndcg", 3)
    rows, prompt = shown(dcg)
    top = list(enumerate(numbers(rows[1])[: cut(prompt)], 1))
    assert dcg.slip(sum(grade / log2(rank + 1) for rank, grade in top)) == "linear_gain"
    assert dcg.slip(sum((2**grade - 1) / log(rank + 1) for rank, grade in top)) == "natural_log"
    rows, prompt = shown(ndcg)
    linear = ndcg_score([numbers(rows[1])], [range(5, 0, -1)], k=cut(prompt))
    assert ndcg.slip(round(linear, 2)) == "linear_gain"


def test_a_share_may_be_given_in_points():
    assert draw("mrr", 0).accepts(100 * draw("mrr", 0).answer)
    assert not draw("dcg", 0).accepts(100 * draw("dcg", 0).answer)


@pytest.mark.parametrize(
    "typed", ["0,75", ".75", "75%", "3/4", " 75\xa0% ", "1,5 / 2", "+0.750", "à,è(", "\":'", "è(ù"]
)
def test_ways_to_type_three_quarters(typed):
    assert read_number(typed) == 0.75


def test_a_minus_is_a_six_only_on_its_own_keyboard():
    assert [read_number(typed) for typed in ("-", "-à", "-0,5")] == [6, 60, -0.5]


@pytest.mark.parametrize("typed", ["", ".", "abc", "3/0", "1e9", "nan", "1,2,3", "1 2", "9" * 400])
def test_what_is_not_a_number(typed):
    assert read_number(typed) is None


@given(st.text("0123456789.,/%-+ éà²٣\n", max_size=8) | st.text())
def test_any_text_is_a_finite_number_or_none(typed):
    value = read_number(typed)
    assert value is None or abs(value) < 1e48


@given(st.integers(0, 9999), st.integers(1, 999))
def test_fractions_percentages_and_decimals_agree(top, bottom):
    assert read_number(f"{top}/{bottom}") == top / bottom
    assert read_number(f"{top}%") == pytest.approx(read_number(f"{top // 100},{top % 100:02}"))
