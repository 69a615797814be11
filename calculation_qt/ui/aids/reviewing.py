"""Has the coach go through games in the background, so that a review is ready when one ends."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from calculation_qt.control import review_tasks
from calculation_qt.control.analyst import Question
from calculation_qt.control.protocol import Urgency
from calculation_qt.control.session import Change
from calculation_qt.engine import Game
from calculation_qt.storage.saved_game import SavedGame
from calculation_qt.ui.activities.review_requests import review_question, store_review
from calculation_qt.ui.aids.aid import Aid, AidedGame

# A game that is given up after a few cards never wakes the coach.
_MOVES_BEFORE_FOLLOWING = 8
_REST_MS = 5000
_MOST_OLDER_GAMES = 30


class Reviewing(Aid):
    def __init__(self, play: AidedGame) -> None:
        super().__init__(play)
        self._older: QObject = QObject(play)
        self._tried: set[int] = set()
        self._broken = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._review_an_older_game)

    def follow(self, change: Change | None) -> None:
        game, analyst = self.session.game, self.host.analyst
        analyst.cancel(self)
        if not self._wanted:
            return
        self._rest.start()
        saved = self.session.saved
        if game.state != "playing":
            analyst.ask(self, self._question(saved, game, Urgency.LONG))
        elif len(game.moves) >= _MOVES_BEFORE_FOLLOWING:
            question = review_question(
                self.host, saved, game, bool, Urgency.BACKGROUND, review_tasks.follow
            )
            analyst.ask(self, question._replace(on_failure=self._give_up))

    @property
    def _wanted(self) -> bool:
        return self.host.settings.values.reviewing and not self._broken

    def _review_an_older_game(self) -> None:
        if not self._wanted or len(self._tried) >= _MOST_OLDER_GAMES:
            return
        if self.host.analyst.busy:
            self._rest.start()
            return
        waiting = self.session.archive.unreviewed(_MOST_OLDER_GAMES)
        game_id = next((each for each in waiting if each not in self._tried), None)
        if game_id is not None:
            self._tried.add(game_id)
            if saved := self.session.stored(game_id):
                self.host.analyst.ask(
                    self._older, self._question(saved, saved.record, Urgency.BACKGROUND)
                )
            self._rest.start()

    def _question(self, saved: SavedGame, game: Game, urgency: Urgency) -> Question:
        take = partial(store_review, self.session, saved, game)
        question = review_question(self.host, saved, game, take, urgency)
        return question._replace(on_failure=self._give_up)

    def _give_up(self) -> None:
        self._broken = True
