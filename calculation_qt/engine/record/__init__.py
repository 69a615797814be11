"""The `.calc` record: written in one clean form, and read wherever its meaning is certain."""

from calculation_qt.engine.record.reader import Record, read_record, write_record
from calculation_qt.engine.record.statements import Outcome, read_deal
from calculation_qt.engine.record.text import MAX_BYTES, read_bounded

__all__ = [
    "MAX_BYTES",
    "Outcome",
    "Record",
    "read_bounded",
    "read_deal",
    "read_record",
    "write_record",
]
