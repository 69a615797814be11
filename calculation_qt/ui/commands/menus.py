"""Every command, once: its menu, text, keys, and when it is allowed.

Keys are kept out of the translations, so they are the same in every language.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from calculation_qt.phrase import translatable
from calculation_qt.ui.commands import backups, pages, practice, records
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Host

Standard = QKeySequence.StandardKey


class Command(NamedTuple):
    """One with neither `handler` nor `ticked` works while the top activity offers it."""

    name: str
    text: str
    keys: tuple[str | Standard, ...] = ()
    handler: Callable[[Host], object] | None = None
    ticked: tuple[str, object, object] | None = None
    """Instead of a handler: a preference, its value when ticked, and its value when not."""
    even_paused: bool = False
    in_play: bool = False
    """Only in the player's own game, which it would otherwise change unseen."""
    repeats: bool = False


class Submenu(NamedTuple):
    title: str
    entries: "Entries"


Entries = tuple[Command | Submenu | None, ...]


def _switch(setting: str, text: str, *keys: str, even_paused: bool = False) -> Command:
    return Command(setting, text, keys, ticked=(setting, True, False), even_paused=even_paused)


_LINE = None

# fmt: off
MENUS: dict[str, Entries] = {
    translatable("Menu", "&Game"): (
        Command("new", translatable("Menu", "&New Game"), (Standard.New, "F2"), games.new),
        Command("choose", translatable("Menu", "Choose a &Game…"), ("Ctrl+Shift+N",),
                pages.choose),
        Command("daily", translatable("Menu", "&Daily Deal"), ("Ctrl+D",), games.daily),
        Submenu(translatable("Menu", "&Your Own Deck"), (
            Command("real_cards", translatable("Menu", "Play with &Real Cards"), (),
                    games.real_cards),
            Command("deck", translatable("Menu", "&Type In a Deck…"), (), pages.type_deck),
        )),
        _LINE,
        Command("restart", translatable("Menu", "&Restart This Deal"), ("Ctrl+R",)),
        Command("previous", translatable("Menu", "Pre&vious Game"), ("Ctrl+B",), games.previous),
        Command("history", translatable("Menu", "&History…"), ("Ctrl+L",), pages.history),
        _LINE,
        Submenu(translatable("Menu", "Re&sults"), (
            Command("statistics", translatable("Menu", "&Statistics…"), ("Ctrl+T",),
                    pages.statistics),
            Command("calendar", translatable("Menu", "Daily &Calendar…"), ("Ctrl+Shift+D",),
                    pages.calendar),
            Command("honours", translatable("Menu", "&Honours…"), (), pages.honours),
        )),
        Submenu(translatable("Menu", "Records and &Backups"), (
            Command("open", translatable("Menu", "&Open Record…"), (Standard.Open,),
                    records.choose_file),
            Command("save", translatable("Menu", "&Save Record…"), (Standard.Save,),
                    records.choose_destination),
            Command("copy", translatable("Menu", "&Copy Record"), (Standard.Copy,), records.copy),
            Command("paste", translatable("Menu", "&Paste Record"), (Standard.Paste,),
                    records.paste),
            _LINE,
            Command("back_up", translatable("Menu", "&Back Up…"), (), backups.choose_destination),
            Command("restore", translatable("Menu", "R&estore…"), (), backups.choose_backup),
        )),
        _LINE,
        Command("quit", translatable("Menu", "&Quit"), ("Ctrl+Q", Standard.Quit), pages.leave,
                even_paused=True),
    ),
    translatable("Menu", "&Move"): (
        Command("undo", translatable("Menu", "&Undo"), (Standard.Undo,), repeats=True),
        Command("redo", translatable("Menu", "&Redo"), (Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
                repeats=True),
        Command("last_chance", translatable("Menu", "&Back to the Deciding Move")),
        Command("finish", translatable("Menu", "&Finish"), ("Ctrl+F",)),
        _LINE,
        Command("pause", translatable("Menu", "&Pause"), ("P", "Pause")),
    ),
    translatable("Menu", "&Coach"): (
        Command("hint", translatable("Menu", "&Hint"), ("H",)),
        Command("strongest", translatable("Menu", "&Strongest Move"), ("Shift+H",)),
        Command("review", translatable("Menu", "&Review This Game"), ("Ctrl+E",)),
        Command("watch", translatable("Menu", "&Watch the Coach Play"), ("Ctrl+J",)),
        _LINE,
        Command("my_jobs", translatable("Menu", "&Planner"), ("J",),
                ticked=("planner", "mine", "off"), in_play=True),
        Command("plan", translatable("Menu", "&Full Planner"), ("L",),
                ticked=("planner", "full", "off"), in_play=True),
        Command("meter", translatable("Menu", "Show the Coach’s Win &Chance"), ("C",),
                ticked=("meter", True, False), in_play=True),
        _switch("verdict", translatable("Menu", "&Tell Me When the Game Is Lost")),
        _LINE,
        Command("solve", translatable("Menu", "Could This &Deal Be Won? (Looks at Hidden Cards)"),
                ("Ctrl+K",)),
    ),
    translatable("Menu", "&School"): (
        Command("school", translatable("Menu", "&Lessons…"), ("F3",), practice.school),
        Command("puzzle", translatable("Menu", "&Puzzles"), ("Ctrl+U",), practice.puzzles),
        Command("choose_puzzle", translatable("Menu", "&Choose a Puzzle…"), (),
                practice.choose_puzzle),
        Command("drills", translatable("Menu", "&Your Mistakes"), (), practice.drills),
        Command("progress", translatable("Menu", "P&rogress…"), ("F4",), practice.progress),
    ),
    translatable("Menu", "&View"): (
        Command("full_screen", translatable("Menu", "&Full Screen"), (Standard.FullScreen, "F11"),
                pages.full_screen, even_paused=True),
        _switch("muted", translatable("Menu", "&Mute"), "V", even_paused=True),
        _LINE,
        Command("preferences", translatable("Menu", "&Preferences…"),
                ("Ctrl+,", Standard.Preferences), pages.preferences),
    ),
    translatable("Menu", "&Help"): (
        Command("rules", translatable("Menu", "&Rules"), ("F1", Standard.HelpContents),
                pages.rules),
        Command("method", translatable("Menu", "The &Method"), (), pages.method),
        Command("keys", translatable("Menu", "&Keys"), (), pages.keys),
        _LINE,
        Command("about", translatable("Menu", "&About Calculation"), (), pages.about),
    ),
}
# fmt: on
KEYS_ONLY = (Command("number", "", ("Ctrl+G",), pages.choose_number),)
"""In no menu: each is a short way to a part of another command."""
