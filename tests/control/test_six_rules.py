"""Two windows, driven at random, against a small model of the rules in docs/stored-data.md."""

import random
from copy import copy, deepcopy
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
    playing: dict = field(default_factory=dict)
    first_table: Played | None = None
    reset: int = 0

    def knows(self, deal, apart_from=None):
        others = (game for game in self.games.values() if game.number != apart_from)
        return deal in self.shown or any(game.deal == deal and game.moved for game in others)


class Machine:
    def __init__(self, folder, generator):
        self.folder, self.random, self.owner = folder, generator, QObject()
        self.today, self.ticks = FIRST_DAY, count(1)
        self.store, self.backup = Store(), None
        self.windows, self.games = {}, {}
        self.undone, self.touched = set(), set()

    def now(self):
        return datetime.combine(self.today, datetime.min.time()).timestamp() + 43200

    def open(self, seat):
        self.windows[seat] = player_data.PlayerData(Launch(self.folder), self.owner)

    def lay(self, seat, deal, **facts):
        game = Played(next(self.ticks), deal, self.today, seen=self.store.knows(deal), **facts)
        self.games[seat] = game
        self.store.playing.pop(seat, None)
        self.touched.discard(seat)
        if seat == 0:
            self.store.first_table = copy(game)
        if game.pasted:
            self.store.games[game.number] = copy(game)

    def write(self, seat, moved=False):
        store, game = self.store, self.games[seat]
        if "win" not in game.result:
            game.seen |= store.knows(game.deal, game.number) and not game.helped
        if not game.moved:
            game.new_cards = not game.seen
        game.moved |= moved
        if game.moved or game.pasted:
            stored = store.games.get(game.number)
            # A game that a restore took out of the store goes last when it comes back.
            if game.own and (moved or stored is None or stored.result != game.result):
                game.order = next(self.ticks)
            elif stored:
                game.order = stored.order
            store.games[game.number] = copy(game)
        store.playing[seat] = game.number
        self.touched.add(seat)
        if seat == 0:
            store.first_table = copy(game)

    # What a player does. Each takes the window's seat and session, and the model of its game.

    def deal(self, seat, session, game):
        deal = self.random.choice(list(WINS))
        self.leave(seat)
        session.open(new_games.dealt(session.archive, WINS[deal]))
        self.lay(seat, deal)

    def restart(self, seat, session, game):
        if not game.pasted:
            self.leave(seat)
            session.open(new_games.replay(session.archive, session.saved))
            self.lay(seat, game.deal)
            self.games[seat].seen |= game.seen

    def paste(self, seat, session, game):
        stored = {each.deal for each in (*self.store.games.values(), game)}
        if deals := [deal for deal in WINS if deal not in stored]:
            deal = self.random.choice(deals)
            saved = new_games.from_record(session.archive, WINS[deal].at(70))
            self.store.shown.add(deal)
            self.leave(seat)
            session.open(saved)
            self.lay(seat, deal, pasted=True)

    def leave(self, seat):
        if seat in self.touched:
            self.write(seat)

    def resume(self):
        self.games[0] = copy(self.store.first_table)
        self.touched = self.touched - {0} | self.store.playing.keys() & {0}

    def move(self, seat, session, game, watched=False):
        at = len(session.game.moves)
        if game.result == "unfinished" and (at < 8 or 70 <= at < 73):
            session.play(WINS[game.deal].moves[at], watched=watched)
            game.own |= not watched
            self.write(seat, moved=True)
            game.helped |= watched
            self.write(seat)

    def watch_one(self, seat, session, game):
        self.move(seat, session, game, watched=True)

    def hint(self, seat, session, game):
        session.note_help(Help.HINT)
        if "win" not in game.result:
            self.write(seat)
            game.helped = True
            self.write(seat)
            self.store.shown.add(game.deal)

    def undo_and_redo(self, seat, session, game):
        if session.game.moves:
            laid = session.game.moves[-1].source is None
            session.undo()
            if laid and session.game.position.stock_count and "win" not in game.result:
                self.undone.add(game.number)
            session.redo()
            self.write(seat)

    def win(self, seat, session, game, watched=False):
        if game.result == "unfinished":
            self.play_out(seat, session, WINS[game.deal], watched)
            game.result = "clean win" if game.earned else "assisted win"
            self.write(seat, moved=True)
            day = date.fromisoformat(game.deal) if len(game.deal) == 8 else date.max
            if day <= self.today and not (watched or game.pasted):
                on_time = game.dealt_on <= day and self.today <= day + timedelta(1)
                self.store.crowns[str(day)] = on_time or self.store.crowns.get(str(day), False)

    def watch_win(self, seat, session, game):
        self.win(seat, session, game, watched=True)

    def lose(self, seat, session, game):
        end = at_random(session.game, self.random.random())
        if game.result == "unfinished" and end.state == "lost":
            self.play_out(seat, session, end, False)
            game.result = "lost"
            self.write(seat, moved=True)

    def play_out(self, seat, session, end, watched):
        game = self.games[seat]
        *way, last = end.moves[len(session.game.moves) :]
        # Only the last move is written, which makes this fast enough.
        with patch.object(session.archive, "save"):
            for move in way:
                session.play(move, watched=watched)
        session.play(last, watched=watched)
        game.own |= not watched
        self.write(seat, moved=True)
        game.helped |= watched
        game.earned = not (game.helped or game.seen or game.number in self.undone)

    def review(self, seat, session, game):
        if game.result != "unfinished":
            session.save()
            self.leave(seat)
            session.note_review(session.saved, session.game, 0.5, {})
            game.scored = True
            self.leave(seat)

    def reset(self, seat, session, game):
        session.archive.reset_statistics()
        self.store.reset = next(self.ticks)

    def next_day(self, seat, session, game):
        self.today += timedelta(self.random.random() < 0.5)

    def relaunch(self, seat, session, game):
        self.leave(seat)
        self.windows[seat].close()
        self.open(seat)
        if seat:
            self.touched.discard(seat)
            self.deal(seat, self.windows[seat].session, game)
        else:
            self.resume()

    def back_up(self, seat, session, game):
        (self.folder / "backup").write_bytes(session.archive.keeper.backup())
        self.backup = deepcopy((self.store, self.undone))

    def restore(self, seat, session, game):
        if self.backup:
            player_data.restore(session, self.windows[seat].settings, self.folder / "backup")
            self.store, undone = deepcopy(self.backup)
            self.undone = undone | (self.undone & {self.games[1 - seat].number})
            if seat == 0:
                self.resume()
            else:
                self.touched.discard(seat)
                self.deal(seat, session, game)

    def check(self):
        store = self.store
        counted = [
            game
            for game in sorted(store.games.values(), key=lambda game: game.order)
            if game.own and game.order > store.reset
            if game.result != "unfinished" or game.number not in store.playing.values()
        ]
        streak = 0
        for game in counted:
            streak = (streak + 1) * (game.result == "clean win") if game.new_cards else streak
        for window in self.windows.values():
            archive = window.session.archive
            figures, crowns = statistics(archive.database), CROWNS.all(archive.database)
            assert [game.result for game in figures.games] == [game.result for game in counted]
            assert (figures.streak, len(figures.first_tries), len(figures.scores)) == (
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
def test_two_windows_keep_the_six_rules(qapp, tmp_path, monkeypatch, seed):
    generator = random.Random(seed)
    machine = Machine(tmp_path, generator)
    set_time(monkeypatch, machine.now)
    try:
        for seat in (0, 1):
            machine.open(seat)
            machine.deal(seat, machine.windows[seat].session, None)
            machine.windows[seat].session.archive.database.flush()
        for deed in generator.choices(list(DEEDS), list(DEEDS.values()), k=STEPS):
            seat = generator.randrange(2)
            print(seat, deed.__name__, machine.games[seat])
            deed(machine, seat, machine.windows[seat].session, machine.games[seat])
            machine.windows[seat].session.archive.database.flush()
            machine.check()
    finally:
        for window in machine.windows.values():
            window.close()
