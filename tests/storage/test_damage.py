import sys

import pytest

from calculation_qt.storage import schema, school
from calculation_qt.storage.pages import PAGE
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.statistics import statistics
from tests.storage.stored import made_up, tamper, told
from tools.soak.damage import cost, flipped_bits, make_store, visit, zeroed_pages

GAMES = 20


@pytest.fixture(scope="module", params=[1, 2])
def store(request, tmp_path_factory):
    data = make_store(tmp_path_factory.mktemp("store"), GAMES, request.param)
    sound = visit(data)
    assert (len(sound.games), sound.troubles) == (GAMES, [])
    return data, sound


def test_a_zeroed_page_costs_only_the_games_on_it(store):
    data, sound = store
    for number, damaged in enumerate(zeroed_pages(data)):
        outcome = visit(damaged)
        on_page = data[number * PAGE :][:PAGE].count(b"format: 1\n")
        assert cost(sound, outcome) <= on_page
        assert set(outcome.games) <= set(sound.games)
        assert [trouble.games for trouble in outcome.troubles] in ([], [len(outcome.games)])


def test_a_flipped_bit_is_told_if_it_costs_anything(store):
    data, sound = store
    header = [data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :] for at in (16, 18, 47, 61, 104)]
    outcomes = [visit(damaged) for damaged in (*header, *flipped_bits(data, 40, seed=1))]
    assert max(cost(sound, outcome) for outcome in outcomes) == 1


def test_a_flipped_bit_in_the_schema_does_not_stop_the_launch(store):
    data, sound = store
    for word in (b"CREATE TABLE games", b"deck_key TEXT"):
        outcome = visit(data.replace(word, bytes([word[0] ^ 0x80]) + word[1:]))
        assert (outcome.games, told(outcome.troubles)) == (sound.games, ["DAMAGED"])


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE ledger SET entries = zeroblob(length(entries))",
        "DELETE FROM ledger",
        "UPDATE games SET seconds = 1",
        "ALTER TABLE games RENAME COLUMN jobs TO jabs",
    ],
)
def test_what_sqlite_cannot_notice_is_noticed(tmp_path, open_archive, troubles, change):
    archive = open_archive()
    archive.save(made_up(1), current=True)
    archive.database.close()
    tamper(tmp_path, change)
    archive = open_archive()
    assert (archive.current().line.deal, statistics(archive.database, None).played) == ("1", 1)
    assert told(troubles) == ["DAMAGED"]


@pytest.mark.parametrize("content", [b"no database" * 500, b"SQLite format 3\0" + b"\xff" * 5000])
def test_a_damaged_file_is_kept_and_never_overwritten(tmp_path, open_archive, troubles, content):
    for number in (1, 2):
        (tmp_path / DATABASE).write_bytes(content + bytes(number))
        archive = open_archive()
        archive.save(made_up(5), current=True)
        assert archive.current().line.deal == "5"
        archive.database.close()
    for number in (1, 2):
        assert (tmp_path / f"games.damaged-{number}.sqlite").read_bytes() == content + bytes(number)
    assert told(troubles) == ["DAMAGED"] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
def test_a_second_window_follows_to_the_salvaged_file(open_archive):
    first, second = open_archive(), open_archive()
    second.save(made_up(1))
    first.database.repair()
    second.save(made_up(2))
    second.database.close()
    first.save(made_up(3))
    assert [entry.deal for entry in open_archive().history(9)] == ["3", "2", "1"]


@pytest.mark.parametrize("lost", [b"SQLite format 3", b"lesson 500 "])
def test_salvage_carries_any_other_table(tmp_path, open_archive, monkeypatch, request, lost):
    monkeypatch.setattr(school, "TABLES", (*school.TABLES, "CREATE TABLE extra (name TEXT)"))
    schema._expected_parts.cache_clear()
    request.addfinalizer(schema._expected_parts.cache_clear)
    names = [(f"lesson {number} {'.' * 100}",) for number in range(1000)]
    archive = open_archive()
    archive.save(made_up(1))
    archive.database.write(lambda db: db.executemany("INSERT INTO extra VALUES (?)", names))
    archive.database.close()
    data = (tmp_path / DATABASE).read_bytes()
    page = data.index(lost) // PAGE
    (tmp_path / DATABASE).write_bytes(list(zeroed_pages(data))[page])

    kept = open_archive().database.read(lambda db: db.execute("SELECT * FROM extra").fetchall())
    destroyed = data[page * PAGE :][:PAGE].count(b"lesson ")
    # Python reads one row ahead, and loses it with the error.
    assert len(kept) >= len(names) - destroyed - 2
    assert set(kept) <= set(names)
