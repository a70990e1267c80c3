-- A save as release 0.1.0 writes it. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE answers (
    deck TEXT NOT NULL,
    task TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (deck, task)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES('course','leaking-feature',0);
INSERT INTO "answers" VALUES('course','rows-not-adjacent',0);
CREATE TABLE cards (
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    due REAL NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (deck, card)
) WITHOUT ROWID;
INSERT INTO "cards" VALUES('course','leaking-feature',1799053200.0,'{"card_id": 0, "state": 1, "step": 0, "stability": null, "difficulty": null, "due": "2027-01-04T09:00:00+00:00", "last_review": null}');
INSERT INTO "cards" VALUES('course','pointwise',1799226000.0,'{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2027-01-06T09:00:00+00:00", "last_review": "2027-01-04T09:00:00+00:00"}');
INSERT INTO "cards" VALUES('course','rows-not-adjacent',1799053200.0,'{"card_id": 0, "state": 1, "step": 0, "stability": null, "difficulty": null, "due": "2027-01-04T09:00:00+00:00", "last_review": null}');
CREATE TABLE exam_responses (
    exam INTEGER NOT NULL,
    number INTEGER NOT NULL,
    response REAL NOT NULL,
    PRIMARY KEY (exam, number)
) WITHOUT ROWID;
INSERT INTO "exam_responses" VALUES(1,0,0.0);
CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL,
    code TEXT NOT NULL,
    size INTEGER NOT NULL,
    score INTEGER
);
INSERT INTO "exams" VALUES(1,'course','DBHN-HJWT',20,NULL);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    level TEXT NOT NULL,
    state TEXT NOT NULL,
    revision INTEGER NOT NULL,
    played_at TEXT NOT NULL
);
INSERT INTO "matches" VALUES(2,'lesson','{"seed": 1, "position": 1, "moves": [{"picks": [3, 2], "weights": [9, -2, -3, 8, 0], "call": "", "knobs": {}, "stop": 0, "pairs": [], "order": [], "trees": 0, "answers": [], "right": [], "attempt": 0, "stars": null}], "source": null}',3,'2027-01-04T09:00:00+00:00');
INSERT INTO "matches" VALUES(3,'taste','{"seed": 807917, "picks": [0, 1]}',1,'2027-01-04T09:00:00+00:00');
CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "preferences" VALUES('language','fr');
INSERT INTO "preferences" VALUES('theme','light');
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    level TEXT NOT NULL,
    code TEXT NOT NULL,
    stars INTEGER NOT NULL,
    played_at TEXT NOT NULL
);
INSERT INTO "results" VALUES(1,'clicks','9-01AE',3,'2027-01-04T09:00:00+00:00');
CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    undoes INTEGER
);
INSERT INTO "reviews" VALUES(1,'course','pointwise','3',1799053200.0,NULL);
INSERT INTO "reviews" VALUES(2,'course','pairwise','4',1799053200.0,NULL);
INSERT INTO "reviews" VALUES(3,'course','pairwise','undo',1799053200.0,2);
INSERT INTO "reviews" VALUES(4,'course','rows-not-adjacent','missed',1799053200.0,NULL);
INSERT INTO "reviews" VALUES(5,'course','leaking-feature','missed',1799053200.0,NULL);
CREATE INDEX results_by_level ON results (level, stars);
CREATE INDEX reviews_by_card ON reviews (deck, card);
CREATE TRIGGER reviews_are_never_changed BEFORE UPDATE ON reviews
BEGIN SELECT RAISE(ABORT, 'the review log is append-only'); END;
CREATE TRIGGER reviews_are_never_deleted BEFORE DELETE ON reviews
BEGIN SELECT RAISE(ABORT, 'the review log is append-only'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',3);
COMMIT;
PRAGMA user_version = 1;
