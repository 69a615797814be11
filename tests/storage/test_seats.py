from calculation_qt.storage.seats import Seat, is_taken


def test_each_window_has_its_own_seat_and_a_lock_needs_no_room_on_the_disk(tmp_path):
    seats = [Seat(tmp_path) for _ in range(3)]
    assert [seat.number for seat in seats] == [0, 1, 2]
    assert [file.stat().st_size for file in tmp_path.iterdir()] == [0, 0, 0]
    seats[1].leave()
    assert [is_taken(tmp_path, number) for number in range(3)] == [True, False, True]
    seats[1] = Seat(tmp_path)
    assert seats[1].number == 1
    for seat in seats:
        seat.leave()


def test_a_window_that_cannot_lock_still_resumes_the_game(tmp_path):
    (tmp_path / "file").touch()
    seat = Seat(tmp_path / "file" / "folder")
    assert seat.number == 0
    seat.leave()
