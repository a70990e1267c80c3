"""Starts the full-screen app for the commands that have one."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NoReturn

from ltr_tui.content.text import Translator
from ltr_tui.save.store import Store, default_folder

if TYPE_CHECKING:
    from ltr_tui.ui.app import LtrApp


def launch(t: Translator, start: "Callable[[LtrApp], object]") -> NoReturn:
    """`start` opens the first screen, for example `lambda app: app.push_screen(...)`."""
    from ltr_tui.ui.app import LtrApp

    # While a thread trains or imports, a key would wait 5 ms at each turn for the interpreter.
    sys.setswitchinterval(0.0002)
    store = Store(default_folder())
    app = LtrApp(store, t.language, start)
    gc.freeze()
    app.run()
    store.close()
    if store.trouble:
        print(t(f"app.save.{store.trouble}", path=store.path), file=sys.stderr)
    sys.stdout.flush()
    sys.stderr.flush()
    # Everything is saved, and a normal exit would wait for the background thread.
    os._exit(app.return_code or 0)
