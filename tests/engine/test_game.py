import dataclasses
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculation_qt.engine import (
    SEQUENCES,
    Game,
    IllegalMoveError,
    NotationError,
    RecordError,
    Rules,
)
from calculation_qt.engine.cards import DECK, rank_label
from calculation_qt.engine.position import winning_finish
from calculation_qt.engine.rules import ALL_MOVES
from tests.games import LOST, STOCK_USED_UP, WON, games, played


def test_the_sequences():
    assert [" ".join(map(rank_label, ranks)) for ranks in SEQUENCES] == [
        "A 2 3 4 5 6 7 8 9 10 J Q K",
        "2 4 6 8 10 Q A 3 5 7 9 J K",
        "3 6 9 Q 2 5 8 J A 4 7 10 K",
        "4 8 Q 3 7 J 2 6 10 A 5 9 K",
    ]


@given(games)
def test_there_are_always_52_cards(game):
    position = game.position
    hidden = game.stock[len(game.stock) - position.stock_count :]
    turned = [position.turned] if position.turned else []
    on_table = [card for stack in position.foundations + position.piles for card in stack]
    assert sorted([*on_table, *turned, *hidden]) == sorted(DECK)
    assert position.unseen == tuple(sum(c.rank == rank for c in hidden) for rank in range(1, 14))
    for cards, sequence in zip(position.foundations, SEQUENCES, strict=True):
        assert tuple(card.rank for card in cards) == sequence[: len(cards)]


@given(games)
def test_exactly_the_legal_moves_can_be_played(game):
    for move in ALL_MOVES:
        if move in game.legal_moves():
            assert game.play(str(move)).moves == (*game.moves, move)
        else:
            with pytest.raises(IllegalMoveError):
                game.play(move)


@given(games)
def test_the_fitting_foundations_are_those_of_the_legal_moves(game):
    building = [move for move in game.legal_moves() if move.to_foundation]
    for source in (None, 0, 1, 2, 3):
        targets = [move.target for move in building if move.source == source]
        assert game.position.fitting(source) == targets


@given(games, st.data())
def test_going_back_and_replaying_returns_to_the_same_table(game, data):
    count = data.draw(st.integers(0, len(game.moves)))
    again = played(game.at(count), " ".join(map(str, game.moves[count:])))
    assert (again, again.position) == (game, game.position)


@given(games)
def test_what_is_visible_tells_nothing_of_the_hidden_stock(game):
    seen = game.visible().seen
    hidden = list(game.stock[len(seen) :])
    random.Random(1).shuffle(hidden)
    other = played(Game.from_stock([*seen, *hidden], game.rules), " ".join(map(str, game.moves)))
    assert other.visible() == game.visible()
    assert pickle.loads(pickle.dumps(game.visible())).position == other.position


def test_a_game_is_immutable():
    game = Game.numbered("1")
    game.play("s4")
    assert game.moves == ()
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.moves = ()


def test_states():
    assert (WON.state, LOST.state, WON.at(STOCK_USED_UP).state) == ("won", "lost", "playing")


@pytest.mark.parametrize("text", ["", "s5", "se", "a1", "s1 s2"])
def test_a_malformed_move_is_not_an_illegal_one(text):
    with pytest.raises(NotationError):
        Game.numbered("1").play(text)


@pytest.mark.parametrize("options", [{"piles": 5}, {"piles": "4"}, {"start": "full"}])
def test_unknown_variants_are_refused(options):
    with pytest.raises(NotationError):
        Rules(**options)


def test_a_stock_must_make_a_deck():
    stock = Game.numbered("1").stock
    with pytest.raises(RecordError, match="47 cards"):
        Game.from_stock(stock[1:])
    with pytest.raises(RecordError, match="JC appears twice"):
        Game.from_stock([stock[3], *stock[1:]])


def test_a_finish_is_found_only_when_the_win_is_certain():
    ending = WON.at(STOCK_USED_UP)
    assert played(ending, " ".join(map(str, winning_finish(ending.position)))).state == "won"
    assert winning_finish(WON.at(STOCK_USED_UP - 1).position) is None
    assert winning_finish(LOST.position) is None
