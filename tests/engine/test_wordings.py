"""Records as people write them: each is read rightly or refused by its line."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import calculation_qt
from calculation_qt.assets import resource_path
from calculation_qt.engine import Game, NotationError, RecordError, Rules
from calculation_qt.engine.record import read_deal, read_record
from calculation_qt.engine.record.draft import read_draft
from tests.games import played

CASES = json.loads(Path(__file__).with_name("records.json").read_text(encoding="utf-8"))
GAME = Game.numbered(617)
CARDS = [str(card) for card in GAME.stock]
DECK = " ".join(CARDS)


def essence(game):
    return game.rules, [card.rank for card in game.stock], game.moves


def each(text):
    return [item.replace("\\n", "\n") for item in re.split(r"\s*\n\s*| \| ", text.strip())]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reported_cases(case):
    try:
        game = Game.from_record(case["text"])
    except RecordError as error:
        assert case["may_refuse"]
        assert error.problem.line in range(1, len(case["text"].splitlines()) + 1)
    else:
        assert case["same_as"] is not None
        assert essence(game) == essence(Game.from_record(case["same_as"]))


CARELESS = json.loads(Path(__file__).with_name("careless.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CARELESS, ids=range(len(CARELESS)))
def test_a_careless_record_is_read_as_it_was_meant_or_refused(case, request):
    """The records are model-written."""
    if case["is"] == "misread":
        request.applymarker(pytest.mark.xfail(strict=True, reason="it is said in unknown words"))
    if case["is"] == "read":
        assert essence(Game.from_record(case["text"])) == essence(Game.from_record(case["meant"]))
    else:
        with pytest.raises(RecordError, match=r"^(line \d+|no game found): "):
            Game.from_record(case["text"])


@pytest.mark.parametrize(
    ("written", "deal"),
    {
        "1 234 567": "1234567",
        "1,234,567": "1234567",
        "1.234": "1234",
        "1_234": "1234",
        "#25654-14201-20146-61632": "25654142012014661632",
        "2565 4142 0120 1466 1632": "25654142012014661632",
        "MS 100 000": "ms100000",
        "29.12.2026": "20261229",
        "12/29/2026": "20261229",
        "2027-01-05": "20270105",
        "05.05.2027": "20270505",
        "5 January 2027": "20270105",
        "Jan. 5th, 2027": "20270105",
        "5 января 2027 г.": "20270105",
    }.items(),
)
def test_regular_numbers_and_certain_dates(written, deal):
    assert Game.from_record(f"deal: {written}").deal == read_deal(written) == deal


@pytest.mark.parametrize("written", ["617-620", "6 1 7", "05.06.2026", "29.12", "1e5", "x", ""])
def test_an_irregular_number_is_no_deal(written):
    with pytest.raises(NotationError, match="is not a deal number"):
        read_deal(written)


def test_only_a_line_below_settles_a_doubt():
    assert Game.from_record("3 or 4 piles\npiles: 3\ndeal: 617").rules == Rules(3)
    assert Game.from_record("deal: 617\nMy deal 2") == GAME
    for correction in ("3 or 4 piles", "I meant deal 671", "no, deal 671", "sorry, game 671"):
        with pytest.raises(RecordError, match=r"^line 3: "):
            Game.from_record(f"piles: 4\ndeal: 617\n{correction}")


CHATTER = each("""Your turn! | Your move | Твой ход! | No way! | Ничего себе! | lol | ok | Hi,
    Sent from my phone | From: Tom | A tough one | Being there | К сожалению | Good luck 🍀 | А ты?
    Вся семья играет | jokers: wild | ~~oops~~ | Nice deal | https://example.org/3
    Пусть | ▁▃▅▇▅▁""")


@pytest.mark.parametrize("chatter", CHATTER)
def test_a_line_about_nothing_is_skipped_wherever_it_stands(chatter):
    rows = " ".join(CARDS[:24]), " ".join(CARDS[24:])
    for lines in (
        ["3 piles", "stock:", *rows, "moves: s1", "s2 s3"],
        [*rows],
        ["Deal 617", "4 piles, empty start", "Won in 4:12, no help"],
    ):
        clean = read_record("\n".join(lines))
        for place in range(len(lines) + 1):
            record = read_record("\n".join([*lines[:place], chatter, *lines[place:]]))
            assert (Game.replayed(record), record.outcome) == (Game.replayed(clean), clean.outcome)


def test_a_word_for_a_direction_matters_only_to_a_deck_with_no_number():
    assert Game.from_record("deal: 617\nAt last!") == GAME
    with pytest.raises(RecordError, match=r"^line 2: .* order of the cards"):
        Game.from_record(f"{DECK}\nlast first")


# Each with the offending line and a part of the cause.
MISLEADING = {
    "moves:\n1. s4   3. s1\n2. s2   4. s3": (2, "move 3 is out of order"),
    "moves: 1. s4 2. s4\n4. s1": (2, "move 4 is out of order"),
    "moves: 5. s4 6. s4": (1, "move 5 is out of order"),
    "moves: s4 s4 (4a)": (1, "in brackets"),
    "moves: [s3] s4": (1, "in brackets"),
    "moves: s4\n(s3)\ns4": (2, "in brackets"),
    "moves: s4 s4\nor\ns3 s3": (3, "the moves in doubt"),
    "moves: s4 s4\nBetter:\ns3 s3": (3, "the moves in doubt"),
    "moves: 442": (1, "the moves in doubt"),
    "4421133 moves": (1, "the moves in doubt"),
    "moves: s4 ~s3~ s4": (1, "struck out"),
    "~~ empty start ~~": (1, "struck out"),
    "<s>3 piles</s>": (1, "struck out"),
    "3\u0336 piles": (1, "struck out"),
    "Microsoft hard deal 40000, 3 piles": (1, "the deal in doubt"),
    "FreeCell game #40000": (1, "the deal in doubt"),
    "Deal 40000 (Microsoft)": (1, "the deal in doubt"),
    "Расклад 40000 из Майкрософт": (1, "the deal in doubt"),
    "Deal 2 days ago": (1, "the deal in doubt"),
    "Deal 100 days ago": (1, "the deal in doubt"),
    "Расклад 2 дня назад": (1, "the deal in doubt"),
    "Расклад дня 2912": (1, "the deal in doubt"),
    "Today's deal 29": (1, "the deal in doubt"),
    "deal 617, emty": (1, "the start in doubt"),
    "deal 1\nput J on the right": (2, "belongs to no key"),
    "Daily deal 29.12.2026\nsorry, 30 December": (2, "the deal in doubt"),
}


@pytest.mark.parametrize("text", MISLEADING)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_what_could_be_misread_is_refused_by_its_line_as_pasted(text, ending):
    line, cause = MISLEADING[text]
    above = "```\n\n> Hi!\n# a comment\n" + ("deal: 1\n" if "moves" in text else "---\n")
    with pytest.raises(RecordError, match=cause) as caught:
        Game.from_record((above + text).replace("\n", ending))
    assert caught.value.problem.line == 5 + line


def test_a_new_language_is_only_a_file(tmp_path):
    package, ignored = Path(calculation_qt.__file__).parent, shutil.ignore_patterns("ui")
    shutil.copytree(package, tmp_path / "calculation_qt", ignore=ignored)
    words = shutil.copytree(resource_path("records"), tmp_path / "resources" / "records")
    (words / "de.toml").write_text('[words]\ndeal = "spiel"\npiles = "ablagen"\n')
    script = "from calculation_qt.engine import *; print(Game.from_record('Spiel 7, 3 Ablagen'))"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"piles=3" in done.stdout


VARIANTS = {
    Rules(3): """3 piles | Three piles. | three-pile game | 3-pile Calculation | 3piles | piles - 3
        Number of piles: 3 | Waste piles: three | piles = 3 | 3 waste piles, classic start | Piles 3
        Pile count: 3 | 3x piles | III piles | piles→3 | №5: 3 стопки
        Friday's game with 3 piles | Game #4, 3 piles | Game 4: three heaps | (3 piles)
        [12:30] Anna: piles: 3 | piles: 3 # not 4 | 3 piles - 4 wins | --piles 3
        Стопок сброса: 3 | Количество стопок — три | на трёх стопках | Играем в 3 стопки | 3 сброса
        с тремя стопками сброса | на 3-х стопках | Трёхстопочный вариант | стопок было три
        Вариант: 3 стопки, обычное начало | ТРИ СТОПКИ | стопки;3 | Задача 4 (3 стопки)
        3p | 3 слота | 3 ряда | 3 cтопки | 3 classic | piles\t3\tharder""",
    Rules(4, "empty"): """Empty start | start - empty | Variant: empty | empty | Starts empty
        with empty foundations | foundations: empty | The foundations are empty | empty-start game
        Пустое начало | начало — пустое | с пустого начала | Пустой старт | основания пустые
        с пустыми основаниями | Начало: пустое | 4 piles, empty start | Start: empty foundations""",
    Rules(3, "empty"): """3 piles, empty start | 3 piles, empty | 3 piles empty
        empty start 3 piles | 3 piles/empty | piles: [3], start: [empty] | **3 piles**, empty
        piles: 3, start: empty | piles 3 start empty | Three piles and an empty start
        3 стопки, пустое начало | три стопки с пустым началом | Пустое начало (три стопки)
        3p empty | 3 ст., пустое | Variant: 3/empty | Режим: 3, пустое""",
}


@pytest.mark.parametrize(
    ("line", "rules"), [(line, rules) for rules, text in VARIANTS.items() for line in each(text)]
)
def test_a_variant_in_words_is_understood_above_or_below(line, rules):
    expected = Game.numbered(617, rules)
    assert Game.from_record(f"{line}\ndeal: 617") == expected
    assert Game.from_record(f"deal: 617\n{line}") == expected
    assert Game.from_record(f"{line}\n{' '.join(map(str, expected.stock))}").rules == rules


@pytest.mark.parametrize(
    "line",
    each("""deal: 617 # 25.12.2026 | deal: 617 #2 | deal: 617 // 2026 | deal: 617 (25.12.2026)
    deal: 617, 2026-12-25 | deal: 617 25.12.26 | deal: 617 12:30 | deal: 617#25.12.2026 | Deal #617
    deal: 617 25.12 | deal,617.0 | Deal no. 617 | Deal number 617 | deal - 617
    Deal 617, 104 moves | deal: 617 4 piles | Try deal 617! | Number: 617 | deal: 617 (my best)
    Расклад №617 | 617 | №617 | Game 617 | Партия №617 | Твой расклад 617
    Расклад № 617 от 25.12.2026 | Номер расклада: 617 | Маша: расклад: 617
    расклад номер 617 на четырёх стопках | {"deal": 617, "piles": 4}
    deal:\\n617 | Расклад\\n617\\nСтопки\\n4 | deal: 617\\nmoves: // 3 piles?"""),
)
def test_a_deal_in_words(line):
    assert Game.from_record(line) == GAME


