"""What can go wrong, kept as data so that the window can say it in the player's language."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import cast

from calculation_qt.phrase import Phrase, translatable


class Cause(Enum):
    AT_LINE = translatable("Problem", "line {line}: {problem}")
    AT_MOVE = translatable("Problem", "move {number}, `{move}`: {problem}")

    BAD_PILES = translatable("Problem", "piles must be 3 or 4, not `{value}`")
    BAD_START = translatable("Problem", "start must be classic or empty, not `{value}`")
    BAD_CARD = translatable("Problem", "`{value}` is not a card")
    BAD_MOVE = translatable("Problem", "`{value}` is not a move; moves look like s3, sb or 2a")
    BAD_DEAL = translatable("Problem", "`{value}` is not a deal number")
    DEAL_ZERO = translatable("Problem", "0 is not a deal; numbers start at 1")
    DEAL_TOO_LONG = translatable("Problem", "a deal number has at most {limit} digits")
    MS_DEAL_TOO_HIGH = translatable("Problem", "deals that begin with ms end at ms{limit}")

    NO_TURNED_CARD = translatable("Problem", "the stock is used up, so there is no turned card")
    NO_SUCH_PILE = translatable("Problem", "this game has no pile {pile}")
    EMPTY_PILE = translatable("Problem", "pile {pile} is empty")
    BETWEEN_PILES = translatable("Problem", "cards do not move between waste piles")
    COMPLETE = translatable("Problem", "foundation +{step} is complete")
    PILE_MISFIT = translatable(
        "Problem", "pile {pile} shows {rank}, foundation +{step} needs {needed}"
    )
    TURNED_MISFIT = translatable(
        "Problem", "the turned card is {rank}, foundation +{step} needs {needed}"
    )

    TOO_LARGE = translatable("Problem", "this is over 64 KiB, too large for a game record")
    NOT_TEXT = translatable("Problem", "this is not a text file")
    CONTROL_CHARACTER = translatable("Problem", "a control character; this is not plain text")
    NOTHING = translatable("Problem", "no game found: there is no deal number or list of cards")
    BAD_FORMAT = translatable("Problem", "format `{value}` is unknown; this version reads format 1")
    STRAY_LINE = translatable("Problem", "`{value}` belongs to no key; begin a comment with #")
    UNCLEAR_PILES = translatable(
        "Problem",
        "`{value}` leaves the number of piles in doubt; write `piles: 3` or `piles: 4`, "
        "or begin a comment with #",
    )
    UNCLEAR_START = translatable(
        "Problem",
        "`{value}` leaves the start in doubt; write `start: classic` or `start: empty`, "
        "or begin a comment with #",
    )
    UNCLEAR_DEAL = translatable(
        "Problem",
        "`{value}` leaves the deal in doubt; write it like `deal: 617` or `deal: 2026-12-29`, "
        "or begin a comment with #",
    )
    UNCLEAR_STOCK = translatable(
        "Problem",
        "`{value}` leaves the order of the cards in doubt; list them as they are turned, "
        "like `stock: J 2 9`, or begin a comment with #",
    )
    UNCLEAR_MOVES = translatable(
        "Problem",
        "`{value}` leaves the moves in doubt; write them like `moves: s4 s4 4a`, "
        "or begin a comment with #",
    )
    MOVES_OUT_OF_ORDER = translatable(
        "Problem", "move {number} is out of order; list the moves as they were made"
    )
    MOVES_IN_BRACKETS = translatable(
        "Problem", "moves in brackets may not have been made; delete them or the brackets"
    )
    STRUCK_OUT = translatable("Problem", "some text is struck out; delete it or write it plainly")
    EITHER_START = translatable(
        "Problem",
        "the ace, 2, 3 and 4 may be the foundations or part of the stock; "
        "add `start: classic` or `start: empty`",
    )
    SECOND_LIST = translatable(
        "Problem", "this list is given twice, first on line {line}; a record holds one game"
    )
    CONTRADICTION = translatable(
        "Problem", "`{value}` disagrees with line {line}; a record holds one game"
    )
    STOCK_SIZE = translatable("Problem", "the stock has {cards} instead of {expected}")
    WITH_DETAIL = translatable("Problem", "{problem} ({detail})")
    RANKS = translatable("Problem", "the deck has {counts}; it needs four of each rank")
    ONE_RANK = translatable("Problem", "the deck has {count}; it needs four of each rank")
    LOOKALIKE = translatable("Problem", "Cyrillic Т is the ace, but Latin T is the ten")
    STARTERS_FIRST = translatable(
        "Problem", "with the classic start, 52 cards must begin with an ace, a 2, a 3 and a 4"
    )
    REPEATED_CARD = translatable("Problem", "{card} appears twice")
    BAD_STARTERS = translatable(
        "Problem", "the foundations must be an ace, a two, a three and a four"
    )
    NEEDLESS_STARTERS = translatable("Problem", "the empty start has no cards on the foundations")
    DEAL_DIFFERS = translatable(
        "Problem", "the list disagrees with deal {deal}: card {number} is {card}, not {expected}"
    )


class Problem:
    """A cause with its particulars, which may be problems or lists of problems themselves."""

    def __init__(self, cause: Cause, **values: object) -> None:
        self.cause = cause
        self.values = values

    def phrase(self, name: Callable[[object], object] = lambda value: value) -> Phrase:
        """`name` puts each card and rank in the player's notation."""

        def worded(value: object) -> object:
            if isinstance(value, list):
                return list(map(worded, value))
            return value.phrase(name) if isinstance(value, Problem) else name(value)

        values = {key: worded(value) for key, value in self.values.items()}
        return Phrase("Problem", self.cause.value).format(**values)

    def at_line(self, line: int) -> "Problem":
        return Problem(Cause.AT_LINE, line=line, problem=self)

    @property
    def line(self) -> int | None:
        """The offending line of a record as it was given, counted from 1."""
        return cast(int, self.values["line"]) if self.cause is Cause.AT_LINE else None

    def __str__(self) -> str:
        return self.phrase().say()


def quoted(text: object) -> str:
    """A user's text made fit for a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text)[:200]).strip()
    return shown if len(shown) <= 30 else shown[:29] + "…"


class CalculationError(ValueError):
    """The base of every error that the engine raises for bad input."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class NotationError(CalculationError):
    """A card, move, deal number or option is malformed."""


class IllegalMoveError(CalculationError):
    """A well-formed move breaks the rules in this position."""


class RecordError(CalculationError):
    """A game record cannot be read."""


def refusal(at: int, cause: Cause, **values: object) -> RecordError:
    """Of a record, for what is wrong on line `at`."""
    return RecordError(Problem(cause, **values).at_line(at))


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Refuses a record by this line if something in it is malformed."""
    try:
        yield
    except NotationError as error:
        raise RecordError(error.problem.at_line(line)) from None
