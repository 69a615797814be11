"""Checks the window's flags, then starts Qt or goes to the window that is open."""

import sys

from calculation_qt.cli.files import load_shared, usable_folder
from calculation_qt.cli.parser import UsageError, window_parser
from calculation_qt.control.error_log import complain, report_failed_start
from calculation_qt.control.folder_claim import FolderBusyError, claim_folder
from calculation_qt.control.launch import Launch
from calculation_qt.engine import Rules


def run_window(words: list[str]) -> int:
    launch = read_launch(words)
    try:
        claim = claim_folder(launch)
        if claim is None:
            return 0
    except FolderBusyError:
        complain(f"{launch.folder} is in use by a window that does not answer")
        claim = None
    # PySide6 reads the source of each module that is imported after it, so the store comes first.
    import calculation_qt.control.new_games  # noqa: F401

    try:
        from calculation_qt.ui.application import run, tell_folder_is_busy
    except ImportError as error:
        from calculation_qt.system_libraries import explain_failure

        report_failed_start(explain_failure(str(error)), launch.folder)
        return 1
    return run(launch, claim) if claim else tell_folder_is_busy(launch)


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
    game, outcome = load_shared(options.file, rules)
    if launch.rules(game.rules) != game.rules:
        found = f"{game.rules.piles} piles and the {game.rules.start} start"
        raise UsageError(f"{options.file} has {found}; leave out --piles and --start")
    return launch._replace(record=game, outcome=outcome)
