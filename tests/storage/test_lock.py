from calculation_qt.storage.lock import WindowLock
from calculation_qt.storage.paths import LOCK


def test_only_one_window_is_first_and_the_lock_needs_no_room_on_the_disk(tmp_path):
    first, second = WindowLock(tmp_path), WindowLock(tmp_path)
    assert (first.is_first, second.is_first) == (True, False)
    assert [(file.name, file.stat().st_size) for file in tmp_path.iterdir()] == [(LOCK, 0)]
    first.release()
    third = WindowLock(tmp_path)
    assert third.is_first
    for lock in (second, third):
        lock.release()


def test_a_window_that_cannot_lock_still_resumes_the_game(tmp_path):
    assert WindowLock(tmp_path / "missing").is_first
