"""The engine's refusals, in the player's language and notation."""

from calculation_qt.engine.cards import SUITS, Card, Rank
from calculation_qt.engine.deck import Listed, RankCount
from calculation_qt.engine.errors import Key, Problem
from calculation_qt.i18n import current_language, translate
from calculation_qt.phrase import translatable
from calculation_qt.ui.wording.names import rank_name, wanted_rank

_KEYS = translatable("Problem", "format|foundations|stock|moves|piles: 3|start: empty|deal: 617")
_MASCULINE_RANKS = (1, 11, 13)


def problem_text(problem: Problem) -> str:
    return problem.phrase(_name).say(translate)


def _name(value: object) -> object:
    if isinstance(value, Rank):
        return wanted_rank(value.rank) if value.wanted else rank_name(value.rank)
    if isinstance(value, Card | Listed):
        return _card(value.rank, value.suit) if value.suit else rank_name(value.rank)
    if isinstance(value, RankCount) and current_language() == "ru":
        return _russian_count(value)
    if isinstance(value, Key):
        return translate("Problem", _KEYS).split("|")[_KEYS.split("|").index(value)]
    return value


def _card(rank: int, suit: str) -> str:
    ranks = translate("Problem", "A 2 3 4 5 6 7 8 9 T J Q K").split()
    return ranks[rank - 1] + translate("Problem", "C D H S").split()[SUITS.index(suit)]


def _russian_count(count: RankCount) -> str:
    """Such as «десяток пять». A catalogue's plurals cannot give the numeral a gender."""
    ranks = "тузов двоек троек четвёрок пятёрок шестёрок семёрок восьмёрок девяток десяток"
    names = [*ranks.split(), "валетов", "дам", "королей"]
    few = ("один", "два") if count.rank in _MASCULINE_RANKS else ("одна", "две")
    numbers = ("нет", *few, "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять")
    number = numbers[count.held] if count.held < len(numbers) else count.held
    return f"{names[count.rank - 1]} {number}"
