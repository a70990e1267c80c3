-- Everything that happened to a card. `kind` is a grade from 1 to 4, 'missed' for a question that
-- was answered wrongly, or 'undo', which cancels the row that `undoes` names.
CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    undoes INTEGER
);
CREATE INDEX reviews_by_card ON reviews (deck, card);
CREATE TRIGGER reviews_are_never_changed BEFORE UPDATE ON reviews
BEGIN SELECT RAISE(ABORT, 'the review log is append-only'); END;
CREATE TRIGGER reviews_are_never_deleted BEFORE DELETE ON reviews
BEGIN SELECT RAISE(ABORT, 'the review log is append-only'); END;

-- What replaying a card's reviews gives, kept so that no screen has to read the log.
CREATE TABLE cards (
    deck TEXT NOT NULL,
    card TEXT NOT NULL,
    due REAL NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (deck, card)
) WITHOUT ROWID;

-- The latest answer to each question and kind of exercise.
CREATE TABLE answers (
    deck TEXT NOT NULL,
    task TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (deck, task)
) WITHOUT ROWID;

-- `score` is NULL until the paper is handed in.
CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    deck TEXT NOT NULL,
    code TEXT NOT NULL,
    size INTEGER NOT NULL,
    score INTEGER
);

CREATE TABLE exam_responses (
    exam INTEGER NOT NULL,
    number INTEGER NOT NULL,
    response REAL NOT NULL,
    PRIMARY KEY (exam, number)
) WITHOUT ROWID;
