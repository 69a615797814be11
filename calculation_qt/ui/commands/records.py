"""Game records to and from files and the clipboard. A bad one never disturbs the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from calculation_qt.control import new_games, sharing
from calculation_qt.control.launch import Launch
from calculation_qt.engine import Game, RecordError
from calculation_qt.engine.errors import Cause, quoted
from calculation_qt.engine.record import read_bounded, read_record
from calculation_qt.engine.written import Outcome
from calculation_qt.i18n import translate
from calculation_qt.ui.host import games
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.pictures import PictureBox, fan
from calculation_qt.ui.kit.saving import (
    FileKind,
    ask_what_to_open,
    ask_where_to_save,
    saved_as,
    write_file,
)
from calculation_qt.ui.wording.names import variant_name
from calculation_qt.ui.wording.problems import problem_text
from calculation_qt.ui.wording.result import friends_text, lead_text, own_text
from calculation_qt.ui.wording.stored import read_text, record_name


def choose_file(host: Host) -> None:
    title = translate("Records", "Open a Game Record")
    ask_what_to_open(
        host.window, host.session.archive.database, title, _kind(), partial(take, host)
    )


def choose_destination(host: Host) -> None:
    if (game := _record(host)) is None:
        return
    ask_where_to_save(
        host.window,
        host.session.archive.database,
        translate("Records", "Save the Game Record"),
        _kind(),
        f"calculation-{game.deal or 'game'}",
        lambda path, _: save(host, game, path),
    )


def save(host: Host, game: Game, path: str) -> None:
    if fault := write_file(path, game.to_record().encode()):
        _complain(host, lambda: fault)
    else:
        host.say(saved_as(path))


def copy(host: Host) -> None:
    if game := _record(host):
        QGuiApplication.clipboard().setText(game.to_discreet_record())
        host.say(translate("Records", "The game record is copied"))


def paste(host: Host) -> None:
    take(host, QGuiApplication.clipboard().mimeData() or QMimeData())


def take(host: Host, source: str | QMimeData) -> None:
    """A file's name; or a paste or a drop, which holds a file or the text of a record."""
    if isinstance(source, str):
        _read_file(host, source)
    elif files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
        _read_file(host, files[0])
    else:
        _read_text(host, source.text())


def take_launch(host: Host, launch: Launch, on_table: bool = False) -> None:
    """What the command line names. At the first launch most of that is `on_table` already."""
    session, preferred = host.session, host.settings.values
    if launch.file:
        take(host, launch.file)
    elif launch.record is not None:
        if not on_table or launch.outcome or sharing.would_spoil(session.archive, launch.record):
            open_game(host, launch.record, launch.outcome)
    elif not on_table and (launch.deal or launch.rules(session.game.rules) != session.game.rules):
        asked = new_games.at_launch(session.archive, launch, preferred.rules, preferred.grade)
        games.put_on_table(host, asked)


def open_game(host: Host, game: Game, shared: Outcome | None = None) -> None:
    """`shared` is the result that came with a deal."""
    host.withdraw("record")
    session = host.session
    if sharing.would_spoil(session.archive, game, session.saved):
        _offer(host, game)
    elif shared is not None and game.deal is not None and not game.moves:
        _take_up(host, game, shared)
    else:
        _show(host, game)


def _record(host: Host) -> Game | None:
    if (game := host.top.record()) is None:
        host.refuse(translate("Records", "There is no record until every real card is named"))
    return game


def _offer(host: Host, game: Game) -> None:
    page = Page(host.window, host.look, translate("Records", "A Finished Game"), width=32)
    warning = translate(
        "Records",
        "These cards are new to you. Once you have looked, a win on them is not a clean one.",
    )
    words = page.stack(
        label(record_name(game), "heading"),
        label(variant_name(game.rules), "note"),
        label(warning),
        gap=0.3,
    )
    page.add(page.strip(PictureBox(host.look, fan([None] * 3), 5.5, felt=False), words))
    page.closer.hide()
    look = page.add_button(translate("Records", "Look at the game"))
    play = page.add_button(translate("Records", "Play this deal"), main=True)
    for button, act in (
        (look, partial(_show, host, game)),
        (play, partial(_take_up, host, game.at(0), sharing.outcome_of(game))),
    ):
        button.clicked.connect(page.accept)
        button.clicked.connect(partial(host.run, act))
    play.setFocus()
    page.open()


def _take_up(host: Host, game: Game, friends: Outcome) -> None:
    """Starts a friend's deal, unless the player has a game of it to compare."""
    session = host.session
    archive = session.archive
    saved = sharing.game_to_compare(archive, new_games.dealt(archive, game), session.saved)
    if saved is session.saved:
        host.return_to_play()
    else:
        games.put_on_table(host, saved)
    own = sharing.final_outcome(saved)
    if friends == own:
        host.say(translate("Records", "That is the same as your own result"))
        return
    sharing.keep_friends_outcome(archive.database, game, friends)
    if saved.game.state != "playing":
        host.refresh()  # The result card compares them.
    elif own:
        host.say(f"{lead_text(own, friends)}. {own_text(saved)}. {friends_text(friends)}")
    else:
        host.say(friends_text(friends))


def _show(host: Host, game: Game) -> None:
    games.put_on_table(host, new_games.from_record(host.session.archive, game))
    host.say(read_text(game))


def _read_file(host: Host, path: str) -> None:
    def failure() -> str:
        return translate("Records", "Cannot open {name}").format(name=quoted(Path(path).name))

    try:
        data = read_bounded(path)
    except OSError as error:
        cause = error.strerror
        _complain(host, lambda: f"{failure()}: {cause}")
    else:
        _read(host, data, failure)


def _read_text(host: Host, text: str) -> None:
    _read(host, text, lambda: translate("Records", "Cannot read this text as a game"))


def _read(host: Host, source: str | bytes, failure: Callable[[], str]) -> None:
    try:
        record = read_record(source)
        game = Game.replayed(record)
    except RecordError as error:
        problem = error.problem
        if isinstance(source, str) and source.strip() and problem.cause is not Cause.TOO_LARGE:
            _mend(host, source)
        else:
            _complain(host, lambda: f"{failure()}: {problem_text(problem)}")
    else:
        open_game(host, game, record.outcome)


def _mend(host: Host, text: str) -> None:
    from calculation_qt.ui.pages.mending import MendingDialog

    host.withdraw("record")
    dialog = MendingDialog(host.window, host.look, text)
    dialog.mended.connect(lambda mended: host.run(partial(_read_text, host, mended)))
    dialog.open()


def _complain(host: Host, compose: Callable[[], str]) -> None:
    host.alert("record", compose, until_moved=True)


def _kind() -> FileKind:
    filters = translate("Records", "Calculation games (*.calc *.txt);;All files (*)")
    return FileKind("record", filters, (".calc", ".txt"))
