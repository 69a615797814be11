"""What the command line asks of the window."""

from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import clean_number


class Launch(NamedTuple):
    folder: Path
    language: str | None = None
    piles: int | None = None
    start: str | None = None
    deal: str | None = None
    record: Game | None = None
    file: str | None = None
    """A record still to be read, whose faults are told in the window."""

    def rules(self, otherwise: Rules) -> Rules:
        return Rules(self.piles or otherwise.piles, self.start or otherwise.start)

    def with_deal(self, number: str) -> "Launch":
        return self._replace(deal=clean_number(number))
