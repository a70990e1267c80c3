"""`ltr-tui` without a command."""

from argparse import Namespace

from ltr_tui.cli.launch import launch
from ltr_tui.content.text import Translator


def run(options: Namespace, t: Translator) -> int:
    launch(t, lambda app: app.go_home())
