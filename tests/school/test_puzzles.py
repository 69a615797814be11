import json
from collections import Counter
from itertools import islice

import pytest

from calculation_qt.analysis import Coach
from calculation_qt.cli import main
from calculation_qt.engine import Game
from calculation_qt.method import LEVELS, RULES, Method
from calculation_qt.school.puzzles import all_puzzles, attempt_at, next_puzzle, rating_of
from calculation_qt.storage.school import Attempt
from tools import make_puzzles
from tools.benchmarks.puzzles import GUESSERS, attempts_of, coach_loss

START = rating_of([])


def test_there_are_a_thousand_different_puzzles_and_every_rule_has_its_own():
    puzzles = all_puzzles()
    assert len({(each.deal, each.moves) for each in puzzles}) == len(puzzles) >= 1000
    themes = Counter(each.theme for each in puzzles)
    assert themes.keys() == RULES.keys() and min(themes.values()) >= 40


@pytest.mark.parametrize("theme", RULES)
def test_the_judge_bears_out_every_puzzle_and_no_answer_is_the_usual_one(theme):
    """It fails when a rule has changed, and then the set has to be made again."""
    exercises = [each.exercise() for each in all_puzzles() if each.theme == theme]
    for exercise in exercises:
        assert not exercise.plan.lock and not exercise.plan.jobless
        assert theme in make_puzzles.themes_of(exercise) and make_puzzles.is_fair(exercise)
    answers = Counter(each.right[0] for each in exercises)
    assert max(answers.values()) <= 0.55 * len(exercises)


def test_the_coach_rates_no_right_answer_two_points_under_its_best():
    coach = Coach()
    assert max(coach_loss(coach, each) for each in all_puzzles()[::110]) < 0.02


def test_every_wrong_answer_costs_something():
    coach = Coach()
    for exercise in (each.exercise() for each in all_puzzles()[5::170]):
        chances = coach.advise(exercise.game.visible()).chances
        wrong = max(chance for move, chance in chances.items() if move not in exercise.right)
        assert min(chances[move] for move in exercise.right) - wrong > make_puzzles.LEAST_COST / 2


def test_the_tool_begins_the_shipped_set_again_from_its_seed():
    shipped = {each._replace(number=0) for each in all_puzzles()}
    assert set(islice(make_puzzles.made_puzzles(), 2)) < shipped


def test_puzzles_mostly_practise_the_newest_rules():
    met = []
    for _ in range(6):
        met.append(next_puzzle([], 4, met=met))
    assert sum(each.level == 4 for each in met) == 4


@pytest.mark.parametrize("hardest", [False, True])
@pytest.mark.parametrize("guesser", GUESSERS)
def test_guessing_gains_no_rating(guesser, hardest):
    assert rating_of(attempts_of(GUESSERS[guesser], 4, 40, seed=1, hardest=hardest)) < START


def test_right_answers_lead_to_harder_puzzles_on_changing_themes_of_the_players_level():
    attempts, met = [], []
    for _ in range(20):
        met.append(next_puzzle(attempts, 1, met=met))
        attempts.append(attempt_at(met[-1], True, rating_of(attempts)))
    assert rating_of(attempts) > START + 400 and met[-1].difficulty > met[0].difficulty + 300
    assert {each.level for each in met} == {1} and len({each.theme for each in met}) >= 5


def test_when_all_are_answered_they_come_round_again():
    theme = [each for each in all_puzzles() if each.theme == "cross"]
    attempts = [attempt_at(each, True, START) for each in theme]
    assert next_puzzle(attempts[1:], 2, "cross") == theme[0]
    assert next_puzzle(attempts, 2, "cross", met=theme) == theme[0]


def test_the_attempts_of_an_older_release_keep_their_rating():
    old = [Attempt(0, "room", 900, 1, 0.0), Attempt(0, "ending", 1200, 0, 0.0)]
    assert rating_of(old) == 778  # As that release gave it.


@pytest.mark.parametrize("number", [1, 617, 1000])
def test_the_command_prints_a_record_whose_hints_are_right_answers(number, capsys):
    assert main(["puzzle", str(number), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert data.keys() >= {"record", "theme", "right", "task", "jobs", "difficulty"}
    main(["puzzle", str(number)])
    game = Game.from_record(capsys.readouterr().out)
    assert game == Game.from_record(data["record"])
    for level in LEVELS[data["level"] - 1 :]:
        assert str(Method(level).advise(game.visible()).move) in data["right"]


@pytest.mark.parametrize("number", ["0", "x", "1.5", str(len(all_puzzles()) + 1), "9" * 60])
def test_a_number_with_no_puzzle_is_refused_in_one_line(number, capsys):
    assert main(["puzzle", number]) == 2
    output = capsys.readouterr()
    assert not output.out and output.err.count("\n") == 1
