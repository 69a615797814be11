"""Back Up and Restore: one file with the games, the school and the settings."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from calculation_qt.control import player_data
from calculation_qt.engine.errors import quoted
from calculation_qt.i18n import translate
from calculation_qt.storage.joining import Gains
from calculation_qt.storage.keeper import Addition, NoBackupError, Strays
from calculation_qt.storage.schema import FAILURES, DamageError, NewerStoreError, cause_of
from calculation_qt.ui.host.activity import Host
from calculation_qt.ui.kit.saving import (
    FileKind,
    ask_what_to_open,
    ask_where_to_save,
    saved_as,
    write_file,
)
from calculation_qt.ui.panels.message_bar import Choice, Notice

T = TypeVar("T")


def choose_destination(host: Host) -> None:
    ask_where_to_save(
        host.window,
        host.session.archive.database,
        translate("Backups", "Back Up"),
        _kind(),
        f"calculation-{date.today()}",
        lambda path, _: back_up(host, path),
    )


def back_up(host: Host, path: str) -> None:
    def tell(fault: str | None) -> None:
        if fault:
            host.alert("backup", lambda: fault, until_moved=True)
        else:
            host.say(saved_as(path))

    host.session.save()
    keeper, text = host.session.archive.keeper, translate("Backups", "Writing the backup…")
    _work(host, text, lambda: write_file(path, keeper.backup()), tell)


def choose_backup(host: Host) -> None:
    from calculation_qt.ui.pages.restore import BackupList

    archive = host.session.archive
    if not archive.database.is_saving:
        host.say(translate("Backups", "Nothing can be restored while games cannot be saved"))
        return

    def choose_file() -> None:
        title = translate("Backups", "Restore from a Backup")
        ask_what_to_open(host.window, archive.database, title, _kind(), partial(examine, host))

    def show(backups: dict[Path, tuple[float, int]]) -> None:
        page = BackupList(host.window, host.look, backups)
        page.chosen.connect(partial(examine, host))
        page.other_wanted.connect(choose_file)
        page.open()

    _work(
        host, translate("Backups", "Looking for backups…"), archive.keeper.automatic_backups, show
    )


def examine(host: Host, path: str) -> None:
    """Says what the file would add, and asks."""
    from calculation_qt.ui.pages.restore import AdditionPage

    keeper = host.session.archive.keeper

    def ask(addition: Addition) -> None:
        page = AdditionPage(host.window, host.look, addition)
        page.agreed.connect(partial(_add, host, lambda: addition))
        page.open()

    host.withdraw("backup")
    host.session.save()
    text = translate("Backups", "Reading the backup…")
    _work(host, text, partial(keeper.examine, [Path(path)]), ask, Path(path).name)


def offer_strays(host: Host, strays: Strays) -> None:
    keeper, leave = host.session.archive.keeper, partial(host.withdraw, "strays")

    def add() -> None:
        leave()
        _add(host, partial(keeper.examine, strays.files))

    def notice() -> Notice:
        text = translate(
            "Backups", "A backup has %n game(s) that your history lacks.", None, strays.games
        )
        later = Choice(translate("Backups", "Do not add"), put_off)
        main = Choice(translate("Backups", "Add to the history"), add)
        return Notice(text, main, (later,), put_off, unasked=True)

    def put_off() -> None:
        leave()
        host.say(translate("Backups", "The backup is kept, and Restore lists it"))

    keeper.note_offered(strays)
    host.alert("strays", notice)


def _add(host: Host, addition: Callable[[], Addition], with_settings: bool = False) -> None:
    def restore() -> Gains:
        return player_data.restore(host.session.archive, addition(), with_settings)

    def follow(gains: Gains) -> None:
        host.return_to_play()
        player_data.follow_restore(host.session, host.settings, gains.on_table)
        host.alert(
            "backup",
            partial(_restored, sum(game.listed for game in gains.new_games)),
            until_moved=True,
        )

    _work(host, translate("Backups", "Adding the backup to your games…"), restore, follow)


def _work(
    host: Host, text: str, work: Callable[[], T], then: Callable[[T], object], name: str = ""
) -> None:
    """`name` is that of the file that is being read."""
    from calculation_qt.ui.kit.waiting import in_background

    def finish(result: Callable[[], T]) -> None:
        try:
            answer = result()
        except (NoBackupError, *FAILURES) as error:
            host.alert("backup", partial(_refusal, name, error), until_moved=True)
        else:
            then(answer)

    in_background(host.window, host.look, text, work, lambda done: finish(done.result))


def _kind() -> FileKind:
    filters = translate("Backups", "Calculation backups (*.sqlite);;All files (*)")
    return FileKind("backup", filters, (".sqlite",))


def _restored(games: int) -> str:
    if not games:
        return translate("Backups", "The backup is restored.")
    return translate("Backups", "The backup is restored, with %n game(s) added.", None, games)


def _refusal(name: str, error: Exception) -> str:
    match error:
        case _ if not name:
            text = translate("Backups", "The backup cannot be restored: {cause}.")
        case NoBackupError():
            text = translate("Backups", "{name} is not a backup of Calculation.")
        case NewerStoreError():
            text = translate("Backups", "{name} was made by a newer version of Calculation.")
        case DamageError():
            text = translate("Backups", "{name} is damaged.")
        case _:
            text = translate("Backups", "Cannot restore {name}: {cause}.")
    text = text.format(name=quoted(name), cause=cause_of(error))
    return text + " " + translate("Backups", "Nothing was changed.")
