import pickle
import random
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from math import prod

import pytest

from calculation_qt.analysis import review, tasks
from calculation_qt.analysis.coach.outlook import Deciding
from calculation_qt.analysis.results import Grade, Kind
from calculation_qt.analysis.reviewer import judge
from calculation_qt.analysis.way_back import find_way_back
from calculation_qt.engine import Game, Move, Rules
from calculation_qt.method import Method, Plan
from tests.analysis.games import after_random_moves, assert_plan_holds, quick_coach, thinking
from tests.games import played
from tools.benchmarks.players import careless_game
from tools.benchmarks.teacher_facts import check


def coached(game: Game, moves: int) -> Game:
    for _ in range(moves):
        move = quick_coach().outlook(game.visible()).move()
        assert move is not None
        game = game.play(move)
    return game


def test_following_the_coach_costs_nothing() -> None:
    result = review(coached(Game.numbered(1), 25).visible(), quick_coach())
    assert all(entry.move == entry.best and entry.cost == 0 for entry in result.moves)
    assert result.accuracy == 1


def test_a_review_agrees_with_the_hints_and_separates_luck_from_cost() -> None:
    game = after_random_moves(coached(Game.numbered(2), 10), 200, random.Random(1))
    result = review(game.visible(), quick_coach())
    assert tuple(entry.move for entry in result.moves) == game.moves
    for count, entry in enumerate(result.moves):
        advice = quick_coach().advise(game.at(count).visible())
        assert entry.position == game.at(count).position
        assert (entry.best, entry.before, entry.plan) == (
            advice.move,
            advice.win_chance,
            advice.plan,
        )
        assert entry.chances == advice.chances
        assert entry.win_chance == advice.chances[entry.move]
        assert entry.cost == entry.before - entry.win_chance >= 0
        if entry.plan is not None:
            assert_plan_holds(entry.position, entry.plan, entry.best)
            shown = Plan(entry.position, entry.jobs)
            assert not shown.jobless and not shown.lock
    for entry, following in pairwise(result.moves):
        turned_a_card = entry.move.source is None
        assert entry.luck == (following.before - entry.win_chance if turned_a_card else 0)
    assert max(entry.cost for entry in result.moves) > 0.1
    kept = prod(entry.win_chance / entry.before for entry in result.moves if entry.before)
    assert result.accuracy == kept < 0.2


def test_progress_is_reported_and_can_abort() -> None:
    visible = coached(Game.numbered(1), 3).visible()
    reports: list[tuple[int, int]] = []
    review(visible, quick_coach(), lambda done, total: reports.append((done, total)))
    assert reports == [(0, 3), (1, 3), (2, 3), (3, 3)]

    def abort(done: int, total: int) -> None:
        raise InterruptedError

    with pytest.raises(InterruptedError):
        review(visible, quick_coach(), abort)


def test_each_fact_is_true_of_the_move_and_untrue_of_the_better_one() -> None:
    kinds = set()
    for number in range(1, 5):
        result = review(careless_game(number).visible(), quick_coach())
        assert pickle.loads(pickle.dumps(result)) in {result}
        for entry in result.moves:
            assert (entry.mistake is not None) == (
                entry.cost >= 0.01 or entry.cost == entry.before > 0
            )
            if entry.mistake is not None:
                check(entry)
                kinds.add(entry.mistake.kind)
                assert (
                    entry.mistake.right[0] == entry.best and entry.move not in entry.mistake.right
                )
        assert result.moves[result.lesson.index].mistake.kind is result.lesson.kind
    assert kinds == set(Kind)


def test_the_check_refuses_a_fact_about_the_wrong_move() -> None:
    moves = review(careless_game(1).visible(), quick_coach()).moves
    entry = next(each for each in moves if each.mistake and each.mistake.kind is Kind.RESERVE)
    line = entry.mistake.line
    swapped = replace(entry.mistake, line=(entry.move,))
    with pytest.raises(AssertionError):
        check(replace(entry, move=line[-1], best=entry.move, mistake=swapped))


