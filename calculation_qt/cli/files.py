"""The FILE argument."""

import sys

from calculation_qt.cli.parser import UsageError
from calculation_qt.engine import Game, RecordError, Rules
from calculation_qt.engine.record import MAX_BYTES, read_bounded


def load_game(name: str, defaults: Rules | None = None) -> Game:
    if name == "-" and sys.stdin is None:
        raise UsageError("standard input is closed")
    label = "standard input" if name == "-" else name
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_bounded(name)
        return Game.from_record(data, defaults)
    except OSError as error:
        raise UsageError(f"cannot read {label}: {error.strerror}") from None
    except RecordError as error:
        raise UsageError(f"{label}: {error}") from None