TITLES = each("""Game 3 of Friday: the hard one | A good start | Not a good start | Big deal | May 5
    Best deal of 2026 | Deal with it | My deal 2 | My best moves | Deck | №3
    A classic game | Queen of spades | 12-10-26 | Won in 73 moves | 25.12.2026 | 12:30
    Date: 25.12.2026 | https://example.org/3 | Deal 25.12.2026 | Tuesday 3 p.m. | Tea at 3p.m.
    Колода от 25.12 | Пиковая дама | Тройка, семёрка, туз | Хорошее начало | Трудный расклад
    Расклад 25 декабря | Мой расклад №2 | Обычная игра | Ход конём | Партия №3 | Моя колода
    Расклад дня | Четыре попытки | Начало: 19:00 | 3rd try | 3-я попытка""")


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_only_a_title(title):
    for record in ("deal: 617", GAME.to_record(), DECK, "\n".join(CARDS), f"stock: {DECK}"):
        assert essence(Game.from_record(f"{title}\n{record}")) == essence(GAME)


@pytest.mark.parametrize(
    "line",
    each("""5 piles | two piles | 3 or 4 piles | 3-4 piles | not 3 piles | one pile fewer | 3 pils
    3 big piles | 4 piles yesterday, but this is 3 | piles: many | Variant: 3 | emty start
    s4 s4 4a | ходы с4 с4 | my moves: jack on 4 | Вариант: трудный | 4 стопки → 3 | no starters
    no cards on the foundations | not an empty start | start: not empty | all 52 cards | s4
    start without aces | empty or classic start | deal: 617, 2 | Anna: s4
    I played s4, s4, 4a | first move s4 | deal: 617 or 618 | deal: 61O | deal: 617 (2) | deal: 6e2
    на одну стопку меньше | пять стопок | не три стопки | без начальных карт | начало не пустое
    без оснований | сыграл s4 s4 | Расклад: 25 декабря | 3 стпоки
    moves: jack on pile 4 | тузы в колоде | 3 стопки, тузы в колоде | Aces shuffled in | no aces
    not classic | основания не выложены | 3 heaps, from scratch | Сыграл s4 | deal: 617 - 2026
    piles: 3, start: wild | deal: 617, piles: some | 3 piles, not 4 | 3 lanes | lanes: 3 | 5 rows
    Piles of fun | Room 4a | Pile 3 was a mess | Hard mode | nothing laid out | best move: s4
    moves 1 2 | deal: 6 1 7 | deal: 617-620 | deal: 617 2026 | deal: 1 234 56 | deal: 05.06.2026
    deal: 25.12.26 | deal: 31.02.2026 | deal: 29 December | empty start: nope"""),
)
def test_what_is_not_understood_is_refused_by_its_line(line):
    with pytest.raises(RecordError, match=r"^line 2: "):
        Game.from_record(f"Sunday\n{line}\ndeal: 617")


