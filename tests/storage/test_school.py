import shutil

from calculation_qt.storage import school
from calculation_qt.storage.database import Database
from calculation_qt.storage.faults import Fault
from calculation_qt.storage.pages import PAGE
from calculation_qt.storage.paths import DATABASE
from tests.games import SAMPLES

ATTEMPT = school.Attempt(7, "lock", 900, True, 1773446400.0)


def opened(folder):
    return Database(folder, lambda trouble: None)


def test_the_sample_keeps_its_progress(tmp_path):
    shutil.copy(SAMPLES / "format-2" / DATABASE, tmp_path)
    database = opened(tmp_path)
    assert (school.lessons_done(database), school.attempts(database)) == ({"rules"}, [ATTEMPT])
    database.close()


def test_progress_is_on_the_disk_at_once_and_only_a_first_answer_counts(tmp_path):
    one, other = opened(tmp_path), opened(tmp_path)
    school.mark_lesson_done(one, "jobs")
    school.add_attempt(one, ATTEMPT)
    school.add_attempt(other, ATTEMPT._replace(solved=False))
    assert (school.lessons_done(other), school.attempts(other)) == ({"jobs"}, [ATTEMPT])
    one.close()
    other.close()


def test_a_row_with_a_cell_of_another_type_is_left_out(tmp_path):
    database = opened(tmp_path)
    school.add_attempt(database, ATTEMPT._replace(number=1, difficulty="hard"))
    school.add_attempt(database, ATTEMPT)
    assert school.attempts(database) == [ATTEMPT]
    database.close()


def test_progress_survives_a_salvage_and_a_reset_and_is_no_game(tmp_path, open_archive, troubles):
    shutil.copy(SAMPLES / "format-2" / DATABASE, tmp_path)
    drill = school.Drill("position", "deal: 1", "s1", "s2", "", "lock", 1.0, "")
    archive = open_archive()
    games = archive.history(99)
    school.add_drill(archive.database, drill)
    school.mark_lesson_done(archive.database, "jobs")
    assert archive.history(99) == games
    archive.reset_statistics(None)
    archive.database.close()
    with (tmp_path / DATABASE).open("r+b") as file:
        file.write(bytes(PAGE))
    database = open_archive().database
    assert school.lessons_done(database) == {"rules", "jobs"}
    assert (school.attempts(database), school.open_drills(database, 9)) == ([ATTEMPT], [drill])
    assert [(trouble.fault, trouble.games) for trouble in troubles] == [(Fault.DAMAGED, len(games))]
