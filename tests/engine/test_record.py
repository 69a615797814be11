import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.record.draft import read_draft
from tests.games import games, played

GAME = played(Game.numbered("1"), "s4 s4 4a s2")
CLEAN = GAME.to_record()
UNNUMBERED = CLEAN.replace("deal: 1\n", "")
STOCK = " ".join(map(str, GAME.stock))
SUITLESS = " ".join(card[0] for card in STOCK.split())


def ranks(game):
    return game.rules, [card.rank for card in game.stock], game.moves


def with_cards(change):
    """UNNUMBERED with each card rewritten."""
    return re.sub(r"\b([A2-9TJQK])([CDHS])\b", lambda card: change(*card.groups()), UNNUMBERED)


def test_the_clean_form():
    assert CLEAN.split("\n") == [
        "format: 1",
        "piles: 4",
        "start: classic",
        "deal: 1",
        "foundations: AC 2H 3D 4S",
        f"stock: {STOCK}",
        "moves: s4 s4 4a s2",
        "",
    ]


@given(games)
def test_records_round_trip(game):
    again = Game.from_record(game.to_record())
    assert (again, again.position) == (game, game.position)
    assert Game.from_record("A title\n" + game.to_record()) == game
    unnumbered = Game.from_record(re.sub("deal: .*\n", "", game.to_record()))
    assert (unnumbered.position, unnumbered.stock) == (game.position, game.stock)


SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
RUSSIAN = dict(zip("AJQKT", ["Т", "В", "Д", "К", "10"], strict=True))
NUMBERS = dict(zip("AJQKT", ["1", "11", "12", "13", "10"], strict=True))
SAME_CARDS = {
    "lower case": UNNUMBERED.lower(),
    "upper case": UNNUMBERED.upper(),
    "commas": with_cards(lambda rank, suit: f"{rank}{suit},"),
    "semicolons": with_cards(lambda rank, suit: f"{rank}{suit};"),
    "tabs": UNNUMBERED.replace(" ", "\t"),
    "a card a line": with_cards(lambda rank, suit: f"\n{rank}{suit}"),
    "numbers": with_cards(lambda rank, suit: NUMBERS.get(rank, rank) + suit),
    "Russian": with_cards(lambda rank, suit: RUSSIAN.get(rank, rank) + SYMBOLS[suit]),
    "Russian suits": with_cards(
        lambda rank, suit: RUSSIAN.get(rank, rank) + "тбчп"["CDHS".index(suit)]
    ),
    "emoji suits": with_cards(lambda rank, suit: f"{rank}{SYMBOLS[suit]}\ufe0f"),
    "suit apart": with_cards(lambda rank, suit: f"{rank} {SYMBOLS[suit]}"),
    "suit first": with_cards(lambda rank, suit: SYMBOLS[suit] + rank),
    "run together": UNNUMBERED.replace(STOCK, STOCK.replace(" ", "")),
    "title and comments": f"Sunday's game 2\nPlayer: me\n\n# a comment\n{UNNUMBERED}\n# end",
    "trailing comment": UNNUMBERED.replace("4a s2", "4a s2  # s1 next?"),
    "chat": "```\n" + "".join(f"> {line}\n" for line in UNNUMBERED.splitlines()) + "```",
    "no-break spaces": UNNUMBERED.replace(" ", "\u00a0"),
    "spreadsheet": UNNUMBERED.replace(": ", ","),
    "equals signs": UNNUMBERED.replace(":", " ="),
    "Russian keys": f"колода: {STOCK}\nходы: s4 s4 4а s2",
    "numbered moves": UNNUMBERED.replace("s4 s4 4a s2", "1. s4 2. s4 3.4-a 4. s→2"),
    "terminal colours": UNNUMBERED.replace("JD", "\x1b[31mJD\x1b[0m"),
    "a coloured file": with_cards(lambda rank, suit: f"\x1b[31m{rank}{suit}\x1b[0m").encode(),
    "a DOS file": b"deal: 1\r\nmoves: s4 s4 4a s2\r\n\x1a",
    **{
        f"a short file in {name}": "расклад: 1\nходы: s4 s4 4a s2".encode(name)
        for name in ("utf-8", "cp1251", "utf-16", "utf-32")
    },
    "CRLF": UNNUMBERED.replace("\n", "\r\n"),
    "CR": UNNUMBERED.replace("\n", "\r"),
    "BOM in text": "\ufeff" + UNNUMBERED,
    **{name: UNNUMBERED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "Windows-1251": with_cards(lambda rank, suit: RUSSIAN.get(rank, rank) + suit).encode("cp1251"),
    "only the number": "deal: #0001\nmoves: s4 s4 4a s2",
    "number with a comment": "deal: 1 # game 2\nmoves: s4 s4 4a s2",
    "number, no suits": CLEAN.replace(STOCK, SUITLESS),
    "number as a title": "Deal 1\n" + CLEAN,
}


@pytest.mark.parametrize("form", SAME_CARDS)
def test_typed_forms_read_as_the_clean_one(form):
    game = Game.from_record(SAME_CARDS[form])
    assert (game.position, game.stock, game.moves) == (GAME.position, GAME.stock, GAME.moves)


@pytest.mark.parametrize("title", ["", "Game 1\n", "May 5\n", "2026-12-25\n"])
def test_a_bare_list_without_suits(title):
    game = Game.from_record(title + SUITLESS)
    assert ranks(game) == ranks(GAME.at(0))
    assert len({*game.stock, *game.starters}) == 52


def test_piles_named_in_words_are_not_taken_for_a_title():
    assert Game.from_record("3 piles\n" + SUITLESS).rules == Rules(3)


def test_52_cards_mean_the_empty_start():
    assert Game.from_record(SUITLESS + " A 2 3 4").rules == Rules(4, "empty")


def test_cyrillic_te_is_the_ace_and_latin_t_the_ten():
    game = Game.from_record(SUITLESS.replace("A", "Т"))
    assert ranks(game) == ranks(GAME.at(0))


FAULTS = {
    "no game found": "Dear diary",
    "line 5: the deck has five sevens, three eights": UNNUMBERED.replace("8H", "7"),
    "line 7: move 3, `4b`: pile 4 shows 2, foundation +2 needs 4": CLEAN.replace("4a", "4b"),
    "move 3, `41`: cards do not move between waste piles": CLEAN.replace("4a", "41"),
    "move 1, `s4`: this game has no pile 4": CLEAN.replace("piles: 4", "piles: 3"),
    "line 7: `s9` is not a move": CLEAN.replace("s2", "s9"),
    "line 6: `XH` is not a card": CLEAN.replace("9H", "XH"),
    "line 1: `X` is not a card": "A 2 3 X\n" + SUITLESS,
    "JC appears twice": UNNUMBERED.replace("JD", "JC"),
    "47 cards instead of 48 (the deck has three sixes": UNNUMBERED.replace(" 6H", ""),
    "52 cards instead of 48": f"start: classic\nstock: {SUITLESS} A 2 3 4",
    "disagrees with deal 3: card 1 is JD": CLEAN.replace("deal: 1", "deal: 3"),
    "line 1: format `2` is unknown": "format: 2\nnew key: 1\n",
    "line 2: piles must be 3 or 4, not `5`": CLEAN.replace("piles: 4", "piles: 5"),
    "line 3: `start: clasic` leaves the start in doubt": CLEAN.replace("classic", "clasic"),
    "line 1: `pils: 3` leaves the number of piles in doubt; write `piles: 3`": "pils: 3\ndeal: 1",
    "line 2: `sorry, 30.12.2026` belongs to no key": "deal: 1\nsorry, 30.12.2026",
    "line 12: this list is given twice, first on line 5": CLEAN + CLEAN,
    "line 2: `s4 s4` leaves the moves in doubt": "deal: 1\ns4 s4",
    "an ace, a two, a three and a four": UNNUMBERED.replace("AC 2H", "AC 5H"),
    "the empty start has no cards": "start: empty\ndeal: 1\nfoundations: A 2 3 4",
    "at most 40 digits": "deal: " + "9" * 41,
    "over 64 KiB": CLEAN + "#" * 65536,
    "not a text file": b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00",
    "line 3: a control character": CLEAN.replace("classic", "clas\x01sic"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_errors_name_the_line_and_the_cause(cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        Game.from_record(FAULTS[cause])


PIECES = [*re.split("( |\n|:)", CLEAN), *'#,;=♠Т\x00\ud800²ß-."', "10", "ms", "empty", "\r\n"]
mangled = st.builds(
    lambda at, cut, pieces: CLEAN[:at] + "".join(pieces) + CLEAN[at + cut :],
    st.integers(0, len(CLEAN)),
    st.integers(0, 12),
    st.lists(st.sampled_from(PIECES), max_size=5),
)


@settings(max_examples=300)
@given(st.one_of(mangled, mangled, st.text(), st.binary()))
def test_nothing_but_a_record_error_escapes(source):
    try:
        game = Game.from_record(source)
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert Game.from_record(game.to_record()) == game
    if isinstance(source, str):
        assert all(slip.start < slip.end <= len(source) for slip in read_draft(source).faults)


def test_a_draft_points_at_each_slip():
    text = "7 7 KH 7 x9 7 7 k ♥ 10"
    draft = read_draft(text)
    assert [(text[slip.start : slip.end], str(slip.problem)) for slip in draft.faults] == [
        ("x9", "`x9` is not a card"),
        ("7", "the deck has five sevens; it needs four of each rank"),
        ("♥", "KH appears twice"),
    ]
    assert (draft.size, draft.missing[1], draft.missing[13]) == (8, 3, 2)
