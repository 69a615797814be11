from PySide6.QtCore import QObject

from calculation_qt.control.clock import Clock


def test_holds_and_sleep_add_no_time(qapp):
    owner, now = QObject(), [100.0]
    clock = Clock(owner, lambda: now[0])

    def after(seconds):
        now[0] += seconds
        return clock.seconds

    assert after(1) == 1
    clock.hold("dialog", True)
    clock.hold("minimised", True)
    clock.hold("dialog", False)
    assert after(2) == 1
    clock.hold("minimised", False)
    assert after(1) == 2
    assert after(3600) == 2
    clock.attend()
    assert after(0.5) == 2.5


def test_time_away_and_after_five_idle_minutes_is_not_counted(qapp):
    owner, now = QObject(), [100.0]
    clock = Clock(owner, lambda: now[0])

    def after(seconds):
        for _ in range(seconds):
            now[0] += 1
            counted = clock.seconds
        return counted

    assert after(1000) == 300
    clock.attend()
    assert after(10) == 310
    clock.go_away()
    assert after(10) == 310
    clock.attend()
    assert after(1) == 311
