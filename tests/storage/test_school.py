from typing import NamedTuple

from calculation_qt.storage import school
from calculation_qt.storage.facts import EARNED, Earned, Topic
from calculation_qt.storage.school import ATTEMPTS, DRILLS, LESSONS, LessonState
from tests.storage.stored import made_up

ATTEMPT = school.Attempt(7, "lock", 900, True, 1773446400.0)
DRILL = school.Drill("position", "deal: 1", "s1", "s2", "", "lock", 1.0, "")


def test_only_a_first_answer_counts(open_archive):
    one = open_archive().database
    assert ATTEMPTS.add(one, "7", ATTEMPT)
    assert not ATTEMPTS.add(one, "7", ATTEMPT._replace(solved=False))
    ATTEMPTS.add(one, "10", ATTEMPT._replace(number=10))
    assert [(each.number, each.solved) for each in ATTEMPTS.all(one).values()] == [(7, 1), (10, 1)]


def test_a_value_may_gain_and_lose_fields(open_archive):
    class Later(NamedTuple):
        step: int
        mood: str = "fine"

    database = open_archive().database
    LESSONS.put(database, "jobs", LessonState(step=3))
    assert Topic(LESSONS.name, Later).get(database, "jobs") == (3, "fine")


def test_each_reset_leaves_the_rest_alone(open_archive):
    archive = open_archive()
    database = archive.database
    archive.save(made_up(1))
    EARNED.add(database, "first win", Earned("2026-01-02", None))
    LESSONS.put(database, "jobs", LessonState(done=1))
    ATTEMPTS.add(database, "7", ATTEMPT)
    DRILLS.add(database, DRILL.position, DRILL)

    def sizes():
        return [len(topic.all(database)) for topic in (EARNED, LESSONS, ATTEMPTS, DRILLS)]

    archive.reset_statistics()
    assert sizes() == [1, 1, 1, 1]
    school.reset(database)
    assert (sizes(), len(archive.history(9))) == ([1, 0, 0, 0], 1)
    assert ATTEMPTS.add(database, "7", ATTEMPT)