def test_burying_a_card_under_four_kings_is_a_blunder_and_the_lesson() -> None:
    rest = "A A A 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9 9 9 T T T T J J J J Q Q Q Q"
    game = Game.from_record(f"stock: 5 K K K K {rest}\nmoves: s1 s1 s1 s1 s1")
    result = review(game.visible(), quick_coach())
    mistake = result.moves[4].mistake
    assert (mistake.grade, mistake.kind) == (Grade.BLUNDER, Kind.LOCK)
    assert mistake.why.cards == game.position.piles[0]
    assert (result.accuracy, result.mistakes[0], result.lesson.kind) == (0, 4, Kind.LOCK)
    assert judge(quick_coach(), game.at(4).visible(), Move.parse("s1")).mistake.why == mistake.why


def test_the_review_shows_the_players_own_jobs() -> None:
    game, jobs = Game.numbered(3), [{}]
    for _ in range(12):
        advice = Method(1).advise(game.visible(), jobs[-1])
        game = game.play(advice.move)
        jobs.append(advice.jobs)
    own = review(game.visible(), quick_coach(), jobs=jobs).moves
    assert all(
        entry.jobs == given for entry, given in zip(own, jobs, strict=False) if not entry.mistake
    )
    assert [e.jobs for e in own] != [e.jobs for e in review(game.visible(), quick_coach()).moves]


def test_a_followed_game_is_judged_once_and_only_while_it_has_hope(monkeypatch) -> None:
    game, judged, reports = careless_game(8), [], []
    plan = Deciding.plan
    monkeypatch.setattr(Deciding, "plan", lambda self: judged.append(self) or plan(self))
    worker = thinking(reports.append)
    for count in range(0, len(game.moves), 4):
        tasks.review(worker, game.at(count).visible())
    result = tasks.review(worker, game.visible())
    assert len(judged) == sum(entry.before > 0 for entry in result.moves) < len(game.moves)
    assert len(reports) > len(judged) and all(0 <= share < 1 for share in reports)


def test_the_way_back_leads_to_a_mistake_from_which_these_cards_can_be_won() -> None:
    game = played(Game.numbered(1), "s1 s2 s3 s4 " * 4 + "sa")
    way_back, result = tasks.way_back(thinking(), game), tasks.review(thinking(), game.visible())
    entry = result.moves[way_back.count]
    assert not way_back.cards_to_blame and entry.cost > 0.05
    mended = reduce(Game.play, entry.mistake.line, game.at(way_back.count))
    assert tasks.solve(thinking(), mended, 600).verdict == "winnable"
    assert find_way_back(game, result, winnable=lambda mended: False).cards_to_blame


def test_a_loss_without_a_mistake_is_blamed_on_the_cards() -> None:
    game = Game.numbered(1, Rules(3))
    # The cards are chosen against the coach, each the worst of those left.
    while (outlook := quick_coach().outlook(game.visible())).win_chance():
        move = outlook.move()
        game = game.play(move) if move.source is not None else with_worst_card(game, move)
    way_back, result = tasks.way_back(thinking(), game), tasks.review(thinking(), game.visible())
    assert way_back.cards_to_blame and result.accuracy == 1
    assert result.moves[way_back.count].luck == min(entry.luck for entry in result.moves)
    assert "cards were to blame" in str(way_back.explanation)
    assert "cards were to blame" in str(result.lesson.phrase)


def with_worst_card(game: Game, move: Move) -> Game:
    seen = len(game.visible().seen)
    games = []
    for card in {card.rank: card for card in game.stock[seen:]}.values():
        stock = sorted(game.stock[seen:], key=lambda each: each != card)
        games.append(replace(game, stock=(*game.stock[:seen], *stock), deal=None).play(move))
    return min(games, key=lambda each: quick_coach().outlook(each.visible()).win_chance())
