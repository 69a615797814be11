import random
from datetime import date

import pytest

from calculation_qt.engine import Game, NotationError, Rules
from calculation_qt.engine.deal import clean_number, daily_number

PINNED = {
    "1": "AC 2H 3D 4S JD 2D 9H JC 5D 7H",
    "31999": "AH 2D 3S 4D JD JH AD QH KH 6S",
    "32000": "AS 2D 3S 4S 7S 4D JS 8D 6D 3H",
    "ms32000": "AH 2S 3H 4S QD 8D QS 4H 2C JC",
    "ms2147483648": "AC 2D 3S 4S QH QC 2H 6S 2S 3D",
    "ms6000000000": "AC 2S 3S 4C 2D 3D 4D KH TD QH",
    "20261225": "AH 2C 3C 4H 8D 9D JD JH KC 9C",
    "25654142012014661632": "AC 2C 3D 4C 7H AH 5H 3H 3S KH",
}


@pytest.mark.parametrize(("number", "opening"), PINNED.items())
def test_pinned_deals_never_change(number, opening):
    game = Game.numbered(number)
    assert " ".join(map(str, game.starters + game.stock[:6])) == opening


def test_the_empty_start_keeps_the_starters_in_the_same_stock():
    classic, empty = Game.numbered("617"), Game.numbered("617", Rules(start="empty"))
    assert len(empty.stock) == 52
    assert tuple(card for card in empty.stock if card not in classic.starters) == classic.stock


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("#0 617", "617"),
        ("1,000-000_.", "1000000"),
        ("MS 002", "ms2"),
        ("１２", "12"),
        (7, "7"),
        ("0" * 50 + "9" * 40, "9" * 40),
    ],
)
def test_pasted_numbers_are_cleaned(pasted, clean):
    assert clean_number(pasted) == clean


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        ("0", "0 is not a deal"),
        ("", "not a deal number"),
        ("1e5", "not a deal number"),
        ("٣", "not a deal number"),
        ("9" * 41, "at most 40 digits"),
        ("9" * 9000, "at most 40 digits"),
        (f"ms{2**33}", "end at ms8589934591"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_numbers_name_their_cause(number, cause):
    with pytest.raises(NotationError, match=cause):
        Game.numbered(number)


def test_the_daily_deal_is_the_date():
    assert daily_number(date(2027, 1, 5)) == "20270105"


def test_a_uniform_shuffle_does_not_turn_low_cards_early():
    generator = random.Random(1)
    places = [
        place
        for _ in range(500)
        for place, card in enumerate(Game.shuffled(generator).stock)
        if card.rank <= 4
    ]
    assert sum(places) / len(places) == pytest.approx(23.5, abs=0.6)
