"""The proof that a game can no longer be won."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from calculation_qt.analysis.results import Lock


class Verdict(NamedTuple):
    lock: "Lock | None"
    last_chance: int | None
    """How many moves had been made when the game last had a chance."""