@pytest.mark.parametrize("line", ["3 piles", "Friday, empty start", "Deal 618", "Лёгкий расклад 6"])
def test_lines_that_disagree_are_refused(line):
    with pytest.raises(RecordError, match="disagrees with line 1"):
        Game.from_record(f"{line}\n{GAME.to_record()}")


@pytest.mark.parametrize(
    "text",
    [
        "My moves: s4 s4 4a\ndeal: 1",
        "3 moves: s4 s4 4a\ndeal: 1",
        "Deal 1, moves: s4 s4 4a",
        "deal: 1\nMoves so far: s4-s4-4a",
        "Расклад 1\nМои ходы:\n1) s4\n2) s4\n3) 4а",
        "расклад: 1\nходы — s4, s4, 4a\nХодов: 3",
        "deal: 1\nmoves: (1) s4 (2) s4 (3) 4a",
        "deal: 1\nmoves: [s4, s4, 4a]",
        "deal: 1\nmoves:\n1. s4 s4\n2. 4a",
        "deal: 1\nmoves:\n1. s4 s4\n3. 4a",
        "Deal: 1\nMoves: 3\nmoves: s4 s4\n4a\n3 moves",
    ],
)
def test_moves_in_words(text):
    assert Game.from_record(text) == played(Game.numbered(1), "s4 s4 4a")


