"""The commands that open the School, a lesson, or a deal to try one on."""

from calculation_qt.control import new_games
from calculation_qt.engine import Rules
from calculation_qt.school.lessons import course, lesson_named
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.commands import games
from calculation_qt.ui.wording.jobs import turned_on
from calculation_qt.ui.wording.lessons import full_planner_on


def school(host: Host) -> None:
    from calculation_qt.ui.pages.school import SchoolPage

    SchoolPage(host).open()


def first_lesson(host: Host) -> None:
    open_lesson(host, course()[0].name)


def open_lesson(host: Host, name: str) -> None:
    from calculation_qt.ui.activities.lesson import Lesson

    host.begin(Lesson(host, lesson_named(name)))


def easy_deal(host: Host, planner: str | None = None) -> None:
    """Of the game that the lessons teach, whichever variant the player prefers."""
    games.put_on_table(host, new_games.fresh(host.session.archive, Rules(), "easy"))
    if planner not in (None, host.settings.values.planner):
        host.settings.change(planner=planner)
        if planner != "off":
            host.say(full_planner_on() if planner == "full" else turned_on())
