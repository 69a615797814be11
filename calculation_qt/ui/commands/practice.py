"""The school's commands for practice: puzzles, the player's own mistakes, and progress."""

from calculation_qt.ui.activities.activity import Host


def puzzles(host: Host, theme: str | None = None) -> None:
    from calculation_qt.ui.activities.puzzle import Puzzle

    host.begin(Puzzle(host, theme))


def drills(host: Host) -> None:
    from calculation_qt.ui.activities.mending import Drill

    host.begin(Drill(host))


def progress(host: Host) -> None:
    from calculation_qt.ui.pages.progress import ProgressPage

    ProgressPage(host).open()
