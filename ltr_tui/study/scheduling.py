"""When a card comes back: FSRS, fed from the review log."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from ltr_tui.save.study import CardLog, Scheduled

GRADES = ("1", "2", "3", "4")
"""Again, hard, good, easy, as the log writes them."""
MISSED = "missed"

# One short step: a card that is known at first sight need not come back in the same sitting.
# Without fuzzing, replaying the log always gives the same schedule.
_SCHEDULER = Scheduler(learning_steps=[timedelta(minutes=10)], enable_fuzzing=False)


def after(memory: str | None, kind: str, at: datetime) -> Scheduled:
    """A card's state once something has happened to it; a new card has no memory."""
    at = at.astimezone(UTC)
    card = Card.from_json(memory) if memory else Card(card_id=0, due=at)
    if kind == MISSED:
        card.due = min(card.due, at)
    else:
        card = _SCHEDULER.review_card(card, Rating(int(kind)), at)[0]
    return Scheduled(card.due, card.to_json())


def record(log: CardLog, kind: str, at: datetime) -> tuple[int, Scheduled]:
    """The new row's id, and the card's new state."""
    state = after(log.memory(), kind, at)
    log.keep(state)
    return log.append(kind, at), state


def undo(log: CardLog, review: int, at: datetime) -> None:
    log.append("undo", at, undoes=review)
    state = None
    for kind, moment in log.history():
        state = after(state.memory if state else None, kind, moment)
    log.keep(state)
