from contextlib import closing

import pytest

from calculation_qt.school import drills
from calculation_qt.storage import school
from calculation_qt.storage.database import Database


@pytest.mark.parametrize("answers", [[False], [True], [True, False]])
def test_a_drill_with_any_bit_of_its_schedule_flipped_still_comes_back(tmp_path, answers):
    with closing(Database(tmp_path, pytest.fail)) as database:
        school.add_drill(database, school.Drill("position", "", "s1", "s2", "", "lock", 0.0, ""))
        for right in answers:
            drills.note_answer(database, drills.waiting(database)[0], right)
        [row] = drills.waiting(database)
        for index, letter in enumerate(row.memory):
            for bit in range(7):
                flipped = row.memory[:index] + chr(ord(letter) ^ 1 << bit) + row.memory[index + 1 :]
                assert drills.note_answer(database, row._replace(memory=flipped), right=False)
