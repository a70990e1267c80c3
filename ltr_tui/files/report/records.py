"""The report for programs: JSON, and the held-out scores as CSV."""

import math
from dataclasses import asdict
from typing import Any

from ltr_tui.content.text import Translator
from ltr_tui.files.dataset import Dataset
from ltr_tui.files.report.outcome import Outcome
from ltr_tui.files.report.prose import verdict_sentences
from ltr_tui.ranking.groups import Floats
from ltr_tui.ranking.metrics import METRICS
from ltr_tui.ranking.models import shares
from ltr_tui.ranking.scoreboard import Scoreboard


def as_json(outcome: Outcome, t: Translator) -> dict[str, Any]:
    assessment, verdict = outcome.assessment, outcome.verdict
    record: dict[str, Any] = {
        "recommended": verdict.recommended,
        "verdict": verdict.kind,
        "explanation": " ".join(verdict_sentences(outcome, t)),
        "baseline": verdict.baseline,
        "rankers": {name: _ranker(outcome, name) for name in assessment.board.scores},
        **{name: _scores(outcome.extra_rows, name) for name in outcome.extra_rows.scores},
        "method": assessment.method,
        "seed": outcome.seed,
        "groups": len(outcome.train),
        "scored_groups": len(assessment.board.groups),
        "features": outcome.train.feature_names,
        "warnings": [{"code": code, "message": text} for code, text in outcome.warnings(t)],
    }
    if outcome.dataset:
        return record | {"columns": outcome.dataset.uses}
    true_weights = _by_feature(outcome, outcome.true_weights)
    return record | {"world": outcome.world, "true_weights": true_weights}


def _ranker(outcome: Outcome, name: str) -> dict[str, Any]:
    board = outcome.assessment.board
    leads = {metric: board.lead(name, outcome.verdict.baseline, metric) for metric in METRICS}
    record = _scores(board, name)
    record["lead"] = {m: {"mean": e.mean, "margin": _finite(e.margin)} for m, e in leads.items()}
    record["settings"] = asdict(outcome.assessment.choice.entrants[name].settings)
    if name in outcome.weights:
        record["coefficients"] = outcome.weights[name].tolist()
        record["weights"] = _by_feature(outcome, shares(outcome.weights[name]))
    if name in outcome.importances:
        record["importances"] = _by_feature(outcome, outcome.importances[name])
    return record


def _scores(board: Scoreboard, name: str) -> dict[str, Any]:
    scores = {metric: board.score(name, metric) for metric in METRICS}
    margins = {metric: _finite(score.margin) for metric, score in scores.items()}
    return {**{metric: score.mean for metric, score in scores.items()}, "margins": margins}


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _by_feature(outcome: Outcome, values: Floats) -> dict[str, float]:
    return dict(zip(outcome.train.feature_names, values.tolist(), strict=True))


def scores_csv(outcome: Outcome, scored: Dataset) -> str:
    """One row per held-out row of `scored`, in the file's order."""
    import polars as pl

    board = outcome.assessment.board
    rows = board.groups.row_ids
    assert rows is not None
    texts = {"group": scored.group_ids.gather(scored.groups.group_of_row[rows])}
    if scored.row_titles is not None:
        texts["name"] = scored.row_titles.gather(rows)
    for name, text in texts.items():
        text = text.str.replace_all(r"[\x00-\x1f\x7f-\x9f]", " ")
        # An apostrophe stops a spreadsheet from running the cell as a formula.
        defused = text.str.replace(r"^(\s*[=+@-])", "'${1}")
        texts[name] = text.zip_with(text.str.contains(r"^-\d+$").fill_null(False), defused)
    columns = {
        "line": scored.lines[rows],
        **texts,
        "label": board.groups.labels,
        "fold": outcome.assessment.fold_of[board.groups.group_of_row] + 1,
        **board.scores,
    }
    return pl.DataFrame(columns).sort("line").write_csv()
