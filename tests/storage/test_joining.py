"""The laws of joining, on stores that share a past and have gone their own ways."""

import shutil
from contextlib import closing
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculation_qt.engine import Game
from calculation_qt.storage import joining, rows, schema
from calculation_qt.storage.daily import CROWNS, Crown
from calculation_qt.storage.facts import EARNED, Earned
from calculation_qt.storage.paths import DATABASE
from calculation_qt.storage.recovery import read_only
from calculation_qt.storage.saved_game import Result
from calculation_qt.storage.schema import Contents
from calculation_qt.storage.school import ATTEMPTS, DRILLS, LESSONS, Attempt, Drill, LessonState
from calculation_qt.storage.statistics import statistics
from tests.clock import set_time
from tests.games import SAMPLES, WON
from tests.storage.stored import begun, deals, made_up, tamper

NOTHING = Contents([], [])


def read(folder):
    with closing(read_only(folder / DATABASE, None).store) as store:
        return schema.contents(store)


@cache
def sample(name):
    return read(SAMPLES / name) if name else NOTHING


@cache
def model(deal):
    return rows.to_row(begun(Game.numbered(deal).play("s1")))


def joined(first, *others):
    with closing(schema.filled_store(first)) as store:
        for other in others:
            joining.join(store, other)
        return schema.contents(store)


def games_of(contents):
    """Ids are each store's own, so a parent is named by its birth."""
    births = {game.id: game.birth for game in contents.games}
    listed = (game for game in contents.games if game.listed)
    return sorted(ascii(game._replace(id=0, parent=births.get(game.parent))) for game in listed)


@st.composite
def stores(draw):
    """An old release's store, and a few games from a small pool, under ids that clash."""
    old = sample(
        draw(st.sampled_from(["", *(path.name for path in sorted(SAMPLES.glob("format-*")))]))
    )
    pool = draw(st.lists(st.integers(1, 6), unique=True))
    games = [
        model(number % 2 + 1)._replace(
            id=game_id,
            started=1e9 + number,
            revision=draw(st.integers(1, 3)),
            result=draw(st.sampled_from(Result)).value,
            cursor=draw(st.integers(0, 1)),
        )
        for game_id, number in enumerate(pool, draw(st.integers(1, 3)))
    ]
    return Contents(games + old.games, old.facts)


@given(stores(), stores())
def test_the_result_has_the_games_of_both_each_once(one, other):
    both = [game for game in one.games + other.games if game.listed]
    result = [game for game in joined(one, other).games if game.listed]
    assert sorted(game.birth for game in result) == sorted({game.birth for game in both})
    for game in result:
        states = [(Result(it.result).rank, it.revision) for it in both if it.birth == game.birth]
        assert (Result(game.result).rank, game.revision) == max(states)


@given(stores(), stores())
def test_joining_twice_changes_nothing(one, other):
    once = joined(one, other)
    assert not (joining.gains(once, other) or joining.gains(once, one))
    assert not joining.gains(once, joined(other, one))


@given(stores(), stores(), stores())
def test_any_order_gives_the_same_games(one, two, three):
    assert games_of(joined(one, two)) == games_of(joined(two, one))
    assert games_of(joined(one, two, three)) == games_of(joined(three, joined(two, one)))


@pytest.mark.parametrize("later", [0, 86400])
def test_two_stores_of_version_1_keep_their_games_apart(tmp_path, open_archive, later):
    for name in ("laptop", "desktop"):
        shutil.copytree(SAMPLES / "format-1", tmp_path / name)
    tamper(
        tmp_path / "laptop",
        f"UPDATE games SET deal = id + 500, deck_key = id, started = started + {later}",
    )
    archive = open_archive(tmp_path / "desktop")
    for _ in range(2):
        archive.keeper.restore(archive.keeper.examine([tmp_path / "laptop" / DATABASE]))
    assert sorted(deals(archive)) == [1, 7, 11, 501, 502, 503]
    assert archive.current().line.deal == "1"
    if later:
        assert deals(archive) == [503, 502, 501, 1, 11, 7]


