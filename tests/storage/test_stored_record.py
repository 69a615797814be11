import pytest
from hypothesis import given

from calculation_qt.engine import Game
from calculation_qt.storage.stored_record import read_game
from tests.games import WON, games


@given(games)
def test_what_was_written_reads_back(game):
    for each in (game, Game.from_stock(game.stock, game.rules)):
        read = read_game(each.to_record())
        assert (read, read.position) == (each, each.position)


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("format: 1", "format: 2"),
        ("piles: 4", "piles: 5"),
        ("classic", "empty"),
        ("deal: 7", "Deal 7"),
        ("AC 2H", "2H AC"),
        ("3D 8S", "3D 3D"),
        ("3D 8S", "3D 8X"),
        ("moves: s1", "moves: 1a"),
        ("moves: s1", "moves: s9"),
        ("\nmoves", "\n# a note\nmoves"),
    ],
)
def test_any_other_text_is_refused(written, found):
    with pytest.raises(ValueError):
        read_game(WON.to_record().replace(written, found))
