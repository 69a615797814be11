"""The `.calc` record: written in one clean form, read in the many forms that people type."""

from calculation_qt.engine.record.files import MAX_BYTES
from calculation_qt.engine.record.reader import read_record
from calculation_qt.engine.record.writer import write_record

__all__ = ["MAX_BYTES", "read_record", "write_record"]
