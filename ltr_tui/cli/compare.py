"""`ltr-tui compare (FILE [--test FILE] | --world NAME)`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ltr_tui.cli.arguments import whole_number
from ltr_tui.content.text import Translator, UserError
from ltr_tui.ranking.rankers import RANKERS
from ltr_tui.worlds import WORLDS

MAX_TEST_GROUPS = 100_000
COLUMNS = ("group", "label", "apart")
COLUMN_LISTS = ("features", "ignore", "categories", "trust")
FOR_FILES = ("test", *COLUMNS, *COLUMN_LISTS, "best", "scores", "script")


def add_arguments(parser: ArgumentParser, t: Translator) -> None:
    def rankers(text: str) -> list[str]:
        names = [name.strip().lower() for name in text.split(",")]
        for name in names:
            if name not in RANKERS:
                raise ArgumentTypeError(t("compare.error.ranker", name=name, known=every))
        return names

    def add(flag: str, **details: object) -> None:
        words = t(f"compare.option.{flag.lstrip('-')}", rankers=every, worlds=", ".join(WORLDS))
        parser.add_argument(flag, help=words, **details)  # type: ignore[arg-type]

    every, file = ", ".join(RANKERS), t("compare.metavar.file")
    add("file", nargs="?", type=Path, metavar=file)
    add("--test", type=Path, metavar=file)
    add("--world", type=str.lower, choices=WORLDS, metavar=t("compare.metavar.name"))
    add("--test-groups", type=whole_number(t, 1, MAX_TEST_GROUPS), metavar="N")
    for name in COLUMNS:
        add(f"--{name}", metavar="COL")
    for name in COLUMN_LISTS:
        add(f"--{name}", action="append", metavar="A,B")
    add("--best", choices=("high", "low"))
    add("--rankers", type=rankers, default=RANKERS, metavar="A,B")
    add("--seed", type=whole_number(t), default=0, metavar="N")
    add("--json", action="store_true")
    add("--scores", type=Path, metavar=file)
    add("--script", type=Path, metavar=file)


def run(options: Namespace, t: Translator) -> int:
    if (options.file is None) == (options.world is None):
        raise UserError("compare.error.file_or_world")
    if options.file and options.test_groups:
        raise UserError("compare.error.needs_world")
    for name in FOR_FILES if options.world else ():
        if getattr(options, name):
            raise UserError("compare.error.needs_file", option=f"--{name}")
    from ltr_tui.cli.compare_run import run_comparison

    run_comparison(options, t)
    return 0
