"""What a stored game is called."""

from calculation_qt.i18n import translate
from calculation_qt.storage.saved_game import Kind, SavedGame
from calculation_qt.ui.wording.names import deal_name


def stored_name(saved: SavedGame) -> str:
    names = {
        "easy": translate("Names", "Easy deal {number}"),
        "medium": translate("Names", "Medium deal {number}"),
        "hard": translate("Names", "Hard deal {number}"),
    }
    if saved.kind is Kind.DAILY:
        return translate("Names", "Daily deal {number}").format(number=saved.line.deal)
    if saved.grade in names and saved.line.deal:
        return names[saved.grade].format(number=saved.line.deal)
    return deal_name(saved.line)


def counting_label(saved: SavedGame) -> str:
    return "" if saved.counts else translate("Names", "Practice")
