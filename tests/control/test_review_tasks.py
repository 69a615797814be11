import pytest

from calculation_qt.analysis.tasks import Thinking
from calculation_qt.control import review_tasks
from calculation_qt.engine import Game
from tests.games import played

# As level 1 of release 2.0 played them.
BEFORE_HOMES = {
    14: "s1 s1 s1 sd s1 sb s2 s1",
    50: "s1 s1 s1 s1 s1 s4 s1 sd 1d 1d sc 1c s1 s1 sa s4 sb 1b s2 s1 s1 s1",
}


def broken(game, before_homes):
    review = review_tasks.review(Thinking(), review_tasks.Played(game, {}, 1, before_homes))
    return {move.verdict.broken for move in review.moves} - {None}


@pytest.mark.parametrize("deal", BEFORE_HOMES)
def test_an_earlier_game_is_held_neither_to_the_new_rules_nor_to_their_jobs(deal):
    game = played(Game.numbered(deal), BEFORE_HOMES[deal])
    assert {"home", "latest"} <= broken(game, before_homes=False)
    assert broken(game, before_homes=True) == set()


def test_an_earlier_game_is_still_held_to_the_other_rules():
    assert broken(played(Game.numbered(1), "s1 s1"), before_homes=True) == {"build"}
