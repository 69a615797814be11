"""What the command line asks of the window."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from calculation_qt.engine import Game, Rules
from calculation_qt.engine.deal import clean_number
from calculation_qt.engine.written import Outcome
from calculation_qt.storage.stored_record import read_game

ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"
"""On Wayland, the desktop's leave to come forward, which it gives to the program that it starts."""


class Launch(NamedTuple):
    folder: Path
    language: str | None = None
    piles: int | None = None
    start: str | None = None
    deal: str | None = None
    record: Game | None = None
    file: str | None = None
    """A record still to be read, whose faults are told in the window."""
    outcome: Outcome | None = None
    """The result that came with the record, as in a shared text."""

    @property
    def names_a_game(self) -> bool:
        return bool(self.deal or self.record or self.file)

    def rules(self, otherwise: Rules) -> Rules:
        return Rules(self.piles or otherwise.piles, self.start or otherwise.start)

    def with_deal(self, number: str) -> "Launch":
        return self._replace(deal=clean_number(number))

    def message(self) -> bytes:
        """For the window that is already open, which keeps its folder and its language."""
        record = self.record and self.record.to_record()
        file = self.file and str(Path(self.file).absolute())
        token = os.environ.get(ACTIVATION_TOKEN)
        fields = [self.piles, self.start, self.deal, record, file, self.outcome, token]
        return json.dumps(fields).encode()


def read_message(folder: Path, message: bytes) -> tuple[Launch, str | None]:
    """The launch, and its activation token."""
    piles, start, deal, record, file, outcome, token = json.loads(message)
    game, shared = record and read_game(record), outcome and Outcome(*outcome)
    return Launch(folder, None, piles, start, deal, game, file, shared), token
