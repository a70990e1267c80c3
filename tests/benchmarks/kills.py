"""Kill the real game at random moments. `python -m tests.benchmarks.kills [KILLS]`"""

import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from ltr_tui.save import matches
from ltr_tui.save.store import Store
from tests.benchmarks.terminal import GAME, Terminal


def picks(seed, home):
    """The command, the keys of one move, the text that confirms it, and the count saved."""

    def saved(store):
        states = [match.state for match in matches.unfinished(store)]
        return sum(len(state["moves"][0]["picks"]) for state in states)

    return ["play", "lesson", "--seed", str(seed)], "Postcode", ["a"], "took", ["enter"], saved


def kill_once(seed, home):
    """True if all that was shown as done is in a sound save."""
    rng = random.Random(seed)
    arguments, ready, move, confirmed_by, onward, saved = picks(seed, home)
    with closing(Store(home)) as store:
        confirmed = saved(store)
    with Terminal([*GAME, *arguments], home) as terminal:
        terminal.wait_for(ready)
        for _ in range(rng.randrange(6)):
            for key in move:
                terminal.send(key)
            terminal.wait_for(confirmed_by)
            confirmed += 1
            for key in onward:
                terminal.time_frame(key)
        for key in move:
            terminal.send(key)
        time.sleep(rng.random() * 0.012)
    with closing(Store(home)) as store:
        is_sound = store.read("PRAGMA integrity_check") == [("ok",)]
        return is_sound and not store.trouble and saved(store) - confirmed in (0, 1)


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        losses = sum(not kill_once(seed, Path(folder)) for seed in range(kills))
    print(f"{kills} kills, {losses} lost something that had been confirmed")
    sys.exit(bool(losses))
