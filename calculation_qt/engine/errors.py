"""What can go wrong, kept as data so that the window can say it in the player's language."""

from collections.abc import Callable
from enum import Enum


def marked(context: str, source: str) -> str:
    """Marks a text for Qt Linguist, to be translated later, without importing Qt."""
    return source


class Cause(Enum):
    AT_LINE = marked("Problem", "line {line}: {problem}")
    AT_MOVE = marked("Problem", "move {number}, `{move}`: {problem}")

    BAD_PILES = marked("Problem", "piles must be 3 or 4, not `{value}`")
    BAD_START = marked("Problem", "start must be classic or empty, not `{value}`")
    BAD_CARD = marked("Problem", "`{value}` is not a card")
    BAD_MOVE = marked("Problem", "`{value}` is not a move; moves look like s3, sb or 2a")
    BAD_DEAL = marked("Problem", "`{value}` is not a deal number")
    DEAL_ZERO = marked("Problem", "0 is not a deal; numbers start at 1")
    DEAL_TOO_LONG = marked("Problem", "a deal number has at most {limit} digits")
    MS_DEAL_TOO_HIGH = marked("Problem", "deals that begin with ms end at ms{limit}")

    NO_TURNED_CARD = marked("Problem", "the stock is used up, so there is no turned card")
    NO_SUCH_PILE = marked("Problem", "this game has no pile {pile}")
    EMPTY_PILE = marked("Problem", "pile {pile} is empty")
    BETWEEN_PILES = marked("Problem", "cards do not move between waste piles")
    COMPLETE = marked("Problem", "foundation +{step} is complete")
    PILE_MISFIT = marked("Problem", "pile {pile} shows {rank}, foundation +{step} needs {needed}")
    TURNED_MISFIT = marked(
        "Problem", "the turned card is {rank}, foundation +{step} needs {needed}"
    )

    TOO_LARGE = marked("Problem", "this is over 64 KiB, too large for a game record")
    NOT_TEXT = marked("Problem", "this is not a text file")
    CONTROL_CHARACTER = marked("Problem", "a control character; this is not plain text")
    NOTHING = marked("Problem", "no game found: a record needs a `deal` or a `stock`")
    BAD_FORMAT = marked("Problem", "format `{value}` is unknown; this version reads format 1")
    UNKNOWN_KEY = marked("Problem", "unknown key `{value}`; begin a comment with #")
    MISSPELT_KEY = marked("Problem", "unknown key `{value}`; did you mean `{key}`?")
    REPEATED_KEY = marked("Problem", "`{key}` is given twice; a record holds one game")
    STRAY_LINE = marked("Problem", "`{value}` belongs to no key; begin a comment with #")
    STOCK_SIZE = marked("Problem", "the stock has {count} cards instead of {expected}")
    WITH_DETAIL = marked("Problem", "{problem} ({detail})")
    RANKS = marked("Problem", "the deck has {counts}; it needs four of each rank")
    RANK_COUNT = marked("Problem", "{words}")
    REPEATED_CARD = marked("Problem", "{card} appears twice")
    BAD_STARTERS = marked("Problem", "the foundations must be an ace, a two, a three and a four")
    NEEDLESS_STARTERS = marked("Problem", "the empty start has no cards on the foundations")
    DEAL_DIFFERS = marked(
        "Problem", "`{key}` disagrees with deal {deal}: card {number} is {card}, not {expected}"
    )


class Problem:
    """A cause with its particulars, which may be problems or lists of problems themselves."""

    def __init__(self, cause: Cause, **values: object) -> None:
        self.cause = cause
        self.values = values

    def describe(self, translate: Callable[[str], str] = str) -> str:
        def say(value: object) -> str:
            if isinstance(value, list):
                return ", ".join(map(say, value))
            return value.describe(translate) if isinstance(value, Problem) else str(value)

        template = translate(self.cause.value)
        return template.format(**{name: say(value) for name, value in self.values.items()})

    def at_line(self, line: int) -> "Problem":
        return Problem(Cause.AT_LINE, line=line, problem=self)

    def __str__(self) -> str:
        return self.describe()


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
