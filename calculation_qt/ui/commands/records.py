"""Game records to and from files and the clipboard. A bad one never disturbs the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from calculation_qt.control import new_games, sharing
from calculation_qt.engine import Game, RecordError
from calculation_qt.engine.errors import quoted
from calculation_qt.engine.record import Outcome, read_bounded, read_record
from calculation_qt.i18n import translate
from calculation_qt.storage.daily import day_of
from calculation_qt.storage.saved_game import Kind
from calculation_qt.ui.activities.activity import Host
from calculation_qt.ui.commands import games
from calculation_qt.ui.kit.page import Page, label
from calculation_qt.ui.kit.pictures import PictureBox, fan
from calculation_qt.ui.panels.saving import (
    FileKind,
    ask_what_to_open,
    ask_where_to_save,
    saved_as,
    write_file,
)
from calculation_qt.ui.wording.names import move_count, variant_name
from calculation_qt.ui.wording.problems import problem_text
from calculation_qt.ui.wording.result import friends_text, own_outcome
from calculation_qt.ui.wording.stored import game_name


def choose_file(host: Host) -> None:
    title = translate("Records", "Open a Game Record")
    ask_what_to_open(
        host.window, host.session.archive.database, title, _kind(), partial(take, host)
    )


def choose_destination(host: Host) -> None:
    game = host.top.record()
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
    QGuiApplication.clipboard().setText(host.top.record().to_discreet_record())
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
        _read(host, source.text(), lambda: translate("Records", "Cannot read this text as a game"))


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


def _offer(host: Host, game: Game) -> None:
    page = Page(host.window, host.look, translate("Records", "A Finished Game"), width=32)
    warning = translate(
        "Records",
        "These cards are new to you. Once you have looked, a win on them is not a clean one.",
    )
    words = page.stack(
        label(_name(game), "heading"),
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
    on_table = (session.game.rules, session.game.stock) == (game.rules, game.stock)
    is_own = on_table and friends == own_outcome(session.saved)
    saved = new_games.dealt(session.archive, game)
    if on_table and session.saved.counts and not is_own:
        host.return_to_play()
    elif saved.kind is Kind.DAILY:
        games.daily(host, saved.day)
    else:
        games.put_on_table(host, saved)
    if not is_own:
        sharing.keep_friends_outcome(session.archive.database, game, friends)
        host.say(friends_text(friends))


def _show(host: Host, game: Game) -> None:
    games.put_on_table(host, new_games.from_record(host.session.archive, game))
    name, moves = _name(game), move_count(len(game.moves))
    text = translate("Records", "Read: {variant}, {deal}, {moves}")
    host.say(
        text.format(variant=variant_name(game.rules), deal=name[0].lower() + name[1:], moves=moves)
    )


def _name(game: Game) -> str:
    return game_name(game.deal, day_of(game) if game.deal else None, None)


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


def _read(host: Host, source: str | bytes, failure: Callable[[], str]) -> None:
    try:
        record = read_record(source)
        game = Game.replayed(record)
    except RecordError as error:
        problem = error.problem
        _complain(host, lambda: f"{failure()}: {problem_text(problem)}")
    else:
        open_game(host, game, record.outcome)


def _complain(host: Host, compose: Callable[[], str]) -> None:
    host.alert("record", compose, until_moved=True)


def _kind() -> FileKind:
    filters = translate("Records", "Calculation games (*.calc *.txt);;All files (*)")
    return FileKind("record", filters, (".calc", ".txt"))
