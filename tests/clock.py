"""Sets the time that the program sees."""

import sys
import time
from datetime import date


class _Date(date):
    @classmethod
    def today(cls):
        return date.fromtimestamp(time.time())


def set_time(monkeypatch, now):
    """`now` stands for `time.time`, which `date.today` no longer asks in the newest Pythons."""
    monkeypatch.setattr(time, "time", now)
    for name, module in list(sys.modules.items()):
        if name.startswith("calculation_qt") and vars(module).get("date") is date:
            monkeypatch.setattr(module, "date", _Date)
