"""The guided game, played on the real table."""

from typing import TYPE_CHECKING

from calculation_qt.control.lesson import lesson
from calculation_qt.engine import Move
from calculation_qt.i18n import translate
from calculation_qt.ui.activities.activity import Activity, View
from calculation_qt.ui.panels.message_bar import Choice, Notice
from calculation_qt.ui.wording.lesson import lesson_texts
from calculation_qt.ui.wording.moves import move_name
from calculation_qt.ui.wording.names import deal_name

if TYPE_CHECKING:
    from calculation_qt.ui.activities.host import Host


class Lesson(Activity):
    def __init__(self, host: "Host") -> None:
        super().__init__(host)
        self._game = lesson().at(0)

    def view(self) -> View:
        step, texts = len(self._game.moves), lesson_texts()
        close = Choice(translate("Window", "Close"), self.leave)
        return View(
            self._game,
            deal_name(self._game),
            translate("Lesson", "Lesson"),
            {"hint": self._expected},
            Notice(texts[step], None, (close,), self.leave),
            takes_moves=self._expected is not None,
        )

    def play(self, move: Move) -> None:
        if move == self._expected:
            self._game = self._game.play(move)
        elif self._expected is not None:
            template = translate("Lesson", "That is allowed, but for now follow the arrow: {move}")
            self.host.say(template.format(move=move_name(self._expected, self._game.position)))

    @property
    def _expected(self) -> Move | None:
        return next(iter(lesson().moves[len(self._game.moves) :]), None)
