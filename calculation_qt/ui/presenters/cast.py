"""Creates the presenters. They hear of a change in this order, so later ones speak last."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from calculation_qt.ui.presenters.coaching import Coaching
from calculation_qt.ui.presenters.early_verdict import EarlyVerdict
from calculation_qt.ui.presenters.ending import Ending
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.guide import Guide
from calculation_qt.ui.presenters.pause import Pause
from calculation_qt.ui.presenters.play import Play
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.presenters.troubles import Troubles

if TYPE_CHECKING:
    from calculation_qt.ui.presenters.autoplay import Autoplay
    from calculation_qt.ui.presenters.library import Library
    from calculation_qt.ui.presenters.records import Records
    from calculation_qt.ui.presenters.reviewer import Reviewer
    from calculation_qt.ui.presenters.solving import Solving


class Cast:
    """Those that wait for a command are made when it comes, which keeps launch short."""

    def __init__(self, stage: Stage, folder: Path) -> None:
        self._stage = stage
        self.play = Play(stage)
        self.pause = Pause(stage)
        self.games = Games(stage)
        self.coaching = Coaching(stage)
        self.verdict = EarlyVerdict(stage)
        self.ending = Ending(stage, self.games, self.review)
        self.guide = Guide(stage, self.games, self.play)
        self.troubles = Troubles(stage, folder)

    def review(self) -> None:
        self.reviewer.open(self._stage.session.saved, analyse=True)

    @cached_property
    def records(self) -> "Records":
        from calculation_qt.ui.presenters.records import Records

        return Records(self._stage, self.games)

    @cached_property
    def reviewer(self) -> "Reviewer":
        from calculation_qt.ui.presenters.reviewer import Reviewer

        return Reviewer(self._stage, self.games, self.play)

    @cached_property
    def library(self) -> "Library":
        from calculation_qt.ui.presenters.library import Library

        return Library(self._stage, self.games, self.reviewer)

    @cached_property
    def autoplay(self) -> "Autoplay":
        from calculation_qt.ui.presenters.autoplay import Autoplay

        return Autoplay(self._stage, self.coaching)

    @cached_property
    def solving(self) -> "Solving":
        from calculation_qt.ui.presenters.solving import Solving

        return Solving(self._stage, self.games, self.autoplay)
