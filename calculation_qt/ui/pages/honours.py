"""The honours: those that are earned, and those still to earn."""

from datetime import date

from PySide6.QtWidgets import QWidget

from calculation_qt.control.honours import HONOURS, Honour, earned, progress
from calculation_qt.i18n import translate
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.facts import Earned
from calculation_qt.ui.appearance import Appearance
from calculation_qt.ui.kit.emblems import honour_picture
from calculation_qt.ui.kit.flow import Grid
from calculation_qt.ui.kit.page import Page, Panel, label, meter
from calculation_qt.ui.kit.pictures import PictureBox
from calculation_qt.ui.wording.names import day_name


class HonoursDialog(Page):
    def __init__(self, parent: QWidget, look: Appearance, archive: Archive) -> None:
        super().__init__(parent, look, translate("Honours", "Honours"), width=54)
        kept, self._along = earned(archive), progress(archive)
        self.panels = {each.key: self._panel(each, kept.get(each.key)) for each in HONOURS}
        count = translate("Honours", "Earned: {count} of {all}")
        self.add_heading(count.format(count=len(kept.keys() & self.panels), all=len(HONOURS)))
        self.add(Grid(self.panels.values(), column=11))
        about = translate("Honours", "Only clean wins earn honours: new cards, and no help.")
        self.add(label(about, "note"))

    def _panel(self, honour: Honour, earned: Earned | None) -> Panel:
        picture = PictureBox(self.look, honour_picture(honour), 4.4 if self.cramped else 5.6)
        picture.setEnabled(earned is not None)
        name, task = translate("Honours", honour.name), translate("Honours", honour.task)
        panel = Panel(self.line, picture, label(name, "name"), label(task, "note"))
        panel.column.setSpacing(self.line // 6)
        state = translate("Honours", "Still to earn")
        if earned is not None:
            day = date.fromisoformat(earned.day)
            state = day_name(day, with_year=True)
            panel.column.addWidget(when := label(state))
            when.setStyleSheet(f"color: {self.theme.accent}")
        elif along := self._along.get(honour.key):
            state = translate("Progress", "{part} of {whole}")
            state = state.format(part=along.done, whole=along.needed)
            bar = meter(along.done / along.needed)
            bar.setAccessibleName(f"{name}: {state}")
            panel.column.addWidget(self.strip(label(state, wrap=False), bar))
        panel.setAccessibleName(f"{name}: {state}")
        return panel
