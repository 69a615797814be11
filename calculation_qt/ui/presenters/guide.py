"""The guided game, played on the real table."""

from functools import partial

from PySide6.QtCore import QObject

from calculation_qt.control import new_games
from calculation_qt.control.lesson import lesson, lesson_move, lesson_step
from calculation_qt.control.session import Change
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.play import Play
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.table.keys import keys_for
from calculation_qt.ui.wording.lesson import lesson_texts
from calculation_qt.ui.wording.moves import move_name

# The offer stays for a few moves: a newcomer may try the cards before wanting it.
_MOVES_BEFORE_OFFER_GOES = 5


class Guide(QObject):
    """Keeps no state: the step is read from the game, so undo and relaunch just work."""

    def __init__(self, stage: Stage, games: Games, play: Play) -> None:
        super().__init__(stage)
        self._stage, self._session, self._games = stage, stage.session, games
        play.objection = self._objection
        stage.shown.connect(self._follow)
        if not stage.settings.values.welcomed:
            stage.bar.post("welcome", self._welcome)

    def start(self) -> None:
        self._end_welcome()
        self._games.open(new_games.practice(lesson().at(0)))

    @property
    def leading(self) -> bool:
        """Meanwhile the coach keeps quiet, or there would be two arrows to follow."""
        return self._expected is not None

    @property
    def _step(self) -> int | None:
        return lesson_step(self._session.game) if self._session.saved.practice else None

    @property
    def _expected(self) -> Move | None:
        return None if self._step is None else lesson_move(self._step)

    def _welcome(self) -> Notice:
        return Notice(
            translate("Lesson", "New to Calculation? A guided game teaches it in two minutes."),
            Choice(translate("Lesson", "Teach me"), self.start),
            (Choice(translate("Lesson", "No, thanks"), self._end_welcome),),
            self._end_welcome,
        )

    def _end_welcome(self) -> None:
        if not self._stage.settings.values.welcomed:
            self._stage.settings.change(welcomed=True)
            self._stage.bar.withdraw("welcome")

    def _follow(self, change: Change | None) -> None:
        if change is Change.MOVED and len(self._session.game.moves) >= _MOVES_BEFORE_OFFER_GOES:
            self._end_welcome()
        if self._step is None:
            self._stage.bar.withdraw("lesson")
        else:
            self._stage.table.present(hint=self._expected)
            self._stage.bar.post("lesson", partial(self._instruction, self._step))

    def _instruction(self, step: int) -> Notice:
        texts = lesson_texts()
        move = lesson_move(step)
        if move is None:
            return Notice(
                texts[step], others=(Choice(translate("Ending", "New game"), self._games.new),)
            )
        skip = Choice(translate("Lesson", "Skip"), self._skip)
        position = lesson().at(step).position
        spoken = translate("Lesson", "{move}: press {keys}").format(
            move=move_name(move, position), keys=" ".join(keys_for(move, position))
        )
        return Notice(f"{step + 1}/{len(texts) - 1}  {texts[step]}", others=(skip,), spoken=spoken)

    def _skip(self) -> None:
        interrupted = self._session.previous
        if interrupted and not interrupted.practice and interrupted.game.state == "playing":
            self._games.open(interrupted)
        else:
            self._games.new()

    def _objection(self, move: Move) -> str | None:
        expected = self._expected
        if expected is None or move == expected:
            return None
        name = move_name(expected, self._session.game.position)
        return translate("Lesson", "That is allowed, but for now follow the arrow: {move}").format(
            move=name
        )
