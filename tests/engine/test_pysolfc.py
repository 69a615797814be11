"""Agreement with PySolFC 3.6.1, whose deals and games lie beside the project if at all."""

import json
from pathlib import Path

import pytest

from calculation_qt.engine import Game

REFERENCE = Path(__file__).resolve().parents[3] / "shared" / "pysolfc"
pytestmark = pytest.mark.skipif(not REFERENCE.is_dir(), reason="PySolFC's reference data is absent")


def cards(game):
    return [str(card) for card in game.starters], [str(card) for card in game.stock]


def test_every_deal_agrees():
    deals = json.loads((REFERENCE / "deals.json").read_text())
    assert len(deals) == 60
    for deal in deals:
        assert cards(Game.numbered(deal["number"])) == (deal["foundations"], deal["stock"])


def test_every_step_of_every_game_agrees():
    records = json.loads((REFERENCE / "games.json").read_text())
    assert len(records) == 100
    for record in records:
        game = Game.numbered(record["number"])
        assert cards(game) == (record["foundations"], record["stock"])
        for step in record["steps"]:
            assert sorted(map(str, game.legal_moves())) == sorted(step["legal"])
            if step["move"] is not None:
                game = game.play(step["move"])
        assert game.state == ("won" if record["won"] else "lost")
