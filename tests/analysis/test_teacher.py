import pickle
import random

import pytest

from calculation_qt.analysis import Teacher, review, tasks
from calculation_qt.analysis.hints import about_as_good
from calculation_qt.analysis.losing import ranks_endangered
from calculation_qt.analysis.tableau import hopeless
from calculation_qt.engine import Card, Game, Rules
from calculation_qt.method import Method, Plan, judge
from tests.analysis.games import quick_coach, thinking, with_unseen_shuffled
from tests.games import LOST, WON
from tests.method.positions import some_game, some_jobs


@pytest.mark.parametrize("level", [1, 4])
def test_a_hint_is_the_levels_move_unless_that_is_clearly_worse(level):
    teacher, game, jobs = Teacher(level, quick_coach()), Game.numbered(2, Rules(3)), {}
    stepped_in, along = 0, []
    while (hint := teacher.advise(game.visible(), jobs)).move and not hint.hopeless:
        taught = Method(level).advise(game.visible(), jobs).without_lock()
        coach, text = quick_coach().advise(game.visible()), str(hint.explanation)
        assert len(text) <= 200 and ". " not in text
        assert about_as_good(coach.chances[hint.move], coach.win_chance)
        if (
            coach.chances[taught.move] >= max(coach.win_chance - 0.003, 0.9 * coach.win_chance)
            and not taught.stuck
        ):
            assert (hint.move, hint.by) == (taught.move, "method")
        if hint.by == "method":
            by_level = judge(taught.start, hint.move, level).by_level
            assert ("level" in text) == (by_level > level) or taught.above
        else:
            stepped_in += 1
            assert "the coach steps in" in text
        assert hint.changed == {c: job for c, job in hint.jobs_before.items() if jobs[c] != job}
        assert hint.changed.items() <= hint.explanation.jobs.items()
        card = game.position.card_at(hint.move.source)
        assert hint.move.to_foundation or hint.explanation.jobs[card] == hint.jobs[card]
        strongest = teacher.strongest(game.visible(), jobs)
        assert strongest.move != hint.move or strongest.jobs == hint.jobs
        along.append(jobs)
        game, jobs = game.play(hint.move), hint.jobs
        assert not Plan(game.position, jobs).lock
    assert stepped_in
    result = review(game.visible(), quick_coach(), along, level)
    assert result.mistakes == [] and result.lesson.rule is None


def test_a_rank_said_to_have_nowhere_to_go_loses_after_the_move_and_not_after_the_better():
    game, checked = Game.numbered(2, Rules(3)), 0
    while (advice := Method(1).advise(game.visible())).move and not advice.stuck:
        position, better = game.position, advice.move
        for move in game.legal_moves() if better.source is None else ():
            for rank in ranks_endangered(position, move, [better]) if move.source is None else ():
                assert hopeless(position.after(move, Card(rank, "C")))
                assert not hopeless(position.after(better, Card(rank, "C")))
                checked += 1
        game = game.play(better)
    assert checked


@pytest.mark.parametrize("seed", range(8))
def test_any_jobs_get_a_legal_move_and_every_change_is_marked(seed):
    game = some_game(seed, most_moves=40)
    jobs = some_jobs(game, seed)
    hint = pickle.loads(pickle.dumps(tasks.teach(thinking(), game.visible(), jobs, 2)))
    assert hint.move in game.legal_moves()
    assert hint.hopeless == hopeless(game.position)
    assert all(card in hint.changed for card in jobs if jobs[card] != hint.jobs_before[card])
    assert hint.hopeless or set(hint.changed) <= set(hint.explanation.jobs)


def test_the_unseen_stock_changes_nothing():
    game = WON.at(20)
    other = with_unseen_shuffled(game, random.Random(1))
    teacher = Teacher(coach=quick_coach())
    assert teacher.advise(game.visible()) == teacher.advise(other.visible())


def test_the_first_argument_is_the_level():
    visible = WON.at(3).visible()
    assert Teacher(1).advise(visible) == Teacher(level=1).advise(visible)


def test_a_finished_game_has_no_hint():
    won, lost = (Teacher(coach=quick_coach()).advise(game.visible()) for game in (WON, LOST))
    assert (won.move, won.hopeless, lost.move, lost.hopeless) == (None, False, None, True)
    assert str(tasks.strongest(thinking(), WON.visible()).explanation) == "The game is won."
