"""Matches under way, and the stars of finished ones."""

import json
import sqlite3
from datetime import datetime
from typing import Any, NamedTuple

from ltr_tui.save.store import Store


class Slot(NamedTuple):
    id: int
    revision: int


class Unfinished(NamedTuple):
    slot: Slot
    level: str
    state: dict[str, Any]


class Result(NamedTuple):
    code: str
    stars: int


def unfinished(store: Store, level: str | None = None) -> list[Unfinished]:
    """The latest first."""
    rows = store.read(
        "SELECT id, revision, level, state FROM matches WHERE level = coalesce(?, level)"
        " ORDER BY played_at DESC, id DESC",
        [level],
    )
    return [Unfinished(Slot(*slot), name, json.loads(state)) for *slot, name, state in rows]


def best_stars(store: Store) -> dict[str, int]:
    return dict(store.read("SELECT level, max(stars) FROM results GROUP BY level"))


def abandon(store: Store, level: str) -> None:
    store.execute("DELETE FROM matches WHERE level = ?", [level])


def save(
    store: Store,
    slot: Slot | None,
    level: str,
    state: dict[str, Any] | None,
    now: datetime,
    result: Result | None = None,
) -> Slot | None:
    """Store a match, or close it when `state` is None, together with any result.

    If another running game has moved the same match on, both lines of play are kept.
    """

    def change(database: sqlite3.Connection) -> Slot | None:
        when = now.isoformat()
        if result:
            database.execute(
                "INSERT INTO results VALUES (NULL, ?, ?, ?, ?)", [level, *result, when]
            )
        ours = "DELETE FROM matches WHERE id = ? AND revision = ?"
        is_ours = slot is not None and database.execute(ours, slot).rowcount
        if state is None:
            return None
        number, revision = (slot.id, slot.revision + 1) if slot and is_ours else (None, 0)
        values = [number, level, json.dumps(state), revision, when]
        inserted = database.execute("INSERT INTO matches VALUES (?, ?, ?, ?, ?)", values)
        return Slot(inserted.lastrowid or 0, revision)

    return store.write(change)