HEADINGS = each("""Calculation — Deal 617 (3 piles, empty start)
    Calculation — Review — Hard deal 617 (3 piles, empty start)
    Calculation — Puzzle 12 — Deal 617 (3 piles, empty start)
    Калькуляция — Задача 4 — Лёгкий расклад 617 (3 стопки, пустое начало)
    Калькуляция — Учебная партия — Расклад 617 (3 стопки, пустое начало)
    Read: 3 piles, empty start, deal 617, 12 moves
    Прочитано: 3 стопки, пустое начало, расклад 617, 104 хода""")
HEADINGS += [
    "No moves remain\nDeal 617 · 3 piles, empty start\nCards left 12\n3 days in a row\nBest time",
    "An assisted win\nFirst at this difficulty\nWatching — Deal 617 (3 piles, empty start)",
    "Ходов больше нет\nПросмотр — Расклад 617 (3 стопки, пустое начало)\nОсталось карт 12",
    "You won!\nDeal 617 · 3 piles, empty start\nTime 4:12\nScore 83%\nStreak 3",
    "Победа!\nСредний расклад 617 · 3 стопки, пустое начало\nВремя 4:12\nОценка 83 %\nСерия 3",
    "Started: 25.12.2026 13:20\nDeal: 617\nVariant: 3 piles, empty start\nResult: Lost\nMoves: 73",
    "Deal 617 3 piles, empty start\nNo moves remain: the game is lost with 29 cards left.",
    "Расклад 617\n3 стопки, пустое начало\nХодов нет: партия проиграна, осталось 29 карт.",
    "Расклад 617\n3 стопки, пустое начало\nХодов: 12\n0:45",
    "Retry · Deal 617\n12/25/26 2:03 PM · 3 piles, empty start\nLost\n55 moves · 4:05\nNot counted",
    "Импорт · Расклад 617\n25.12.2026 14:03 · 3 стопки, пустое начало\nПоражение\nНе в зачёт",
    "Расклад 617, 3 стопки, пустое начало\n4:09 · с отменой хода\n3 дня подряд\n3 победы подряд",
    "Deal 617, 3 piles, empty start\nYou did better than your friend\nYour friend: won in 5:10",
    "2026-12-25 14:53  clean win     deal 617        3 piles, empty start, 3 moves, not counted",
    "You won in 4:12, with no undo and no hints!\nMedium deal 617\n3 piles, empty start",
]


