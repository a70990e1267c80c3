"""The command palette: the actions of the screen beneath, then every place in the app."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.fuzzy import FuzzySearch

from ltr_tui.game.levels import LEVELS, level
from ltr_tui.ui.page import Page


def _commands(page: Page) -> Iterator[tuple[str, Callable[[], object]]]:
    app, t = page.app, page.t
    for binding in page.labelled_keys():
        if not binding.key_display and binding.action != "app.palette":
            label = page.key_label(binding)
            yield label[0].upper() + label[1:], partial(app.run_action, binding.action, page)
    yield t("app.go.home"), app.go_home
    yield t("app.go.lab"), app.open_lab
    yield t("app.go.taste"), app.open_taste
    yield t("app.go.data"), app.open_picker
    yield t("app.go.study"), app.open_study
    for name in LEVELS:
        yield t("app.go.level", title=t.choose(level(name).title)), partial(app.open_level, name)


def palette_for(page: Page) -> CommandPalette:
    commands = list(_commands(page))

    class Commands(Provider):
        async def discover(self) -> Hits:
            for name, run in commands:
                yield DiscoveryHit(Content(name), run)

        async def search(self, query: str) -> Hits:
            fuzzy = FuzzySearch()
            scored = [(fuzzy.match(query, name)[0], name, run) for name, run in commands]
            # Textual's own line for an empty result cannot be translated.
            nothing = (1.0, page.t("app.no_command"), lambda: None)
            for score, name, run in [hit for hit in scored if hit[0]] or [nothing]:
                yield Hit(score, Content(name), run)

    return CommandPalette([Commands], placeholder=page.t("app.search_commands"))
