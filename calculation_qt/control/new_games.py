"""The ways a game comes to the table, and how each counts in the statistics."""

from calculation_qt.control.launch import Launch
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import random_number
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.saved_game import SavedGame

_MOST_GAMES_COMPARED = 20


def dealt(archive: Archive, game: Game) -> SavedGame:
    """A game from its first move. A deck with no number was typed or read, so it has been seen."""
    seen = game.deal is None or bool(archive.games_of_deck(game))
    return SavedGame(game.at(0), seen_before=seen)


def random_deal(archive: Archive, rules: Rules) -> SavedGame:
    return dealt(archive, Game.numbered(random_number(), rules))


def practice(game: Game) -> SavedGame:
    return SavedGame(game, cursor=len(game.moves), seen_before=True, practice=True)


def from_record(archive: Archive, game: Game) -> SavedGame:
    if not game.moves:
        return dealt(archive, game)
    # Opening a game that was saved from here must not count it a second time.
    for game_id in archive.games_of_deck(game)[:_MOST_GAMES_COMPARED]:
        stored = archive.load(game_id)
        if stored is not None and stored.line.at(len(game.moves)) == game:
            return stored if stored.game == game else practice(game)
    if game.state != "playing":
        return practice(game)
    return SavedGame(game, cursor=len(game.moves), seen_before=True)


def at_launch(archive: Archive, launch: Launch, preferred: Rules, primary: bool) -> SavedGame:
    """A second window leaves the game in progress to the first."""
    current = archive.current() if primary else None
    if launch.record is not None:
        opened = from_record(archive, launch.record)
    elif launch.deal is not None:
        opened = dealt(archive, Game.numbered(launch.deal, launch.rules(Rules())))
    elif current is not None and launch.rules(current.line.rules) == current.line.rules:
        return current
    else:
        opened = random_deal(archive, launch.rules(preferred))
    if current is not None:
        archive.drop_if_unplayed(current)
    return opened
