"""Steps through a game, with or without the coach's review. It changes no game."""

from functools import partial

from PySide6.QtCore import Qt

from calculation_qt.analysis import results
from calculation_qt.control import new_games
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.reviews import review_question, store_review
from calculation_qt.engine import Game
from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.ui.activities.activity import Activity, Host, View
from calculation_qt.ui.commands import games
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.panels.review_panel import ReviewPanel
from calculation_qt.ui.style_caches import forget_style_rules
from calculation_qt.ui.wording.moves import move_name, spoken_chances
from calculation_qt.ui.wording.phrases import say
from calculation_qt.ui.wording.stored import stored_name

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -999, Qt.Key.Key_End: 999}


class Review(Activity):
    def __init__(self, host: Host, saved: SavedGame, analyse: bool = True) -> None:
        super().__init__(host)
        self._saved, self._game = saved, _line_to_review(saved)
        self._games = [self._game.at(0)]
        for move in self._game.moves:
            self._games.append(self._games[-1].play(move))
        self.review: results.Review | None = None
        self._summing_up = analyse
        """Until the player steps, the bar speaks of the whole game."""
        self.panel = ReviewPanel(host.area, self._games)
        self.panel.chart.valueChanged.connect(self._follow_chart)
        self.panel.analyse.clicked.connect(lambda: host.run(self._analyse))
        host.restyled.connect(self.panel.retranslate)
        if analyse:
            self._analyse()

    def view(self) -> View:
        index = self.panel.chart.value()
        view = View(
            self._games[index],
            stored_name(self._saved),
            translate("Review", "Review"),
            notice=self._notice(index),
            panel=self.panel,
            why_still=translate("Review", "To play on, choose “Try from here”"),
        )
        if self._game == self._saved.record:
            view = view.noting(jobs=self._saved.jobs_at(index))
        if index < len(self._game.moves):
            view = view.noting(played=self._game.moves[index])
        if (judged := self._judged(index)) is None:
            return view
        chances = judged.chances if judged.before else {}
        view = view.noting(jobs=judged.jobs, chances=chances)
        if judged.mistake is None:
            return view
        return view.noting(hint=judged.best, explanation=judged.mistake.why)

    def record(self) -> Game:
        return self._game

    def key(self, key: Qt.Key) -> bool:
        if key in _STEPS:
            self.step(_STEPS[key])
        return key in _STEPS

    def step(self, moves: int) -> None:
        self._go_to(self.panel.chart.value() + moves)

    def left(self) -> None:
        forget_style_rules(self.panel)
        self.panel.deleteLater()

    def _go_to(self, index: int) -> None:
        self._summing_up = False
        self.panel.chart.setValue(index)

    def _follow_chart(self) -> None:
        self._summing_up = False
        self.host.refresh()

    def _analyse(self) -> None:
        self.panel.show_progress(0)
        question = review_question(self._saved, self._game, self._take, Urgency.LONG)._replace(
            on_progress=self.panel.show_progress, on_failure=partial(self.panel.show_review, None)
        )
        self.host.analyst.ask(self, question)

    def _take(self, review: results.Review) -> None:
        self.review = review
        self.host.session.note_seen(self._game)
        store_review(self.host.session, self._saved, self._game, review)
        self.panel.show_review(review)

    def _judged(self, index: int) -> results.ReviewedMove | None:
        moves = self.review.moves if self.review else ()
        return moves[index] if index < len(moves) else None

    def _notice(self, index: int) -> Notice:
        judged, others = self._judged(index), []
        if self._games[index].state == "playing" and not self._summing_up:
            retry = partial(self._retry, index)
            others.append(Choice(translate("Review", "Try from here"), retry))
        at_either_end = self._summing_up or index == len(self._game.moves)
        if self.review and self.review.mistakes and at_either_end:
            mend = partial(self._find_better_moves, self.review)
            others.append(Choice(translate("Review", "Find a better move"), mend))
        others.append(Choice(translate("Window", "Close"), self.leave))
        spoken = spoken_chances(judged.position, judged.chances) if judged and judged.before else ""
        onward = self._onward(-1 if self._summing_up else index)
        return Notice(self._comment(index), onward, tuple(others), self.leave, spoken, wide=True)

    def _onward(self, index: int) -> Choice | None:
        """Through the mistakes in their order, and then to the lesson."""
        last = len(self._game.moves)
        if self.review is None or index == last:
            return None
        mistake = min((each for each in _worth_a_stop(self.review) if each > index), default=None)
        if mistake is None:
            return Choice(translate("Review", "The lesson"), partial(self._go_to, last))
        first = translate("Review", "First mistake")
        label = first if index < 0 else translate("Review", "Next mistake")
        return Choice(label, partial(self._go_to, mistake))

    def _comment(self, index: int) -> str:
        moves, judged = self._game.moves, self._judged(index)
        if self.review is not None and self._summing_up:
            return say(self.review.summary)
        if judged is not None and judged.mistake is not None:
            mistake = judged.mistake
            return say(*judged.comment[:1], *mistake.why.phrases, *mistake.better.phrases[:1])
        if judged is not None:
            return say(*judged.comment)
        if self.review is not None:
            lesson = translate("Review", "The lesson of this game: {lesson}")
            text = say(self.review.lesson.phrase)
            return (
                lesson.format(lesson=text[:1].lower() + text[1:]) if self.review.mistakes else text
            )
        if self._summing_up and self.host.analyst.is_asking(self):
            return translate("Review", "The coach is going through the game…")
        if index == len(moves):
            return translate("Review", "The table after the last move.")
        name = move_name(moves[index], self._games[index].position)
        template = translate("Review", "Move {number} of {total}: {move}.")
        return template.format(number=index + 1, total=len(moves), move=name)

    def _find_better_moves(self, review: results.Review) -> None:
        from calculation_qt.school.mistakes import Misstep
        from calculation_qt.ui.activities.mending import BetterMove

        missteps = [Misstep.of(self._game, at, review.moves[at]) for at in sorted(review.mistakes)]
        self.host.enter(BetterMove(self.host, missteps))

    def _retry(self, index: int) -> None:
        games.put_on_table(self.host, new_games.retry(self._games[index], self._saved))


def _worth_a_stop(review: results.Review) -> list[int]:
    """Slips are left to the list of moves, unless the game has nothing graver."""
    graver = [
        index
        for index, move in enumerate(review.moves)
        if move.mistake and move.mistake.grade > results.Grade.SLIP
    ]
    return graver or review.mistakes


def _line_to_review(saved: SavedGame) -> Game:
    """The kept game, unless the player has since gone another way."""
    kept, on_table = saved.record, saved.game
    if kept.moves[: len(on_table.moves)] != on_table.moves:
        return on_table
    return kept if kept.moves else saved.line
