"""The ways a game comes to the table, and how each counts in the statistics."""

import random
from datetime import date
from itertools import takewhile

from calculation_qt.control.launch import Launch
from calculation_qt.control.sharing import would_spoil
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import daily_number, random_number
from calculation_qt.method import Jobs
from calculation_qt.method.grades import grade_of, graded_deals
from calculation_qt.storage.archive import Archive
from calculation_qt.storage.counting import DAY
from calculation_qt.storage.daily import day_of, state_of
from calculation_qt.storage.jobs import changes_giving
from calculation_qt.storage.saved_game import Help, Kind, SavedGame

_TRIES_FOR_A_NEW_DEAL = 30


def dealt(archive: Archive, game: Game) -> SavedGame:
    """A game from its first move, with none of its cards shown."""
    day = day_of(game)
    daily = day is not None and game.rules == Rules()
    return SavedGame(
        game.at(0),
        kind=Kind.IMPORTED if game.deal is None else Kind.DAILY if daily else Kind.ORDINARY,
        day=day,
        grade=grade_of(game.deal, game.rules),
        help=_knowledge(archive, game),
    )


def fresh(archive: Archive, rules: Rules, grade: str = "random") -> SavedGame:
    """`grade` may also be `random`, or `auto`: easy for a newcomer, and random afterwards."""
    if grade == "auto":
        grade = "easy" if archive.is_newcomer() else "random"
    if grade == "random":
        return dealt(archive, Game.numbered(random_number(), rules))
    deals = graded_deals(grade, rules)
    for number in random.sample(deals, min(len(deals), _TRIES_FOR_A_NEW_DEAL)):
        if not archive.is_known(game := Game.numbered(number, rules)):
            break
    return dealt(archive, game)


def daily(archive: Archive, day: date) -> SavedGame:
    """Always the classic game, so that everyone plays the same; the stored one if it was begun."""
    if day > date.today():
        raise ValueError(f"the deal of {day} cannot be played before that day")
    game, stored = Game.numbered(daily_number(day)), archive.daily_game(day)
    if stored and stored.game.state == "won" and not state_of(archive.database, day, day).won:
        # It was the coach who won it, so the day is still to be played.
        return replay(archive, stored)
    return stored or SavedGame(game, kind=Kind.DAILY, day=day, help=_knowledge(archive, game))


def with_real_cards(rules: Rules) -> SavedGame:
    """It counts as a typed deck does: the player holds the cards, so no win is a clean one."""
    # In order, so that what is shown about the stand-ins tells of no deal.
    game = Game.from_stock(sorted(Game.numbered(1, rules).stock), rules)
    return SavedGame(game, kind=Kind.REAL, help=Help.SEEN, unnamed=len(game.stock))


def replay(archive: Archive, saved: SavedGame) -> SavedGame:
    """The same cards from the start: a new game of the same kind."""
    today = date.today()
    # Yesterday's daily deal can save a streak, also when it is begun again.
    carries_on = saved.day is not None and saved.day + DAY == today
    return SavedGame(
        saved.line.at(0),
        kind=Kind.IMPORTED if saved.kind is Kind.REAL else saved.kind,
        parent=saved.id if saved.played else saved.parent,
        day=saved.day,
        grade=saved.grade,
        dealt_on=saved.dealt_on if carries_on else today,
        counts=saved.kind is not Kind.RETRY,
        help=saved.help & Help.SEEN | _knowledge(archive, saved.line),
    )


def retry(
    game: Game, parent: SavedGame | None = None, jobs: Jobs | None = None, reshuffle: bool = False
) -> SavedGame:
    """Goes on from a position, and never counts. `reshuffle` mixes the cards not yet turned."""
    moves = game.moves
    if jobs is None and parent is not None and parent.record.moves[: len(moves)] == moves:
        changes = tuple(job for job in (parent.ending or parent).jobs if job.moves <= len(moves))
    else:
        changes = changes_giving(jobs or {}, game, ())
    if reshuffle:
        seen = game.visible().seen
        unseen = game.stock[len(seen) :]
        game = Game.from_stock([*seen, *random.sample(unseen, len(unseen))], game.rules)
        for move in moves:
            game = game.play(move)
    return SavedGame(
        game,
        len(moves),
        jobs=changes,
        borrowed=_borrowed(game, parent),
        kind=Kind.RETRY,
        parent=parent.id if parent else None,
        day=day_of(game),
        counts=False,
        help=Help.SEEN,
    )


def from_record(archive: Archive, game: Game) -> SavedGame:
    """Shows a record. That of a stored game is that game or a retry, so none is counted twice."""
    if not game.moves:
        # A deck with no number was typed or read, so it has been seen.
        if game.deal is None:
            archive.note_seen(game)
        return dealt(archive, game)
    moves = list(map(str, game.moves))
    ours = [row for row in archive.games_of_deck(game) if row.rules == game.rules]
    same = [row for row in ours if row.moves.split()[: row.cursor] == moves]
    nearest = next(iter(same or [row for row in ours if row.played]), None)
    stored = archive.load(nearest.id) if nearest else None
    if stored is not None and (stored.game.stock, stored.game.moves) == (game.stock, game.moves):
        return stored
    if stored is None or game.position.stock_count < stored.line.position.stock_count:
        archive.note_seen(game)
    if stored is not None:
        return retry(game, stored)
    return SavedGame(
        game,
        len(moves),
        borrowed=_borrowed(game, None),
        kind=Kind.IMPORTED,
        day=day_of(game),
        counts=game.state == "playing",
        help=Help.SEEN,
    )


def at_launch(archive: Archive, launch: Launch, preferred: Rules, grade: str) -> SavedGame:
    if launch.record is not None and not would_spoil(archive, launch.record):
        return from_record(archive, launch.record)
    if launch.deal is not None:
        return dealt(archive, Game.numbered(launch.deal, launch.rules(Rules())))
    current = archive.current()
    if current is not None and launch.rules(current.line.rules) == current.line.rules:
        is_stale = current.is_over and current.dealt_on < date.today()
        if not is_stale:
            return current
    return fresh(archive, launch.rules(preferred), grade)


def _knowledge(archive: Archive, game: Game) -> Help:
    return Help.SEEN if archive.is_known(game) else Help.NONE


def _borrowed(game: Game, parent: SavedGame | None) -> frozenset[int]:
    """The moves of `game` that the player did not make in `parent`."""
    own = set()
    if parent is not None:
        pairs = zip(game.moves, parent.line.moves, strict=False)
        own = set(range(len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))))
        own -= parent.borrowed
    return frozenset(range(len(game.moves))) - own
