"""The page that shows which rules the player keeps, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QWidget

from calculation_qt.i18n import current_language, translate
from calculation_qt.method import LEVELS, RULES
from calculation_qt.school.lessons import course, lesson_named
from calculation_qt.school.progress import Progress, Suggestion
from calculation_qt.school.puzzles import rating_of
from calculation_qt.storage import school
from calculation_qt.ui.activities.drills import open_drills
from calculation_qt.ui.activities.lesson import open_lesson
from calculation_qt.ui.activities.puzzles import Puzzles
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label, meter
from calculation_qt.ui.kit.pictures import symbol
from calculation_qt.ui.kit.tiles import Figure, Tile
from calculation_qt.ui.pages.statistics import confirm
from calculation_qt.ui.wording.names import percent
from calculation_qt.ui.wording.phrases import say


class _Way(NamedTuple):
    name: str
    reason: str
    icon: str
    act: Callable[[Host], object]


class ProgressPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("Progress", "Progress"), width=50)
        self._host = host
        self.reset = self.add_button(translate("Progress", "Reset…"))
        self.reset.clicked.connect(self._confirm_reset)
        self._fill()
        self.step.setFocus()

    def _fill(self) -> None:
        database, level = self._host.session.archive.database, self._host.settings.values.level
        progress = Progress.read(database, level)
        way = _way(progress.suggestion)
        self.step = Tile(
            self, way.name, way.reason, symbol(way.icon), lines=2.6, beside=True, badge="play"
        )
        self.step.clicked.connect(partial(self._take, way))
        self.figures = self._figures(progress)
        self.add_heading(translate("Progress", "Next step"))
        self.add(self.step)
        self.add_heading(translate("Progress", "Level {level}").format(level=level))
        self.add(Grid(self.figures, column=14))
        self.add_heading(translate("Progress", "Rules kept in your latest games"))
        self.rules = self._rules(progress)
        self.add(self.rules)

    def _refill(self) -> None:
        with self.refilling():
            self._fill()
        self.order_tabs()

    def _rules(self, progress: Progress) -> Panel:
        if not progress.tally:
            none = translate("Progress", "Finish a game with no help, and its review will tell.")
            return Panel(self.line, label(none, "note"))
        rows = (self._rule(name, *counts, progress) for name, counts in progress.tally.items())
        return Panel(self.line, Grid(rows, column=17, gap=0.8))

    def _rule(self, name: str, kept: int, broken: int, progress: Progress) -> QWidget:
        title, share = say(RULES[name].title), _share(kept, kept + broken)
        bar, count = meter(kept / (kept + broken)), label(share, "note", wrap=False)
        bar.setAccessibleName(f"{title}: {share}")
        row = QWidget()
        grid = QGridLayout(row)
        grid.setContentsMargins(0, 0, self.line // 2, 0)
        grid.setVerticalSpacing(self.line // 5)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(title, "fault" if RULES[name] == progress.weakest else ""), 0, 0)
        grid.addWidget(count, 0, 1)
        grid.addWidget(bar, 1, 0, 1, 2)
        return row

    def _figures(self, progress: Progress) -> list[Figure]:
        with_jobs = translate("Progress", "Clean wins with the planner")
        without = translate("Progress", "Clean wins without the planner")
        kept, off = progress.cards
        cards = percent(kept / (kept + off)) if kept + off else "—"
        is_rated = any(attempt.rated for attempt in progress.attempts)
        rating = str(rating_of(progress.attempts)) if is_rated else "—"
        lessons = _share(len(progress.lessons_finished), len(course()))
        return [
            self._wins(with_jobs, progress.only(with_jobs=True), "pencil"),
            self._wins(without, progress.only(with_jobs=False), "cup"),
            Figure(self, translate("Statistics", "Cards by the method"), cards, "target"),
            Figure(self, translate("Progress", "Puzzle rating"), rating, "star"),
            Figure(self, translate("Progress", "Lessons done"), lessons, "school"),
        ]

    def _wins(self, caption: str, progress: Progress, icon: str) -> Figure:
        if not progress.games:
            return Figure(self, caption, "—", icon)
        caption = translate("Progress", "{wins}. Level {level} would win {number}").format(
            wins=caption, level=progress.level, number=round(progress.level_wins)
        )
        return Figure(self, caption, _share(progress.wins, len(progress.games)), icon)

    def _take(self, way: _Way) -> None:
        self.accept()
        self._host.run(partial(way.act, self._host))

    def _confirm_reset(self) -> None:
        text = translate(
            "Progress",
            "Forget your lessons, puzzle rating and mistakes, and go back to level 1? "
            "Your games stay.",
        )
        confirm(self, text, translate("Progress", "Reset"), self._reset)

    def _reset(self) -> None:
        # An open lesson or drill would write its progress back.
        self._host.return_to_play()
        school.reset(self._host.session.archive.database)
        self._host.settings.change(level=LEVELS[0])
        self._refill()
        self.step.setFocus()


def _share(part: int, whole: int) -> str:
    return translate("Progress", "{part} of {whole}").format(part=part, whole=whole)


def _way(suggestion: Suggestion) -> _Way:
    rule = suggestion.mends
    mends = translate("Progress", "For the rule that you break most: “{rule}”")
    mends = mends.format(rule=say(rule.title)) if rule else ""
    match suggestion.what:
        case "lesson":
            lesson, language = lesson_named(suggestion.name), current_language()
            name = translate("Progress", "Lesson: {title}").format(title=lesson.title(language))
            act = partial(open_lesson, name=lesson.name)
            return _Way(name, mends or lesson.summary(language), "school", act)
        case "drills":
            reason = translate("Progress", "Find a better move in your own games")
            return _Way(translate("Puzzle", "Your mistakes"), reason, "review", open_drills)
        case "puzzles":
            return _Way(
                translate("Progress", "Puzzles"),
                mends,
                "star",
                lambda host: host.begin(Puzzles(host, suggestion.name)),
            )
        case "game":
            reason = translate("Progress", "Try the method on a whole game")
            return _Way(translate("Progress", "A new game"), reason, "card", games.new)
