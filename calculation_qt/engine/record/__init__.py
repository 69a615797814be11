"""Reads a record wherever its meaning is certain. A launch that reads none never imports this."""

from calculation_qt.engine.record.reader import read_record
from calculation_qt.engine.record.statements import read_deal
from calculation_qt.engine.record.text import MAX_BYTES, read_bounded

__all__ = ["MAX_BYTES", "read_bounded", "read_deal", "read_record"]
