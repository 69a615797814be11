"""The two pages of Restore: which backup, and whether to add what it has."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from calculation_qt.i18n import translate
from calculation_qt.storage.daily import CROWNS
from calculation_qt.storage.facts import EARNED
from calculation_qt.storage.keeper import Addition
from calculation_qt.storage.school import ATTEMPTS, DRILLS, LESSONS
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.buttons import Switch
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label
from calculation_qt.ui.kit.tiles import Tile
from calculation_qt.ui.wording.stored import moment_name


class BackupList(Page):
    chosen = Signal(str)
    other_wanted = Signal()

    def __init__(
        self, parent: QWidget, look: Appearance, backups: dict[Path, tuple[float, int]]
    ) -> None:
        """Each backup comes with its time and its number of games."""
        super().__init__(parent, look, translate("Backups", "Restore from a Backup"), width=34)
        about = translate(
            "Backups", "Restoring adds what a backup has and you lack. It removes nothing."
        )
        self.add(label(about))
        self.tiles = []
        for path, (made, games) in backups.items():
            tile = Tile(self, moment_name(made), translate("Backups", "%n game(s)", None, games))
            tile.clicked.connect(self.accept)
            tile.clicked.connect(partial(self.chosen.emit, str(path)))
            self.tiles.append(tile)
        if backups:
            self.add_heading(translate("Backups", "Automatic backups"))
            self.add(Grid(self.tiles, column=13))
        else:
            self.add(label(translate("Backups", "There is no automatic backup yet."), "note"))
        self.closer.setText(translate("Page", "Cancel"))
        self.other = self.add_button(translate("Backups", "&Another file…"))
        self.other.clicked.connect(self.accept)
        self.other.clicked.connect(self.other_wanted)


class AdditionPage(Page):
    agreed = Signal(bool)
    """Whether the backup's settings are wanted too."""

    def __init__(self, parent: QWidget, look: Appearance, addition: Addition) -> None:
        super().__init__(parent, look, translate("Backups", "Restore from a Backup"), width=30)
        self.lines = _lines(addition)
        if self.lines:
            self.add_heading(translate("Backups", "This backup adds"))
            self.add(Panel(self.line, *map(label, self.lines)))
            self.add(label(translate("Backups", "Everything that you have now stays."), "note"))
        else:
            self.add(label(translate("Backups", "You already have everything in this backup.")))
        self.settings = Switch(
            self.theme,
            self.line,
            translate("Backups", "Use its settings too"),
            translate("Backups", "They replace your preferences and your level"),
        )
        if addition.settings:
            self.add(self.settings)
        self.closer.setText(translate("Page", "Cancel"))
        self.restore = self.add_button(translate("Backups", "Restore"), main=True)
        self.restore.setEnabled(bool(self.lines))
        self.settings.toggled.connect(lambda on: self.restore.setEnabled(on or bool(self.lines)))
        self.restore.clicked.connect(self.accept)
        self.accepted.connect(lambda: self.agreed.emit(self.settings.isChecked()))
        (self.restore if self.lines else self.closer).setFocus()


def _lines(addition: Addition) -> list[str]:
    facts = Counter(fact.topic for fact in addition.gains.facts)
    games, played_on = sum(game.listed for game in addition.gains.new_games), addition.played_on
    days, honours = facts[CROWNS.name], facts[EARNED.name]
    lessons, answers, drills = (facts[topic.name] for topic in (LESSONS, ATTEMPTS, DRILLS))
    lines = (
        (games, translate("Backups", "%n game(s)", None, games)),
        (played_on, translate("Backups", "Later moves in %n game(s)", None, played_on)),
        (days, translate("Backups", "%n daily deal(s) won", None, days)),
        (honours, translate("Backups", "%n honour(s)", None, honours)),
        (lessons, translate("Backups", "Progress in %n lesson(s)", None, lessons)),
        (answers, translate("Backups", "%n puzzle answer(s)", None, answers)),
        (drills, translate("Backups", "%n mistake(s) to go over", None, drills)),
    )
    return [text for count, text in lines if count]
