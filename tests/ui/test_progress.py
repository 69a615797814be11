import time
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QProgressBar, QPushButton

from calculation_qt.control import new_games
from calculation_qt.engine import Game, Rules
from calculation_qt.method import RULES, Method
from calculation_qt.method.ladder import win_rate
from calculation_qt.school.lessons import course
from calculation_qt.school.progress import Progress, Suggestion
from calculation_qt.storage import school
from calculation_qt.storage.saved_game import Help
from calculation_qt.storage.statistics import CountedGame
from tests.games import LOST, WON

LESSONS = {lesson.name for lesson in course()}
NEWCOMER = Progress(1, [], {}, [], set(), False)


def play(player, game, watched=False, helped=False, tally=None):
    session = player.session
    session.open(new_games.dealt(session.archive, game))
    if helped:
        session.note_help(Help.HINT)
    for move in game.moves:
        session.play(move, watched=watched)
    session.note_review(session.saved, game, 0.5, tally or {})


def won_by_the_method(deal):
    game = Game.numbered(deal)
    while game.state == "playing":
        game = game.play(Method(4).advise(game.visible()).move)
    assert game.state == "won"
    return game


def read(player, level=1):
    return Progress.read(player.session.archive.database, level)


def test_wins_with_the_planner_are_shown_apart_from_those_without(launch, dialog):
    play(launch(), LOST)
    player = launch("--deal", WON.deal, planner="mine")
    for move in WON.moves:
        player.type_move(move)
    player.command("progress")
    assert [each.value.text() for each in dialog().figures[:2]] == ["1 of 1", "0 of 1"]


def test_a_newcomer_is_sent_to_the_first_lesson(player, dialog):
    player.key("F4")
    assert course()[0].title("en") in dialog().step.accessibleName()
    dialog().step.click()
    assert dialog() is None and player.activity == "Studying"


def test_only_own_play_on_new_cards_is_a_win(launch):
    player = launch("--deal", "999")
    for _ in range(3):
        play(player, WON)
    play(player, won_by_the_method(2), watched=True, tally={"cover": (9, 0)})
    play(player, won_by_the_method(3), helped=True, tally={"cover": (9, 0)})
    progress = read(player)
    assert (progress.wins, progress.level, progress.tally) == (1, 1, {})


def test_deals_are_compared_with_what_the_level_wins_on_their_like():
    easy = CountedGame(4, "classic", "easy", "clean win", 1, None, 0)
    hard_variant = easy._replace(piles=3, grade=None)
    expected = 10 * win_rate(1, Rules(), "easy") + win_rate(1, Rules(3))
    progress = replace(NEWCOMER, games=[easy] * 10 + [hard_variant])
    assert progress.level_wins == pytest.approx(expected)
    assert win_rate(1, Rules(), "easy") > win_rate(1, Rules()) + 0.1


def test_the_page_shows_the_rules_of_the_level(player, dialog):
    def meters():
        return [bar.accessibleName() for bar in dialog().rules.findChildren(QProgressBar)]

    play(player, LOST, tally={"cover": (6, 4), "cross": (1, 1), "room": (0, 9)})
    player.key("F4")
    assert meters() == ["Stack in reverse: 6 of 10"]
    assert "Stack in reverse" in dialog().step.accessibleDescription()
    dialog().close()
    player.prefer(level=2)
    player.command("progress")
    assert meters() == ["Make no cross: 1 of 2", "Stack in reverse: 6 of 10"]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_the_weakest_rule_gets_its_lesson_then_drills_then_puzzles(rule):
    tally = dict.fromkeys(RULES, (100, 5)) | {rule.name: (5, 4)}
    erring = replace(NEWCOMER, level=4, tally=tally, drills_due=True)
    assert erring.suggestion == Suggestion("lesson", rule.lesson, rule) and rule.lesson in LESSONS
    taught = replace(erring, lessons_finished={rule.lesson})
    assert taught.suggestion == Suggestion("drills")
    drilled = replace(taught, drills_due=False)
    assert drilled.suggestion == Suggestion("puzzles", rule.name, rule)
    today = [school.Attempt(number, rule.name, 900, True, time.time()) for number in range(5)]
    assert replace(drilled, attempts=today).suggestion == Suggestion("game")


def test_a_higher_level_is_offered_once_games_show_that_the_rules_are_kept():
    first = {lesson.name for lesson in course() if lesson.level <= 1}
    assert replace(NEWCOMER, lessons_finished=first).suggestion == Suggestion("game")
    keeping = replace(NEWCOMER, tally={"cover": (40, 1)})
    assert keeping.suggestion == Suggestion("lesson", RULES["cross"].lesson)
    assert replace(keeping, level=4).suggestion == Suggestion("game")


@pytest.mark.parametrize("button", ["Cancel", "Reset"])
def test_reset_asks_first_and_clears_the_school_but_no_game(launch, dialog, button):
    player = launch(level=3)
    play(player, WON)
    player.key("Ctrl+U")
    player.choose("Show the answer")
    player.key("F4")
    dialog().reset.click()
    next(each for each in dialog().findChildren(QPushButton) if each.text() == button).click()
    progress, level = read(player), player.host.settings.values.level
    assert (len(progress.attempts), level) == ((0, 1) if button == "Reset" else (1, 3))
    assert progress.wins == 1
