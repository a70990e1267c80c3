"""One module per step of a match, named after the step and ending with `SCREEN`."""

from importlib import import_module

from ltr_tui.game.session import Session
from ltr_tui.ui.page import Page


def screen_for(session: Session) -> Page:
    screen: Page = import_module(f"{__name__}.{session.match.step}").SCREEN(session)
    return screen
