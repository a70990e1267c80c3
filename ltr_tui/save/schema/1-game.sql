CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- A match under way. `revision` lets two running games notice that they share one.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    level TEXT NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    played_at TEXT NOT NULL
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    level TEXT NOT NULL,
    code TEXT NOT NULL,
    stars INTEGER NOT NULL,
    played_at TEXT NOT NULL
);
CREATE INDEX results_by_level ON results (level, stars);
