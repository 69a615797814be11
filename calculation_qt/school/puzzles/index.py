"""The first puzzles are shipped ready made, so that none of them has to be waited for."""

from functools import cache

from calculation_qt.assets import resource_path
from calculation_qt.school.puzzles.puzzle import Puzzle

INDEX_PATH = resource_path("puzzles", "index.txt")


@cache
def shipped() -> tuple[Puzzle, ...]:
    """From number 1."""
    return tuple(map(Puzzle.parse, INDEX_PATH.read_text(encoding="ascii").splitlines()))