@pytest.mark.parametrize("printed", HEADINGS)
def test_what_the_game_prints_reads_back(printed):
    game = Game.numbered(617, Rules(3, "empty"))
    assert Game.from_record(printed) == game
    game = played(game, "s1 s2")
    for text in (f"{printed}\n{game.to_record()}", game.to_record() + printed):
        assert Game.from_record(text) == game


def test_a_deck_on_the_line_of_its_variant_is_not_dropped():
    with pytest.raises(RecordError, match=r"^line 1: "):
        Game.from_record(f"{DECK} (3 piles)\ndeal: 5")


def test_a_custom_deck_under_its_title():
    for title in ("Custom deck (3 piles, classic start)", "Своя колода · 3 стопки, обычное начало"):
        assert essence(Game.from_record(f"{title}\n{DECK}")) == essence(
            Game.numbered(617, Rules(3))
        )
        with pytest.raises(RecordError, match="no game found"):
            Game.from_record(title)


ENGLISH = "ace two three four five six seven eight nine ten jack queen king"
RUSSIAN = (
    "туз двойка тройка четверка пятёрка шестёрка семерка восьмёрка девятка десятка "
    "валет дама король"
)
LETTERS = "Т 2 3 4 5 6 7 8 9 10 В Д К"
LATIN = "A 2 3 4 5 6 7 8 9 10 J Q K"


def spelt(ranks, suits, form="{rank} {suit}", between=", "):
    return between.join(
        form.format(rank=ranks.split()[rank - 1], suit=suits.split()["CDHS".index(suit)], n=number)
        for number, (rank, suit) in enumerate(GAME.stock, start=1)
    )


DECKS = {
    "English": spelt(ENGLISH, "clubs diamonds hearts spades", "the {rank} of {suit}"),
    "English lines": spelt(ENGLISH.title(), "Clubs Diamonds Hearts Spades", between="\n"),
    "Russian": spelt(RUSSIAN, "треф бубен червей пик", between=" "),
    "spoken Russian": spelt(RUSSIAN, "крести буби черви пики", between="\n"),
    "adjectives": spelt(RUSSIAN, "трефовая бубновая червовый пиковый", "{suit} {rank}"),
    "short suits": spelt(LETTERS, "тр. буб. черв. пик."),
    "joined suits": spelt(LETTERS, "треф бубен червей пик", "{rank}{suit}"),
    "letters apart": spelt(LETTERS, "к б ч п", between=" "),
    "suits first": spelt(LATIN, "♣ ♦ ♥ ♠", "{suit} {rank}", " "),
    "dashed suits": spelt(LATIN, "c d h s", "{rank}-{suit}"),
    "lookalikes": spelt("T 2 3 4 5 6 7 8 9 10 B Д K", "♣ ♦ ♥ ♠", "{rank}{suit}"),
    "letters for digits": spelt("Т 2 З 4 5 6 7 8 9 1О В Д К", "♣ ♦ ♥ ♠", "{rank}{suit}"),
    "kings as 0": spelt("1 2 3 4 5 6 7 8 9 10 11 12 0", "C D H S", "{rank}{suit}"),
    **{f"parted by {mark}": mark.join(CARDS) for mark in ("-", " — ", "/", " -> ", ". ")},
    **{
        f"numbered {number} {ranks[:3]}": spelt(ranks, "♣ ♦ ♥ ♠", number + "{rank} {suit}", "\n")
        for number in ("{n}. ", "{n}) ", "{n}: ", "{n} - ", "{n}\t", "{n}.", "({n}) ")
        for ranks in (LATIN, RUSSIAN)
    },
    "numbered in a line": spelt(LATIN, "C D H S", "{n}. {rank}{suit}"),
    "four numbered rows": "\n".join(
        f"{row + 1}. {' '.join(CARDS[12 * row :][:12])}" for row in range(4)
    ),
    "in a chat": f"[25.12.2026 14:03] Маша: {DECK}",
    "after a name": f"Маша: колода: {DECK}",
    "after a heading": f"Моя колода (48 карт): {DECK}",
    "after its count": f"Stock: 48 cards\n{DECK}",
    "below the foundations": f"foundations: A 2 3 4\n{DECK}",
    "all 52": f"Обычное начало\n{' '.join(map(str, GAME.starters))} {DECK}",
}


