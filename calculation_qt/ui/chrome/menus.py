"""What is in each menu."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from calculation_qt.engine.errors import marked
from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.presenters.cast import Cast
from calculation_qt.ui.presenters.stage import Mode, Stage

Standard = QKeySequence.StandardKey


class Menus:
    def __init__(self, bar: QMenuBar, actions: Actions, stage: Stage, cast: Cast) -> None:
        self._actions, self._stage, self._cast = actions, stage, cast
        self._game(actions.menu(bar, marked("Menu", "&Game")))
        self._move(actions.menu(bar, marked("Menu", "&Move")))
        self._coach(actions.menu(bar, marked("Menu", "&Coach")))
        actions.fill_when_opened(actions.menu(bar, marked("Menu", "&View")), self._view)
        self._help(actions.menu(bar, marked("Menu", "&Help")))

    def _game(self, menu: QMenu) -> None:
        add = partial(self._actions.command, menu)
        cast, games = self._cast, self._cast.games
        add("new", marked("Menu", "&New Game"), games.new, [Standard.New, "F2"])
        add("choose", marked("Menu", "Choose a &Game…"), games.choose, ["Ctrl+Shift+N"])
        add(
            "number",
            marked("Menu", "Deal by N&umber…"),
            partial(games.choose, by_number=True),
            ["Ctrl+G"],
        )
        add("daily", marked("Menu", "&Daily Deal"), games.daily, ["Ctrl+D"])
        add("deck", marked("Menu", "T&ype In a Deck…"), games.type_deck)
        menu.addSeparator()
        add("restart", marked("Menu", "&Restart This Deal"), games.restart, ["Ctrl+R"], self._begun)
        add("previous", marked("Menu", "Pre&vious Game"), games.previous, ["Ctrl+B"])
        add("history", marked("Menu", "&History…"), lambda: cast.library.show_history(), ["Ctrl+L"])
        add(
            "statistics",
            marked("Menu", "S&tatistics…"),
            lambda: cast.library.show_statistics(),
            ["Ctrl+T"],
        )
        menu.addSeparator()
        add(
            "open",
            marked("Menu", "&Open Record…"),
            lambda: cast.records.choose_file(),
            [Standard.Open],
        )
        add(
            "save",
            marked("Menu", "&Save Record…"),
            lambda: cast.records.choose_destination(),
            [Standard.Save],
        )
        add("copy", marked("Menu", "&Copy Record"), lambda: cast.records.copy(), [Standard.Copy])
        add(
            "paste", marked("Menu", "&Paste Record"), lambda: cast.records.paste(), [Standard.Paste]
        )
        menu.addSeparator()
        leave = add(
            "quit",
            marked("Menu", "&Quit"),
            self._stage.window.close,
            ["Ctrl+Q", Standard.Quit],
            lambda: True,
        )
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _move(self, menu: QMenu) -> None:
        add = partial(self._actions.command, menu)
        stage, session, cast = self._stage, self._stage.session, self._cast
        add(
            "undo",
            marked("Menu", "&Undo"),
            session.undo,
            [Standard.Undo],
            lambda: stage.playing and session.can_undo,
        )
        add(
            "redo",
            marked("Menu", "&Redo"),
            session.redo,
            [Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
            lambda: stage.playing and session.can_redo,
        )
        add(
            "last_chance",
            marked("Menu", "&Back to the Last Chance"),
            cast.verdict.go_back,
            when=lambda: stage.playing and cast.verdict.can_go_back,
        )
        add(
            "finish",
            marked("Menu", "&Finish"),
            session.finish,
            ["Ctrl+F"],
            lambda: stage.playing and cast.ending.can_finish,
        )
        menu.addSeparator()
        add(
            "pause",
            marked("Menu", "&Pause"),
            cast.pause.toggle,
            ["P", "Pause"],
            lambda: stage.mode is not Mode.REVIEWING,
        )

    def _coach(self, menu: QMenu) -> None:
        add, toggle = partial(self._actions.command, menu), partial(self._actions.toggle, menu)
        stage, cast = self._stage, self._cast
        add("hint", marked("Menu", "&Hint"), cast.coaching.hint, ["H"], self._undecided)
        add(
            "review",
            marked("Menu", "&Review This Game"),
            cast.review,
            ["Ctrl+E"],
            self._begun,
        )
        add(
            "watch",
            marked("Menu", "&Watch the Coach Play"),
            lambda: cast.autoplay.watch_coach(),
            ["Ctrl+J"],
            self._undecided,
        )
        self._actions.choice(
            menu,
            "watch_speed",
            marked("Menu", "Watching &Speed"),
            marked("Menu", "Very Slow"),
            marked("Menu", "Slow"),
            marked("Menu", "Normal"),
            marked("Menu", "Fast"),
            marked("Menu", "Very Fast"),
        )
        menu.addSeparator()
        toggle("plan", marked("Menu", "Show the &Plan"), ["L"])
        toggle("meter", marked("Menu", "Show the Win &Chance"), ["C"])
        toggle("verdict", marked("Menu", "&Tell Me When the Game Is Lost"))
        menu.addSeparator()
        add(
            "solve",
            marked("Menu", "Could This &Deal Be Won? (Looks at Hidden Cards)"),
            lambda: cast.solving.ask(),
            ["Ctrl+K"],
            lambda: stage.playing and stage.session.game.state != "won",
        )

    def _view(self, menu: QMenu) -> None:
        toggle, choice = partial(self._actions.toggle, menu), partial(self._actions.choice, menu)
        choice(
            "theme",
            marked("Menu", "&Table"),
            marked("Menu", "Follow the System"),
            marked("Menu", "Dark"),
            marked("Menu", "Light"),
            marked("Menu", "High Contrast"),
        )
        choice(
            "back",
            marked("Menu", "Card &Back"),
            marked("Menu", "Indigo"),
            marked("Menu", "Crimson"),
            marked("Menu", "Forest"),
            marked("Menu", "Graphite"),
        )
        choice(
            "indices",
            marked("Menu", "&Indices"),
            marked("Menu", "Follow the Language"),
            marked("Menu", "Latin (A J Q K)"),
            marked("Menu", "Russian (Т В Д К)"),
        )
        toggle("large_index", marked("Menu", "Lar&ge Indices"))
        toggle("mirrored", marked("Menu", "&Mirrored Layout"))
        choice(
            "animation",
            marked("Menu", "&Animation"),
            marked("Menu", "Slow"),
            marked("Menu", "Normal"),
            marked("Menu", "Fast"),
            marked("Menu", "None"),
        )
        menu.addSeparator()
        toggle("tracks", marked("Menu", "T&racks"))
        toggle("counts", marked("Menu", "Counts of &Unseen Cards"))
        toggle("highlights", marked("Menu", "&Highlights"))
        toggle("clock", marked("Menu", "&Clock"))
        menu.addSeparator()
        choice(
            "language",
            marked("Menu", "&Language"),
            marked("Menu", "Follow the System"),
            "English",
            "Русский",
        )

    def _help(self, menu: QMenu) -> None:
        add = partial(self._actions.command, menu)
        add(
            "rules",
            marked("Menu", "&Rules"),
            partial(self._show_help, "rules"),
            ["F1", Standard.HelpContents],
        )
        add("strategy", marked("Menu", "&Strategy"), partial(self._show_help, "strategy"))
        add("keys", marked("Menu", "&Keys"), partial(self._show_help, "keys"))
        add("lesson", marked("Menu", "&Guided Game"), self._cast.guide.start)
        menu.addSeparator()
        about = add(
            "about", marked("Menu", "&About Calculation"), partial(self._show_help, "about")
        )
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _begun(self) -> bool:
        return self._stage.playing and bool(self._stage.session.saved.line.moves)

    def _undecided(self) -> bool:
        on_table = self._stage.playing and not self._cast.guide.leading
        return on_table and self._stage.session.game.state == "playing"

    def _show_help(self, page: str) -> None:
        from calculation_qt.ui.dialogs.help import HelpDialog

        HelpDialog(self._stage.window, page, self._actions.named, self._stage.table.look).open()
