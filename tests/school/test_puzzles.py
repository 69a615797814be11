import json
import random
from contextlib import suppress

import pytest

from calculation_qt.analysis import Coach
from calculation_qt.analysis.thinking import Thinking
from calculation_qt.cli.parser import UsageError
from calculation_qt.cli.subcommands import run_subcommand
from calculation_qt.engine import Game
from calculation_qt.engine.endgame import winning_finish
from calculation_qt.method import Plan
from calculation_qt.school.puzzles.course import Course
from calculation_qt.school.puzzles.index import shipped
from calculation_qt.school.puzzles.making import make
from calculation_qt.school.puzzles.puzzle import THEMES, Puzzle
from calculation_qt.school.rating import Rating, rating_of
from calculation_qt.storage.school import Attempt
from tools.benchmarks.puzzles import final_rating


def printed(number):
    return json.loads(run_subcommand(["puzzle", str(number), "--json"]))


def attempt(puzzle, solved):
    return Attempt(puzzle.number, puzzle.theme, puzzle.difficulty, solved, 0.0)


@pytest.mark.parametrize("number", [*range(1, 9), 10**30 + 1])
def test_the_coach_agrees_about_every_move_of_the_printed_record(number):
    answer = printed(number)
    advice = Coach().advise(Game.from_record(answer["record"]).visible())
    losses = {str(move): advice.win_chance - chance for move, chance in advice.chances.items()}
    assert set(answer["right"]) == {move for move, loss in losses.items() if loss <= 0.02}
    assert min(loss for move, loss in losses.items() if move not in answer["right"]) > 0.03


def test_the_text_is_a_record_too():
    text = run_subcommand(["puzzle", "4"])
    assert Game.from_record(text) == Game.from_record(printed(4)["record"])
    assert "No card homeless" in text


@pytest.mark.parametrize("number", ["0", "-1", "1.5", "", "seven", "٣", "9" * 5000, "1\n2"])
def test_what_is_no_number_is_refused_in_a_line(number):
    with pytest.raises(UsageError) as refusal:
        printed(number)
    assert "\n" not in str(refusal.value) and len(str(refusal.value)) < 120


@pytest.mark.parametrize("number", [1, 2, 5, 6])
def test_the_index_holds_what_the_search_finds(number):
    pauses = []
    assert make(Thinking(checkpoint=pauses.append), number) == shipped()[number - 1]
    assert len(pauses) > 10


def test_the_index_counts_from_one_and_has_no_table_twice():
    assert [each.number for each in shipped()] == list(range(1, len(shipped()) + 1))
    assert len({each.deal for each in shipped()}) == len(shipped())
    assert all(Puzzle.parse(str(each)) == each for each in shipped())


@pytest.mark.parametrize("name", THEMES)
def test_every_reason_is_true_of_the_table(name):
    for puzzle in [each for each in shipped() if each.theme == name][::4]:
        game, theme = puzzle.posed()
        assert theme.suits() and theme.rating() == puzzle.difficulty
        assert not theme.plan.lock and bool(theme.plan.jobless) != theme.needs_stock
        for move in theme.right:
            after, why = game.position.after(move, None), theme.why_right(move)
            if theme.needs_stock:
                plan = Plan(after, {**theme.plan.jobs, **why.jobs})
                assert not plan.lock and not plan.jobless
            else:
                assert winning_finish(after) is not None
        for move in theme.wrong:
            after, why = game.position.after(move, None), theme.why_wrong(move)
            plan = Plan(after, {**theme.plan.jobs, **why.jobs})
            assert "{" not in str(why)
            if not theme.needs_stock:
                assert winning_finish(after) is None and why.cards
            elif why.circle:
                assert Plan(after, {card: why.jobs[card] for card in why.circle}).lock
            elif name == "reserve":
                assert all(any(card.rank < 13 for card in pile) for pile in after.piles)
            else:
                assert not plan.lock and set(why.homeless) <= set(plan.homeless)
                assert why.homeless or name == "room"


def test_a_rating_moves_by_surprise_and_settles():
    start = Rating()
    hard, easy = start.after(start.value + 400, True), start.after(start.value - 400, True)
    assert hard.value > easy.value > start.value > start.after(start.value, False).value
    even = [Attempt(number, "lock", 1200, number % 2, 0.0) for number in range(100)]
    assert rating_of(even).value == pytest.approx(1200, abs=25)


def test_puzzles_get_harder_with_success_and_never_repeat():
    attempts = []
    for _ in range(30):
        attempts.append(attempt(Course(attempts).next(), True))
    assert len({each.number for each in attempts}) == 30
    assert attempts[0].difficulty < 800 and attempts[-1].difficulty > 1400
    assert len({each.theme for each in attempts}) >= 5


def test_new_numbers_are_made_only_when_few_suitable_ones_are_left():
    assert Course([]).to_make() is None
    endings = [attempt(each, each.number % 16 < 8) for each in shipped() if each.theme == "ending"]
    course = Course(endings, theme="ending")
    assert course.next() is None and course.to_make() > len(shipped())
    made = make(Thinking(), course.to_make())
    assert Course(endings, [made], "ending").next() == made


@pytest.mark.parametrize("number", [1, 2, 8])
def test_a_damaged_spare_is_passed_over_or_can_still_be_solved(number):
    seen = [attempt(each, True) for each in shipped()]
    line = str(shipped()[number - 1]._replace(number=len(seen) + number))
    outcomes = set()
    for at, letter in enumerate(line):
        with suppress(ValueError):
            spare = Puzzle.parse(line[:at] + chr(ord(letter) ^ 1) + line[at + 1 :])
            outcomes.add(Course(seen, [spare]).next())
    assert None in outcomes and len(outcomes) > 1
    for puzzle in outcomes - {None}:
        _, theme = puzzle.posed()
        assert theme.task() and theme.right
        assert all(map(theme.why_right, theme.right)) and all(map(theme.why_wrong, theme.wrong))


def test_a_player_who_sees_more_is_rated_higher():
    players = ("guesses", "sees every lock", "changes a job")
    low, middle, high = (final_rating(player, 40, random.Random(1)) for player in players)
    assert low + 150 < middle < high - 150
