import random
import subprocess
import sys
from dataclasses import replace

import pytest

from calculation_qt.analysis.feasibility import hopeless, last_chance
from calculation_qt.analysis.locks import find_lock
from calculation_qt.engine import SEQUENCES, Game, Position, Rules
from calculation_qt.method import earmarking
from tests.analysis.games import after_random_moves, can_win, table, won_game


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
    monkeypatch.setattr(earmarking, "_STEPS_BEFORE_PAIRS", steps_before_pairs)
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
    assert last_chance(visible) == len(visible.moves)


@pytest.mark.parametrize("seed", range(3))
def test_last_chance_is_the_border(seed: int) -> None:
    visible = after_random_moves(Game.numbered(seed + 1), 200, random.Random(seed)).visible()
    count = last_chance(visible)
    assert count is not None and count < len(visible.moves)
    verdicts = [hopeless(position) for position in visible.positions()]
    assert verdicts == [index > count for index in range(len(verdicts))]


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


def test_a_lock_is_a_proof_and_needs_each_of_its_cards() -> None:
    generator = random.Random(2)
    locks = 0
    for _ in range(150):
        position = random_ending(generator)
        if (lock := find_lock(position)) and not lock.with_turned:
            locks += 1
            cells = set(lock.cards)
            assert hopeless(keeping(position, cells))
            assert not any(hopeless(keeping(position, cells - {cell})) for cell in cells)
    assert locks > 20


def test_the_window_can_use_it_without_numpy() -> None:
    imports = "import calculation_qt.analysis.feasibility, calculation_qt.analysis.results, sys"
    subprocess.run(
        [sys.executable, "-c", f"{imports}; sys.exit('numpy' in sys.modules)"], check=True
    )
