"""Checks the window's flags, then starts Qt."""

import sys

from calculation_qt.cli.files import load_game, usable_folder
from calculation_qt.cli.parser import UsageError, window_parser
from calculation_qt.control.error_log import report_failed_start
from calculation_qt.control.launch import Launch
from calculation_qt.engine import Rules


def run_window(words: list[str]) -> int:
    launch = read_launch(words)
    try:
        from calculation_qt.ui.application import run
    except ImportError as error:
        from calculation_qt.system_libraries import explain_failure

        report_failed_start(explain_failure(str(error)), launch.folder)
        return 1
    return run(launch)


def read_launch(words: list[str]) -> Launch:
    options = window_parser().parse_args(words)
    if sys.stderr is None and options.file:
        # A windowed build on Windows has no console to complain to.
        options.open, options.file = options.file, None
    folder = usable_folder(options.data_dir, create=True)
    launch = Launch(folder, options.lang, options.piles, options.start, file=options.open)
    rules = launch.rules(Rules())
    if options.deal is not None:
        return launch.with_deal(options.deal)
    if options.file is None:
        return launch
    game = load_game(options.file, rules)
    if launch.rules(game.rules) != game.rules:
        found = f"{game.rules.piles} piles and the {game.rules.start} start"
        raise UsageError(f"{options.file} has {found}; leave out --piles and --start")
    return launch._replace(record=game)
