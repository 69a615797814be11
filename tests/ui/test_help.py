import re

import pytest

from calculation_qt import i18n
from calculation_qt.assets import resource_path
from calculation_qt.engine import SEQUENCES
from calculation_qt.method import Method, Place
from calculation_qt.method.ladder import win_rate
from calculation_qt.ui.pages.help_scenes import CHOICES, SCENES, played
from calculation_qt.ui.wording.names import rank_name

NAMES = ("rules", "strategy", "keys", "about")


def advised(level, script):
    """What the level does in place of the script's last step."""
    game, plan = played(script)
    before = game.at(len(game.moves) - 1)
    jobs = {card: job for card, job in plan.jobs.items() if card != before.position.turned}
    return Method(level).advise(before.visible(), jobs)


def is_played(advice, script):
    game, plan = played(script)
    return (advice.move, dict(advice.jobs)) == (game.moves[-1], dict(plan.jobs))


def test_the_four_words_mean_what_the_method_means():
    job, lock, home = (played(SCENES[name])[1] for name in ("job", "lock", "home"))
    assert job.lock is None
    assert [card.rank for card in lock.lock] == [9, 12]
    track = [place for place in home.open_places if place.foundation == 2]
    assert [place.rank for place in track if 0 in home.homes(place)] == [6, 9]


@pytest.mark.parametrize("level", CHOICES)
def test_each_level_plays_its_example_and_the_one_below_does_not(level):
    worse, better = CHOICES[level]
    assert is_played(advised(level, worse), better)
    if level == 1:
        assert played(worse)[1].lock
    else:
        assert is_played(advised(level - 1, worse), worse)


def test_the_third_example_trades_room_for_a_home():
    worse, better = (played(script)[1] for script in CHOICES[3])
    assert worse.room > better.room
    assert (worse.homeless, better.homeless) == ((Place.of(13, 1),), ())


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_strategy_names_only_cards_of_its_examples(language):
    page = resource_path("help", language, "strategy.html").read_text(encoding="utf-8")
    unplayed = {"home": "6+3 9+3", "3": "K+2"}
    examples = re.findall(r"<h3>(.*?)\{(?:scene|choice):(\w+)\}", page, re.DOTALL)
    assert len(examples) == len(SCENES) + len(CHOICES)
    for text, name in examples:
        scripts = SCENES.get(name) or " ".join(CHOICES[int(name)])
        shown = re.findall(r"\w\+\d", f"{scripts} {unplayed.get(name, '')}")
        assert set() < set(re.findall(r"\{card:(.*?)\}", text)) <= set(shown)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_pages_are_filled_from_the_engine_the_ladder_and_the_menus(launch, dialog, language):
    launch("--lang", language).command("about")
    words = {}
    for name in NAMES:
        dialog().tabs.options[name].click()
        words[name] = " ".join(dialog().browser.toPlainText().split())
    for step, ranks in enumerate(SEQUENCES, start=1):
        assert f"+{step}: " + ", ".join(map(rank_name, ranks)) in words["rules"]
    assert re.findall(r"(\d+)%", words["strategy"]) == [
        str(round(100 * win_rate(level))) for level in CHOICES
    ]
    assert {"en": " P Pause", "ru": " P/З Пауза"}[language] in words["keys"]
    assert not any("{" in text for text in words.values())
