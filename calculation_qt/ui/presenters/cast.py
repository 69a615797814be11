"""Creates the presenters. They hear of a change in this order, so later ones speak last."""

from pathlib import Path

from calculation_qt.ui.presenters.autoplay import Autoplay
from calculation_qt.ui.presenters.coaching import Coaching
from calculation_qt.ui.presenters.early_verdict import EarlyVerdict
from calculation_qt.ui.presenters.ending import Ending
from calculation_qt.ui.presenters.games import Games
from calculation_qt.ui.presenters.guide import Guide
from calculation_qt.ui.presenters.library import Library
from calculation_qt.ui.presenters.pause import Pause
from calculation_qt.ui.presenters.play import Play
from calculation_qt.ui.presenters.records import Records
from calculation_qt.ui.presenters.reviewer import Reviewer
from calculation_qt.ui.presenters.solving import Solving
from calculation_qt.ui.presenters.stage import Stage
from calculation_qt.ui.presenters.troubles import Troubles


class Cast:
    def __init__(self, stage: Stage, folder: Path) -> None:
        self.play = Play(stage)
        self.pause = Pause(stage)
        self.games = Games(stage)
        self.records = Records(stage, self.games)
        self.reviewer = Reviewer(stage, self.games, self.play)
        self.library = Library(stage, self.games, self.reviewer)
        self.coaching = Coaching(stage)
        self.verdict = EarlyVerdict(stage)
        self.ending = Ending(stage, self.games, self.reviewer)
        self.guide = Guide(stage, self.games, self.play)
        self.autoplay = Autoplay(stage, self.coaching)
        self.solving = Solving(stage, self.games, self.autoplay)
        self.troubles = Troubles(stage, folder)
