"""A window, driven at random, against a small model of the rules in docs/stored-data.md."""

import random
from copy import copy
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import count
from unittest.mock import patch

import pytest
from PySide6.QtCore import QObject

from calculation_qt.control import new_games, player_data
from calculation_qt.control.launch import Launch
from calculation_qt.storage.daily import CROWNS
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.statistics import statistics
from tests.clock import set_time
from tests.control.playing import WINS
from tests.games import at_random

FIRST_DAY = date(2026, 3, 1)
STEPS = 120


@dataclass
class Played:
    number: int
    deal: str
    dealt_on: date
    pasted: bool = False
    seen: bool = False
    helped: bool = False
    moved: bool = False
    own: bool = False
    new_cards: bool = True
    result: str = "unfinished"
    earned: bool = False
    scored: bool = False
    order: int = 0


@dataclass
class Store:
    games: dict = field(default_factory=dict)
    shown: set = field(default_factory=set)
    crowns: dict = field(default_factory=dict)
    reset: int = 0

    def knows(self, deal, apart_from=None):
        others = (game for game in self.games.values() if game.number != apart_from)
        return deal in self.shown or any(game.deal == deal and game.moved for game in others)


class Machine:
    def __init__(self, folder, generator):
        self.folder, self.random, self.owner = folder, generator, QObject()
        self.today, self.ticks = FIRST_DAY, count(1)
        self.store, self.undone, self.touched = Store(), set(), False

    def now(self):
        return datetime.combine(self.today, datetime.min.time()).timestamp() + 43200

    def open(self):
        self.window = player_data.PlayerData(Launch(self.folder), self.owner)
        self.window.start()

    def lay(self, deal, **facts):
        game = Played(next(self.ticks), deal, self.today, seen=self.store.knows(deal), **facts)
        self.game = game
        self.touched = False
        if game.pasted:
            self.store.games[game.number] = copy(game)

    def write(self, moved=False):
        store, game = self.store, self.game
        if "win" not in game.result:
            game.seen |= store.knows(game.deal, game.number) and not game.helped
        if not game.moved:
            game.new_cards = not game.seen
        game.moved |= moved
        if game.moved or game.pasted:
            stored = store.games.get(game.number)
            if game.own and (moved or stored is None or stored.result != game.result):
                game.order = next(self.ticks)
            elif stored:
                game.order = stored.order
            store.games[game.number] = copy(game)
        self.touched = True

    # What a player does. Each takes the session, and the model of its game.

    def deal(self, session, game):
        deal = self.random.choice(list(WINS))
        self.leave()
        session.open(new_games.dealt(session.archive, WINS[deal]))
        self.lay(deal)

    def restart(self, session, game):
        if not game.pasted:
            self.leave()
            session.open(new_games.replay(session.archive, session.saved))
            self.lay(game.deal)
            self.game.seen |= game.seen

    def paste(self, session, game):
        stored = {each.deal for each in (*self.store.games.values(), game)}
        if deals := [deal for deal in WINS if deal not in stored]:
            deal = self.random.choice(deals)
            saved = new_games.from_record(session.archive, WINS[deal].at(70))
            self.store.shown.add(deal)
            self.leave()
            session.open(saved)
            self.lay(deal, pasted=True)

    def leave(self):
        if self.touched:
            self.write()

    def move(self, session, game, watched=False):
        at = len(session.game.moves)
        if game.result == "unfinished" and (at < 8 or 70 <= at < 73):
            session.play(WINS[game.deal].moves[at], watched=watched)
            game.own |= not watched
            self.write(moved=True)
            game.helped |= watched
            self.write()

    def watch_one(self, session, game):
        self.move(session, game, watched=True)

    def hint(self, session, game):
        session.note_help(Help.HINT)
        if "win" not in game.result:
            self.write()
            game.helped = True
            self.write()
            self.store.shown.add(game.deal)

    def undo_and_redo(self, session, game):
        if session.game.moves:
            laid = session.game.moves[-1].source is None
            session.undo()
            if laid and session.game.position.stock_count and "win" not in game.result:
                self.undone.add(game.number)
            session.redo()
            self.write()

    def win(self, session, game, watched=False):
        if game.result == "unfinished":
            self.play_out(session, WINS[game.deal], watched)
            game.result = "clean win" if game.earned else "assisted win"
            self.write(moved=True)
            day = date.fromisoformat(game.deal) if len(game.deal) == 8 else date.max
            if day <= self.today + timedelta(1) and not (watched or game.pasted):
                on_time = game.dealt_on <= day and self.today <= day + timedelta(1)
                self.store.crowns[str(day)] = on_time or self.store.crowns.get(str(day), False)

    def watch_win(self, session, game):
        self.win(session, game, watched=True)

    def lose(self, session, game):
        end = at_random(session.game, self.random.random())
        if game.result == "unfinished" and end.state == "lost":
            self.play_out(session, end, False)
            game.result = "lost"
            self.write(moved=True)

    def play_out(self, session, end, watched):
        game = self.game
        *way, last = end.moves[len(session.game.moves) :]
        # Only the last move is written, which makes this fast enough.
        with patch.object(session.archive, "save"):
            for move in way:
                session.play(move, watched=watched)
        session.play(last, watched=watched)
        game.own |= not watched
        self.write(moved=True)
        game.helped |= watched
        game.earned = not (game.helped or game.seen or game.number in self.undone)

    def review(self, session, game):
        if game.result != "unfinished":
            session.save()
            self.leave()
            session.note_review(session.saved, session.game, 0.5, {"cards": (1, 0)})
            game.scored = True
            self.leave()

    def reset(self, session, game):
        session.archive.reset_statistics()
        self.store.reset = next(self.ticks)

    def next_day(self, session, game):
        self.today += timedelta(self.random.random() < 0.5)

    def relaunch(self, session, game):
        self.leave()
        self.window.close()
        self.open()

    def back_up(self, session, game):
        (self.folder / "backup").write_bytes(session.archive.keeper.backup())

    def restore(self, session, game):
        """A backup of this store's own past adds nothing, so the model stays as it is."""
        if (self.folder / "backup").exists():
            keeper = session.archive.keeper
            keeper.restore(keeper.examine([self.folder / "backup"]))
            player_data.follow_restore(session, self.window.settings, None)

    def check(self):
        store = self.store
        counted = [
            game
            for game in sorted(store.games.values(), key=lambda game: game.order)
            if game.own and game.order > store.reset
            if game.result != "unfinished" or not (self.touched and game.number == self.game.number)
        ]
        streak = 0
        for game in counted:
            streak = (streak + 1) * (game.result == "clean win") if game.new_cards else streak
        archive = self.window.session.archive
        figures, crowns = statistics(archive.database), CROWNS.all(archive.database)
        assert [game.result for game in figures.games] == [game.result for game in counted]
        assert (figures.streak, len(figures.first_tries), figures.reviewed) == (
            streak,
            sum(game.new_cards for game in counted),
            sum(game.earned and game.scored for game in counted),
        )
        assert {day: crown.on_time for day, crown in crowns.items()} == store.crowns
        assert len(archive.history(999)) == len(store.games)


DEEDS = {
    Machine.deal: 6,
    Machine.move: 5,
    Machine.win: 5,
    Machine.lose: 2,
    Machine.review: 3,
    Machine.undo_and_redo: 2,
    Machine.next_day: 2,
    **dict.fromkeys((Machine.restart, Machine.paste, Machine.hint, Machine.relaunch), 1),
    **dict.fromkeys((Machine.watch_one, Machine.watch_win, Machine.back_up), 1),
    **dict.fromkeys((Machine.reset, Machine.restore), 0.7),
}


@pytest.mark.parametrize("seed", [0, 1, 37, 46])
def test_a_window_keeps_the_six_rules(qapp, tmp_path, monkeypatch, seed):
    generator = random.Random(seed)
    machine = Machine(tmp_path, generator)
    set_time(monkeypatch, machine.now)
    machine.open()
    try:
        machine.deal(machine.window.session, None)
        for deed in generator.choices(list(DEEDS), list(DEEDS.values()), k=STEPS):
            print(deed.__name__, machine.game)
            deed(machine, machine.window.session, machine.game)
            machine.check()
    finally:
        machine.window.close()