@pytest.mark.parametrize("form", DECKS)
def test_decks_in_words_and_lists(form):
    game = Game.from_record(DECKS[form])
    assert (game.rules, game.stock) == (GAME.rules, GAME.stock)
    draft = read_draft(DECKS[form])
    assert draft.is_record or (draft.size, draft.faults) == (48, [])


@pytest.mark.parametrize(
    "sheet",
    [
        "deal;piles;start\n617;3;empty",
        'Deal\tVariant\tComment\n617\t"3 piles, empty start"\tor 4 piles?',
        "sep=;\nFriday, late\n```\ndeal;piles;start\n617;3;empty\n```",
        "deal,start,how\n617,empty,with 3 piles",
        "key,value,note\ndeal,617,from Anna\npiles,3,2 tries\nstart,empty,",
        "started,piles,start,deal,result,moves\n2026-12-25 14:53:07,3,empty,#617,lost,55",
        "Начата;Стопки;Начало;Расклад;Итог;Ходы\n2026-12-25 14:53:07;3;Пустое;#617;Проигрыш;55",
    ],
)
def test_a_spreadsheet_with_headings(sheet):
    assert Game.from_record(sheet) == Game.numbered(617, Rules(3, "empty"))


@pytest.mark.parametrize("indent", [None, 2])
def test_a_deal_printed_as_json(indent):
    printed = {"deal": "617", "foundations": list(map(str, GAME.starters)), "stock": CARDS}
    assert Game.from_record(json.dumps(printed, indent=indent)) == GAME


def test_a_bad_cell_is_named():
    with pytest.raises(RecordError, match=r"^line 2: `start: wild` leaves the start"):
        Game.from_record("deal,piles,start\n617,3,wild")


def test_a_spreadsheet_of_two_games_is_refused():
    with pytest.raises(RecordError, match=r"^line 3: .* disagrees with line 2"):
        Game.from_record("deal,piles\n617,3\n618,3")


def test_a_column_of_notes_beside_the_cards():
    rows = spelt(LATIN, "♣ ♦ ♥ ♠", "{n};{rank}{suit};дама тут лишняя", "\n")
    assert Game.from_record(f"№;Карта;Заметка\n{rows}").stock == GAME.stock


def test_rows_that_begin_with_1_2_3_and_4_are_still_cards():
    ranks = [str(card.rank) for card in GAME.stock]
    rows = "\n".join(f"{row + 1} {' '.join(ranks[12 * row :][:12])}" for row in range(4))
    assert Game.from_record(rows).rules == Rules(4, "empty")


def test_some_rows_that_begin_with_rising_ranks_are_not_numbered():
    rows = [CARDS[start : start + 4] for start in range(0, 48, 4)]
    rows[0][:2] = "1", "7"
    rows[1][0] = "5"
    text = "\n".join(" ".join(row) for row in rows)
    assert [card.rank for card in Game.from_record(text).stock[:5]] == [1, 7, 5, 3, 5]


def test_a_cyrillic_te_for_the_ten_is_named_as_the_cause():
    with pytest.raises(RecordError, match="Cyrillic Т is the ace"):
        Game.from_record(" ".join(card[0] for card in CARDS).replace("T", "Т"))
