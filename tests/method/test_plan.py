import random

import pytest
from hypothesis import given, settings

from calculation_qt.engine import Card, Game, Move, Position
from calculation_qt.engine.cards import DECK
from calculation_qt.method import Method, Place, Plan
from tests.method import brute_force
from tests.method.positions import seeds, some_game, some_jobs

FIVE, SEVEN, OTHER_SEVEN = map(Card.parse, ("5C", "7C", "7D"))


def table(*piles):
    return Position(Game.numbered(1).position.foundations, piles, None)


def some_plan(seed):
    game = some_game(seed)
    return Plan(game.position, some_jobs(game, seed))


def assert_is_circle(plan, circle):
    for buried, cover, earlier in zip(
        circle[::2], circle[1::2], (*circle[2::2], circle[0]), strict=True
    ):
        pile = next(pile for pile in plan.position.piles if buried in pile)
        assert pile.index(buried) < pile.index(cover)
        assert plan.jobs[earlier] == plan.jobs[cover]
        assert plan.place_of(earlier) < plan.place_of(cover)


@given(seeds)
def test_stranded_places_equal_brute_force(seed):
    plan = some_plan(seed)
    heights, piles = plan.position.heights, brute_force.piles_of_places(plan.position, plan.jobs)
    assert list(plan.stranded) == brute_force.stranded(heights, piles)


@pytest.mark.parametrize(("piles", "homes"), [(4, [None, 1, 2, 3]), (3, [None, None, 1, 2])])
def test_the_last_places_of_every_track_have_homes(piles, homes):
    for track in range(4):
        assert [Place(track, index).home(piles) for index in range(13)] == [None] * 9 + homes


@settings(max_examples=60)
@given(seeds)
def test_the_lock_is_a_shortest_circle(seed):
    plan = some_plan(seed)
    piles = brute_force.piles_of_places(plan.position, plan.jobs)
    lengths = [brute_force.circle_length(piles, place) for pile in piles for place in pile]
    assert len(plan.lock or ()) == min(filter(None, lengths), default=0)
    if plan.lock:
        assert_is_circle(plan, plan.lock)


@settings(max_examples=25)
@given(seeds)
def test_placings_equal_brute_force(seed):
    plan = Method().plan(some_game(seed, most_moves=60).visible())
    position = plan.position
    if position.turned is None or plan.lock:
        return
    piles = brute_force.piles_of_places(position, plan.jobs)
    assert {each.move for each in plan.placings()} <= set(position.legal_moves())
    for placing in plan.placings():
        after = piles
        if not placing.move.to_foundation:
            after = brute_force.with_card(piles, placing.move.target, placing.place)
        assert bool(placing.lock) == brute_force.locked(after)
        if placing.lock:
            assert position.turned in placing.lock
            assert_is_circle(plan.after(placing.move, placing.job), placing.lock)


def test_completing_keeps_the_most_jobs_and_fails_only_when_all_jobs_lock():
    generator, outcomes = random.Random(0), set()
    for _ in range(80):
        foundations = tuple((FIVE,) * generator.randint(6, 9) for _ in range(4))
        empty = Position(foundations, (), None)
        unbuilt = [c for c in DECK if "CDHS".index(c.suit) in empty.awaiting(c.rank)]
        cards, cut = generator.sample(unbuilt, 8), generator.randint(3, 6)
        position = Position(foundations, (tuple(cards[:cut]), tuple(cards[cut:]), ()), None)
        plan = Plan(position, {card: generator.randrange(4) for card in cards})
        sound = [
            jobs
            for jobs in brute_force.every_whole_jobs(position)
            if not brute_force.locked(brute_force.piles_of_places(position, jobs))
        ]
        whole = plan.completed()
        if whole is None:
            assert sound == []
            outcomes.add(None)
        else:
            assert whole.jobs in sound
            lost = len(plan.jobs.items() - whole.jobs.items())
            assert lost == min(len(plan.jobs.items() - jobs.items()) for jobs in sound)
            outcomes.add(lost)
    assert outcomes >= {None, 0, 1, 2}


@given(seeds)
def test_any_jobs_can_be_completed_while_there_is_hope(seed):
    game = some_game(seed)
    whole = Plan(game.position, some_jobs(game, seed)).completed()
    assert (whole is None) == bool(Method().plan(game.visible()).lock)
    if whole:
        assert whole.jobless == ()
        assert not brute_force.locked(brute_force.piles_of_places(game.position, whole.jobs))


def test_a_card_on_one_that_its_foundation_needs_earlier_is_a_lock():
    position = table((FIVE, SEVEN), (), (), ())
    assert Plan(position, {FIVE: 1, SEVEN: 1}).lock == (FIVE, SEVEN)
    assert Plan(position, {FIVE: 1, SEVEN: 2}).lock is None
    assert Plan(position, {SEVEN: 1}).lock is None


def test_stale_and_clashing_jobs_are_dropped():
    two, absent = Card.parse("2H"), Card.parse("9H")
    position = table((two, FIVE), (SEVEN,), (OTHER_SEVEN,), ())
    plan = Plan(position, {two: 1, FIVE: 7, OTHER_SEVEN: 0, SEVEN: 0, absent: 0})
    assert plan.jobs == {SEVEN: 0}
    assert plan.jobless == (two, FIVE, OTHER_SEVEN)
    assert plan.possible_jobs(two) == (0, 2, 3)
    assert plan.free_jobs(OTHER_SEVEN) == (1, 2, 3)
    assert plan.holder(Place.of(7, 0)) == SEVEN


def test_giving_a_held_job_swaps_with_its_holder():
    plan = Plan(table((SEVEN,), (OTHER_SEVEN,), (), ()), {SEVEN: 0, OTHER_SEVEN: 3})
    assert plan.with_job(SEVEN, 3).jobs == {SEVEN: 3, OTHER_SEVEN: 0}
    assert plan.with_job(SEVEN, None).with_job(SEVEN, 3).jobs == {SEVEN: 3}
    with pytest.raises(ValueError, match="no such place"):
        plan.with_job(Card.parse("2H"), 1)


def test_a_card_without_a_job_keeps_the_one_under_it_from_being_played():
    two = Card.parse("2H")
    assert Plan(table((two,), (), (), ()), {two: 0}).due == (Move.parse("1a"),)
    assert Plan(table((two, FIVE), (), (), ()), {two: 0}).due == ()
