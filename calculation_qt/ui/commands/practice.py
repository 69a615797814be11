"""The school's commands for practice. What they open is imported on first use."""

from calculation_qt.ui.host.activity import Host


def school(host: Host) -> None:
    from calculation_qt.ui.pages.school import SchoolPage

    SchoolPage(host).open()


def puzzles(host: Host) -> None:
    from calculation_qt.ui.activities.puzzles import Puzzles

    host.begin(Puzzles(host))


def choose_puzzle(host: Host) -> None:
    from calculation_qt.ui.pages.puzzle_choice import PuzzleChoicePage

    PuzzleChoicePage(host).open()


def drills(host: Host) -> None:
    from calculation_qt.ui.activities.drills import open_drills

    open_drills(host)


def progress(host: Host) -> None:
    from calculation_qt.ui.pages.progress import ProgressPage

    ProgressPage(host).open()