def test_a_crown_follows_its_game_to_a_new_id():
    ours = Contents([model(1)._replace(id=1)], [])
    crown = schema.FactRow(1, CROWNS.name, "2026-03-01", '{"game": 1, "on_time": true}')
    theirs = Contents([model(2)._replace(id=1), model(3)._replace(id=2, parent=1)], [crown])
    with closing(schema.filled_store(joined(ours, theirs))) as store:
        won = rows.find(store, CROWNS.read(store, "2026-03-01").game)
        assert (won.deal, rows.find(store, 2).parent) == ("2", won.id)


DRILL = Drill("position", "", "s1", "s2", "", "", 1.0, "")


@pytest.mark.parametrize(
    ("topic", "lesser", "better"),
    [
        (CROWNS, Crown(None, False, True), Crown(None, True)),
        (CROWNS, Crown(None, True), Crown(None, True, True)),
        (EARNED, Earned("2026-03-02", None), Earned("2026-02-28", None)),
        (LESSONS, LessonState(step=5, edition=1), LessonState(done=1)),
        (LESSONS, LessonState(step=1, edition=1), LessonState(step=2, edition=1)),
        (ATTEMPTS, Attempt(7, "", 900, 1, 2.0), Attempt(7, "", 900, 0, 1.0)),
        (DRILLS, DRILL, DRILL._replace(due=None, memory='{"last_review": "2026-03-01T12:00"}')),
    ],
)
def test_each_topic_keeps_the_keys_of_both_and_the_better_value(topic, lesser, better):
    def store(own_key, value):
        with closing(schema.empty_store()) as db:
            for key in (own_key, "both"):
                topic.write(db, key, value)
            return schema.contents(db)

    one, other = store("one", lesser), store("other", better)
    for contents in (joined(one, other), joined(other, one)):
        with closing(schema.filled_store(contents)) as db:
            assert topic.read_all(db) == {"one": lesser, "other": better, "both": better}


def test_two_computers_games_fall_into_one_order(tmp_path, open_archive, monkeypatch):
    laptop, desktop = open_archive(tmp_path / "laptop"), open_archive(tmp_path / "desktop")
    now = [1.8e9]
    set_time(monkeypatch, lambda: now[0])
    desktop.save(made_up(1, Result.LOST))
    desktop.reset_statistics()
    for number, archive in enumerate((laptop, desktop, laptop, desktop), start=2):
        now[0] += 600
        archive.save(made_up(number, Result.LOST if number == 3 else Result.CLEAN_WIN))
    laptop.database.flush()
    desktop.keeper.restore(desktop.keeper.examine([laptop.database.path]))
    figures = statistics(desktop.database)
    assert (deals(desktop), figures.played, figures.streak) == ([5, 4, 3, 2, 1], 4, 2)


def test_a_game_that_was_only_open_yields_to_its_copy_that_was_played_on(
    tmp_path, open_archive, monkeypatch
):
    desktop, now = open_archive(tmp_path / "desktop"), [1.8e9]
    set_time(monkeypatch, lambda: now[0])
    desktop.save(stale := begun(WON.at(3)), current=True)
    desktop.database.flush()
    laptop = open_archive(shutil.copytree(tmp_path / "desktop", tmp_path / "laptop"))
    played_on = laptop.current()
    played_on.line, played_on.cursor = WON.at(9), 9
    for archive, saved in ((laptop, played_on), (desktop, stale), (desktop, stale)):
        now[0] += 600
        saved.seconds += 60
        archive.save(saved, current=True)
        archive.database.flush()
    addition = desktop.keeper.examine([laptop.database.path])
    desktop.keeper.restore(addition)
    assert (desktop.current().game, addition.played_on) == (WON.at(9), 1)
