"""The commands that open the lessons."""

from calculation_qt.ui.activities.host import Host
from calculation_qt.ui.activities.lesson import Lesson


def first_lesson(host: Host) -> None:
    host.begin(Lesson(host))
