import random
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest

from calculation_qt.analysis.losing import find_lock, find_loss
from calculation_qt.analysis.tableau import hopeless
from calculation_qt.engine import SEQUENCES, Game, Position, Rules
from calculation_qt.method import search
from tests.analysis.games import can_win, table, won_game
from tests.games import at_random


def random_ending(generator: random.Random) -> Position:
    heights = tuple(generator.randint(9, 12) for _ in range(4))
    ranks = [rank for index, height in enumerate(heights) for rank in SEQUENCES[index][height:]]
    # Kings tend to lie low, as they do in real games.
    ranks.sort(key=lambda rank: generator.random() - 0.15 * (rank == 13))
    to_come = generator.randint(0, 4)
    piles: list[list[int]] = [[] for _ in range(generator.choice((3, 4)))]
    for rank in ranks[: len(ranks) - to_come]:
        generator.choice(piles).append(rank)
    return table(heights, piles, ranks[-1] if to_come else None)


@pytest.mark.parametrize("steps_before_pairs", [0, 1000])
def test_hopeless_equals_brute_force(
    steps_before_pairs: int, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(search, "_STEPS_BEFORE_PAIRS", steps_before_pairs)
    generator = random.Random(steps_before_pairs)
    endings = [random_ending(generator) for _ in range(100)]
    verdicts = [hopeless(position) for position in endings]
    assert verdicts == [not can_win(position) for position in endings]
    assert 15 < sum(verdicts) < 85


def test_a_turned_card_with_nowhere_to_go_is_hopeless() -> None:
    heights, piles = (6, 13, 13, 13), [[8], [10], [12]]
    assert hopeless(table(heights, piles, 13))
    assert find_lock(table(heights, piles, 13)).with_turned
    assert not hopeless(table(heights, piles, 11))


def test_no_position_of_a_won_game_is_hopeless() -> None:
    visible = won_game(1, Rules(3, "empty")).visible()
    assert not any(map(hopeless, visible.positions()))


def test_a_card_under_four_kings_is_a_lock() -> None:
    position = table((1, 1, 1, 1), [[9, 6], [5, 13, 13, 13, 13, 8], [], [7]], 2)
    lock = find_lock(position)
    assert lock is not None
    assert lock.cards == tuple((1, index) for index in range(5))


def keeping(position: Position, cells: set[tuple[int, int]]) -> Position:
    """Every other waste card goes back among the unseen ones."""
    piles = tuple(
        tuple(card for index, card in enumerate(cards) if (pile, index) in cells)
        for pile, cards in enumerate(position.piles)
    )
    return replace(position, piles=piles, turned=None)


def test_a_lock_is_a_proof_and_no_smaller_set_is_one() -> None:
    generator = random.Random(2)
    sizes = []
    for _ in range(100):
        position = random_ending(generator)
        lock = find_lock(position)
        assert (lock is not None) == hopeless(position)
        if lock is not None and not lock.with_turned:
            sizes.append(len(lock.cards))
            assert hopeless(keeping(position, set(lock.cards)))
            cells = [(p, i) for p, pile in enumerate(position.piles) for i in range(len(pile))]
            fewer = combinations(cells, len(lock.cards) - 1)
            assert not any(hopeless(keeping(position, set(each))) for each in fewer)
    assert len(sizes) > 20 and max(sizes) > 3


def test_every_hopeless_position_of_careless_play_is_explained() -> None:
    sizes = []
    for number in range(1, 9, 2):
        *_, last = positions = list(at_random(Game.numbered(number), number).visible().positions())
        for position in next(filter(hopeless, positions)), last:
            said = find_loss(position)
            lock = find_lock(position)
            sizes.append(len(lock.cards))
            assert str(said).endswith(".") and len(str(said)) < 200
            assert set(said.circle) <= set(said.cards) and len(said.cards) <= 7
            if not lock.with_turned:
                cells = set(lock.cards)
                assert hopeless(keeping(position, cells))
                assert not any(hopeless(keeping(position, cells - {cell})) for cell in cells)
    assert min(sizes) <= 6 < max(sizes)


def test_a_lock_whose_jobs_are_forced_is_shown_as_a_circle() -> None:
    position = table((9, 13, 13, 13), [[13], [11, 12], [10]], None)
    said = find_loss(position)
    assert str(said) == "Queen for +1 covers jack for +1, which is needed first."
    assert said.circle == position.piles[1]


def test_the_window_can_use_it_without_numpy() -> None:
    program = (
        "import sys; from calculation_qt.analysis import tasks;"
        "from calculation_qt.engine import Game; visible = Game.numbered(1).visible();"
        "tasks.loss(tasks.Thinking(), visible);"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
