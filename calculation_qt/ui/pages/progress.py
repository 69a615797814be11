"""The page that says whether the player is getting better, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from calculation_qt.i18n import current_language, translate
from calculation_qt.method import LEVELS
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lessons import course, lesson_named
from calculation_qt.school.progress import ENOUGH_GAMES, Progress
from calculation_qt.school.puzzles.puzzle import THEMES
from calculation_qt.school.rating import rating_of
from calculation_qt.storage.statistics import trend_window
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.commands import games, lessons, practice
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.labels import Panel, label, meter
from calculation_qt.ui.kit.page import Page
from calculation_qt.ui.kit.pictures import symbol
from calculation_qt.ui.kit.tiles import Figure, Tile
from calculation_qt.ui.kit.trend import TrendChart
from calculation_qt.ui.pages.statistics import share_or_dash, trends
from calculation_qt.ui.wording.names import percent, variant_name
from calculation_qt.ui.wording.phrases import say

_MOST_KINDS = 3


class _Offer(NamedTuple):
    name: str
    reason: str
    icon: str
    act: Callable[[Host], object]


class ProgressPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window, host.look, translate("Progress", "Progress"), width=50)
        session = host.session
        progress = Progress.read(session.archive.database, session.game.rules)
        offer = _offer(progress)
        self.verdict = label(_verdict(progress), "name")
        self.setAccessibleDescription(self.verdict.text())
        self.step = Tile(
            self, offer.name, offer.reason, symbol(offer.icon), lines=2.6, beside=True, badge="play"
        )
        self.step.clicked.connect(partial(self._take, host, offer))
        self.mistakes = self._mistakes(progress)
        next_step = self.stack(label(translate("Progress", "Next step"), "heading"), self.step)
        mistakes = label(translate("Progress", "Commonest mistakes lately"), "heading")
        self.add(
            self.verdict,
            Grid(self._figures(progress), column=9),
            Grid((next_step, self.stack(mistakes, self.mistakes)), column=18),
        )
        self.add(self._chart(progress), stretch=1)
        self.add(label(variant_name(progress.rules), "note"))

    def _take(self, host: Host, offer: _Offer) -> None:
        self.accept()
        host.run(partial(offer.act, host))

    def _figures(self, progress: Progress) -> list[Figure]:
        figures, attempts = progress.figures, progress.attempts
        rate, score = progress.recent_win_rate, figures.recent_score
        rating = str(round(rating_of(attempts).value)) if attempts else "—"
        done = f"{len(progress.lessons_done)}/{len(course())}"
        return [
            Figure(self, translate("Progress", "Recent win rate"), share_or_dash(rate), "cup"),
            Figure(self, translate("Progress", "Recent score"), share_or_dash(score), "target"),
            Figure(self, translate("Progress", "Puzzle rating"), rating, "star"),
            Figure(self, translate("Progress", "Lessons done"), done, "school"),
        ]

    def _mistakes(self, progress: Progress) -> Panel:
        if not progress.mistakes:
            none = translate("Progress", "No review has found any yet.")
            return Panel(self.line, label(none, "note"))
        panel, grid = Panel(self.line), QGridLayout()
        grid.setHorizontalSpacing(self.line // 2)
        grid.setColumnStretch(0, 1)
        for row, (kind, count) in enumerate(progress.mistakes[:_MOST_KINDS]):
            name, bar = say(kind.title), meter(count / progress.mistakes[0][1])
            number = label(str(count), "name", wrap=False)
            bar.setFixedWidth(self.line * 4)
            for part in bar, number:
                part.setAccessibleName(f"{name}: {count}")
            grid.addWidget(label(name), row, 0)
            grid.addWidget(bar, row, 1)
            grid.addWidget(number, row, 2, Qt.AlignmentFlag.AlignRight)
        panel.column.addLayout(grid)
        return panel

    def _chart(self, progress: Progress) -> TrendChart:
        name = translate("Progress", "Level {level}")
        guides = [(name.format(level=level), win_rate(level, progress.rules)) for level in LEVELS]
        if progress.level is None:
            empty = translate("Progress", "The chart begins with game {number}.")
            return TrendChart(self, (), empty.format(number=ENOUGH_GAMES), lines=2)
        return TrendChart(self, trends(progress.figures), "", lines=11, guides=guides)


def _verdict(progress: Progress) -> str:
    figures, level = progress.figures, progress.level
    if level is None or progress.recent_win_rate is None:
        left = ENOUGH_GAMES - figures.played
        return translate("Progress", "Too few games to tell yet. Play %n more game(s).", None, left)
    recent = min(figures.played, trend_window(figures.played))
    if (earlier := progress.earlier_win_rate) is None:
        won = translate("Progress", "You won {now} of your last %n game(s).", None, recent)
    else:
        won = translate(
            "Progress", "You won {now} of your last %n game(s), and {then} before.", None, recent
        )
    if level == LEVELS[-1]:
        standing = translate("Progress", "That matches the method’s highest level.")
    elif level:
        standing = translate(
            "Progress", "That is level {level} of the method; the next wins {aim}."
        )
    else:
        standing = translate("Progress", "Level 1 of the method wins {aim}.")
    return f"{won} {standing}".format(
        now=percent(progress.recent_win_rate),
        then=percent(earlier or 0),
        level=level,
        aim=percent(win_rate(min(level + 1, LEVELS[-1]), progress.rules)),
    )


def _offer(progress: Progress) -> _Offer:
    step = progress.next_step
    mends = translate("Progress", "Against your commonest mistake") if step.mends else ""
    match step.what:
        case "lesson":
            lesson = lesson_named(step.name)
            name = translate("Progress", "Lesson: {title}")
            return _Offer(
                name.format(title=lesson.title(current_language())),
                mends or lesson.summary(current_language()),
                "school",
                partial(lessons.open_lesson, name=step.name),
            )
        case "drills":
            due = translate("Progress", "%n mistake(s) to go over", None, progress.drills_due)
            return _Offer(translate("Puzzle", "Your mistakes"), due, "review", practice.drills)
        case "puzzles":
            name = translate("Progress", "Puzzles: {title}")
            name = name.format(title=say(THEMES[step.name].title))
            return _Offer(name, mends, "star", partial(practice.puzzles, theme=step.name))
        case "easy deal":
            reason = translate("Progress", "Try the method on a whole game")
            return _Offer(translate("Progress", "An easy deal"), reason, "card", lessons.easy_deal)
        case "game":
            reason = translate("Progress", "Its review will show what is left to mend")
            return _Offer(translate("Progress", "A new game"), reason, "card", games.new)
