"""What is in each menu."""

from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from calculation_qt.phrase import translatable
from calculation_qt.ui.chrome.actions import Actions
from calculation_qt.ui.presenters.cast import Cast
from calculation_qt.ui.presenters.stage import Mode, Stage

Standard = QKeySequence.StandardKey


class Menus:
    def __init__(self, bar: QMenuBar, actions: Actions, stage: Stage, cast: Cast) -> None:
        self._actions, self._stage, self._cast = actions, stage, cast
        self._game(actions.menu(bar, translatable("Menu", "&Game")))
        self._move(actions.menu(bar, translatable("Menu", "&Move")))
        self._coach(actions.menu(bar, translatable("Menu", "&Coach")))
        actions.fill_when_opened(actions.menu(bar, translatable("Menu", "&View")), self._view)
        self._help(actions.menu(bar, translatable("Menu", "&Help")))

    def _game(self, menu: QMenu) -> None:
        add = partial(self._actions.command, menu)
        cast, games = self._cast, self._cast.games
        add("new", translatable("Menu", "&New Game"), games.new, [Standard.New, "F2"])
        add("choose", translatable("Menu", "Choose a &Game…"), games.choose, ["Ctrl+Shift+N"])
        add(
            "number",
            translatable("Menu", "Deal by N&umber…"),
            partial(games.choose, by_number=True),
            ["Ctrl+G"],
        )
        add("daily", translatable("Menu", "&Daily Deal"), games.daily, ["Ctrl+D"])
        add("deck", translatable("Menu", "T&ype In a Deck…"), games.type_deck)
        menu.addSeparator()
        add(
            "restart",
            translatable("Menu", "&Restart This Deal"),
            games.restart,
            ["Ctrl+R"],
            self._begun,
        )
        add("previous", translatable("Menu", "Pre&vious Game"), games.previous, ["Ctrl+B"])
        add(
            "history",
            translatable("Menu", "&History…"),
            lambda: cast.library.show_history(),
            ["Ctrl+L"],
        )
        add(
            "statistics",
            translatable("Menu", "S&tatistics…"),
            lambda: cast.library.show_statistics(),
            ["Ctrl+T"],
        )
        menu.addSeparator()
        add(
            "open",
            translatable("Menu", "&Open Record…"),
            lambda: cast.records.choose_file(),
            [Standard.Open],
        )
        add(
            "save",
            translatable("Menu", "&Save Record…"),
            lambda: cast.records.choose_destination(),
            [Standard.Save],
        )
        add(
            "copy",
            translatable("Menu", "&Copy Record"),
            lambda: cast.records.copy(),
            [Standard.Copy],
        )
        add(
            "paste",
            translatable("Menu", "&Paste Record"),
            lambda: cast.records.paste(),
            [Standard.Paste],
        )
        menu.addSeparator()
        leave = add(
            "quit",
            translatable("Menu", "&Quit"),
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
            translatable("Menu", "&Undo"),
            session.undo,
            [Standard.Undo],
            lambda: stage.playing and session.can_undo,
        )
        add(
            "redo",
            translatable("Menu", "&Redo"),
            session.redo,
            [Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
            lambda: stage.playing and session.can_redo,
        )
        add(
            "last_chance",
            translatable("Menu", "&Back to the Last Chance"),
            cast.verdict.go_back,
            when=lambda: stage.playing and cast.verdict.can_go_back,
        )
        add(
            "finish",
            translatable("Menu", "&Finish"),
            session.finish,
            ["Ctrl+F"],
            lambda: stage.playing and cast.ending.can_finish,
        )
        menu.addSeparator()
        add(
            "pause",
            translatable("Menu", "&Pause"),
            cast.pause.toggle,
            ["P", "Pause"],
            lambda: stage.mode is not Mode.REVIEWING,
        )

    def _coach(self, menu: QMenu) -> None:
        add, toggle = partial(self._actions.command, menu), partial(self._actions.toggle, menu)
        stage, cast = self._stage, self._cast
        add("hint", translatable("Menu", "&Hint"), cast.coaching.hint, ["H"], self._undecided)
        add(
            "review",
            translatable("Menu", "&Review This Game"),
            cast.review,
            ["Ctrl+E"],
            self._begun,
        )
        add(
            "watch",
            translatable("Menu", "&Watch the Coach Play"),
            lambda: cast.autoplay.watch_coach(),
            ["Ctrl+J"],
            self._undecided,
        )
        self._actions.choice(
            menu,
            "watch_speed",
            translatable("Menu", "Watching &Speed"),
            translatable("Menu", "Very Slow"),
            translatable("Menu", "Slow"),
            translatable("Menu", "Normal"),
            translatable("Menu", "Fast"),
            translatable("Menu", "Very Fast"),
        )
        menu.addSeparator()
        toggle("plan", translatable("Menu", "Show the &Plan"), ["L"])
        toggle("meter", translatable("Menu", "Show the Win &Chance"), ["C"])
        toggle("verdict", translatable("Menu", "&Tell Me When the Game Is Lost"))
        menu.addSeparator()
        add(
            "solve",
            translatable("Menu", "Could This &Deal Be Won? (Looks at Hidden Cards)"),
            lambda: cast.solving.ask(),
            ["Ctrl+K"],
            lambda: stage.playing and stage.session.game.state != "won",
        )

    def _view(self, menu: QMenu) -> None:
        toggle, choice = partial(self._actions.toggle, menu), partial(self._actions.choice, menu)
        choice(
            "theme",
            translatable("Menu", "&Table"),
            translatable("Menu", "Follow the System"),
            translatable("Menu", "Dark"),
            translatable("Menu", "Light"),
            translatable("Menu", "High Contrast"),
        )
        choice(
            "back",
            translatable("Menu", "Card &Back"),
            translatable("Menu", "Indigo"),
            translatable("Menu", "Crimson"),
            translatable("Menu", "Forest"),
            translatable("Menu", "Graphite"),
        )
        choice(
            "indices",
            translatable("Menu", "&Indices"),
            translatable("Menu", "Follow the Language"),
            translatable("Menu", "Latin (A J Q K)"),
            translatable("Menu", "Russian (Т В Д К)"),
        )
        toggle("large_index", translatable("Menu", "Lar&ge Indices"))
        toggle("mirrored", translatable("Menu", "&Mirrored Layout"))
        choice(
            "animation",
            translatable("Menu", "&Animation"),
            translatable("Menu", "Slow"),
            translatable("Menu", "Normal"),
            translatable("Menu", "Fast"),
            translatable("Menu", "None"),
        )
        menu.addSeparator()
        toggle("tracks", translatable("Menu", "T&racks"))
        toggle("counts", translatable("Menu", "Counts of &Unseen Cards"))
        toggle("highlights", translatable("Menu", "&Highlights"))
        toggle("clock", translatable("Menu", "&Clock"))
        menu.addSeparator()
        choice(
            "language",
            translatable("Menu", "&Language"),
            translatable("Menu", "Follow the System"),
            "English",
            "Русский",
        )

    def _help(self, menu: QMenu) -> None:
        add = partial(self._actions.command, menu)
        add(
            "rules",
            translatable("Menu", "&Rules"),
            partial(self._show_help, "rules"),
            ["F1", Standard.HelpContents],
        )
        add("strategy", translatable("Menu", "&Strategy"), partial(self._show_help, "strategy"))
        add("keys", translatable("Menu", "&Keys"), partial(self._show_help, "keys"))
        add("lesson", translatable("Menu", "&Guided Game"), self._cast.guide.start)
        menu.addSeparator()
        about = add(
            "about", translatable("Menu", "&About Calculation"), partial(self._show_help, "about")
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
