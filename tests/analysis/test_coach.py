import pickle
import random
from pathlib import Path

import numpy as np
import pytest

from calculation_qt.analysis import Coach
from calculation_qt.analysis.coach.outlook import EQUAL
from calculation_qt.analysis.hints import Teacher
from calculation_qt.analysis.results import Assessment, WeightsError
from calculation_qt.analysis.tableau import hopeless
from calculation_qt.assets import resource_path
from calculation_qt.engine import Game, Rules
from calculation_qt.engine.rules import VARIANTS
from calculation_qt.method import Plan
from tests.analysis.games import (
    QUICK,
    after_random_moves,
    can_win,
    quick_coach,
    with_cards_left,
    with_unseen_shuffled,
    won_game,
)
from tests.method import brute_force


def assert_sound(game: Game, advice: Assessment) -> None:
    assert advice.move is not None
    assert set(advice.chances) == set(game.legal_moves())
    assert advice.win_chance == advice.chances[advice.move] == max(advice.chances.values())
    assert all(0 <= chance <= 1 for chance in advice.chances.values())
    assert advice.hopeless == hopeless(game.position)
    if not advice.hopeless:
        job = advice.jobs[game.position.card_at(advice.move.source)]
        assert job == advice.move.target or not advice.move.to_foundation
        after = Plan(game.position.after(advice.move, None), advice.jobs)
        assert after.jobless == ()
        assert not brute_force.locked(brute_force.piles_of_places(after.position, after.jobs))


@pytest.mark.parametrize(
    ("rules", "carelessness"), list(zip(VARIANTS, [0.5, 0, 0.05, 0.3], strict=True))
)
def test_advice_is_sound_however_the_game_was_played(rules: Rules, carelessness: float) -> None:
    generator = random.Random(f"{rules} {carelessness}")
    game = Game.shuffled(generator, rules)
    while game.state == "playing":
        advice = quick_coach().advise(game.visible())
        assert_sound(game, advice)
        assert advice.move is not None
        careless = generator.random() < carelessness
        game = game.play(generator.choice(game.legal_moves()) if careless else advice.move)
    last = quick_coach().advise(game.visible())
    assert (last.move, last.chances) == (None, {})
    assert (last.win_chance, last.hopeless) == ((1, False) if game.state == "won" else (0, True))


def test_a_chance_is_zero_only_when_the_move_leaves_no_hope() -> None:
    generator = random.Random(3)
    game, zeros = Game.shuffled(generator, Rules(3)), 0
    while not (advice := quick_coach().advise(game.visible())).hopeless:
        for move, chance in advice.chances.items():
            assert (chance == 0) == hopeless(game.position.after(move, None))
            zeros += chance == 0
        game = game.play(min((m for m, c in advice.chances.items() if c), key=advice.chances.get))
    assert zeros


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_chances_are_exact_once_the_stock_is_empty(rules: Rules) -> None:
    won = won_game(1, rules)
    for count in range(len(with_cards_left(won, 0).moves), len(won.moves), 3):
        game = won.at(count)
        chances = quick_coach().advise(game.visible()).chances
        assert chances == {move: can_win(game.play(move).position) for move in game.legal_moves()}


def test_reordering_the_unseen_stock_changes_nothing() -> None:
    generator = random.Random(4)
    game = after_random_moves(Game.shuffled(generator, Rules()), 10, generator)
    other = with_unseen_shuffled(game, generator)
    assert other.stock != game.stock
    advice = Coach().advise(game.visible())
    assert not advice.hopeless
    assert Coach().advise(other.visible()) == advice == pickle.loads(pickle.dumps(advice))


def test_advice_does_not_depend_on_earlier_questions() -> None:
    visible = won_game(1, Rules(3)).visible()
    counts = [30, 5, 31, 29, 12]
    fresh = [Coach(effort=QUICK).advise(visible.at(count)) for count in counts]
    coach = Coach(effort=QUICK)
    for count, expected in zip(counts, fresh, strict=True):
        coach.advise(Game.numbered(count, Rules(3)).play("s1").visible())
        assert coach.advise(visible.at(count)) == expected


def test_a_waste_play_that_all_plans_share_is_advised_at_once() -> None:
    # The last four lies on pile 1, and the turned king could go to an empty pile without it.
    seen = "6 9 Q 2 5 8 J A 4 4 2 3 4 K"
    rest = "A A 2 3 3 5 5 5 6 6 6 7 7 7 7 8 8 8 9 9 9 T T T T J J J Q Q Q K K K"
    game = Game.from_record(f"stock: {seen} {rest}\nmoves: {'sc ' * 9}sb sa sa s1")
    assert str(quick_coach().advise(game.visible()).move) == "1a"


def test_a_card_is_parked_only_where_every_build_is_worse() -> None:
    game, natural = Game.numbered(2), 0
    while (advice := quick_coach().advise(game.visible())).move and game.position.turned:
        if not advice.move.to_foundation:
            builds = (chance for move, chance in advice.chances.items() if move.to_foundation)
            assert max(builds, default=0) < advice.win_chance * (1 - EQUAL)
        natural += advice.move != quick_coach().outlook(game.visible()).decision.move
        said = Teacher(coach=quick_coach()).strongest(game.visible())
        assert ("by building" in str(said.explanation)) == (
            not advice.move.to_foundation and bool(game.position.fitting(None))
        )
        game = game.play(advice.move)
    assert natural


def _damage(path: Path, kind: str) -> None:
    data = resource_path("weights", path.name).read_bytes()
    middle = len(data) // 2
    if kind == "other arrays":
        np.savez(path, factors=[1], hidden=[1], hidden_bias=[1], output=[1])
    elif kind != "missing":
        altered = data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]
        path.write_bytes({"empty": b"", "cut": data[:middle], "altered": altered}[kind])


@pytest.mark.parametrize("kind", ["missing", "empty", "cut", "altered", "other arrays"])
def test_bad_weights_are_named(kind: str, tmp_path: Path) -> None:
    _damage(tmp_path / "piles-4.npz", kind)
    word = "missing" if kind == "missing" else "damaged"
    with pytest.raises(WeightsError, match=f"{word}.*piles-4.npz"):
        Coach(tmp_path).advise(Game.numbered(1).visible())
