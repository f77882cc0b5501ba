"""The store by itself, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import create_engine, select, text
from sqlalchemy.exc import OperationalError

from launcher.protocol.errors import Reason
from launcher.protocol.inbox import EntryKind
from launcher.protocol.sessions import SessionOptions
from launcher.rules.engine import Position
from launcher.server.cluster import peers
from launcher.server.model.errors import CannotStart, Refused
from launcher.server.model.ids import new_id
from launcher.server.model.scoring import Skill
from launcher.server.model.steps import Step
from launcher.server.model.timers import Timers
from launcher.server.model.user_records import ChallengeRecord, NoteRecord, UserRecord
from launcher.server.store import failures, migrate, notifications, schema
from launcher.server.store.challenges import ChallengeStore
from launcher.server.store.changes import Change
from launcher.server.store.database import open_engine
from launcher.server.store.failures import Conflict
from launcher.server.store.friends import FriendStore
from launcher.server.store.results import ResultStore
from launcher.server.store.rooms import RoomStore
from launcher.server.store.users import UserStore
from tests.support.postgres import PASSWORD, query
from tests.support.stored import a_game, with_database


@pytest.fixture
def location(new_database, tmp_path):
    return new_database() or tmp_path / "cavoke.sqlite3"


async def store_together(database, changes):
    store = RoomStore(database)
    return await asyncio.gather(*map(store.apply, changes), return_exceptions=True)


def test_awkward_text_and_numbers_come_back_as_they_were(location):
    change = a_game(state="\0 \\u0000 %s :name ' \" \\ \t \n 🎲", move_id="%s ' \\ 🎲")
    change.due = {change.room_id: 1798185600.1234567}

    async def use(database):
        assert await store_together(database, [change]) == [None]
        return await RoomStore(database).room(change.room_id, {change.room_id: -1})

    [stored] = with_database(location, use).sessions
    assert (stored.record, stored.new_steps) == (change.sessions[0], [change.step])
    assert (stored.new_move_ids, stored.is_due) == ([change.step.move_id], True)


def test_a_reader_that_held_a_game_from_before_its_start_gets_every_step(location):
    start = a_game()
    key = start.room_id
    move = Step(key, "move", Position(1, start.step.position.game))

    async def use(database):
        store = RoomStore(database)
        await store.apply(start)
        await store.apply(Change(step=move, room_id=key, revision=2))
        return [(await store.room(key, {key: known})).sessions[0] for known in (-1, 0, None)]

    found = [session.new_steps for session in with_database(location, use)]
    assert found == [[start.step, move], [move], [move]]


def test_a_write_that_loses_does_not_fail_those_in_its_commit(location):
    first = a_game()

    async def use(database):
        await store_together(database, [first])
        outcomes = await store_together(database, [a_game(), first, *(a_game() for _ in range(70))])
        return outcomes, await RoomStore(database).running_count()

    outcomes, running = with_database(location, use)
    assert isinstance(outcomes.pop(1), Conflict)
    assert (outcomes, running) == ([None] * 71, 72)


def test_text_that_postgresql_cannot_hold_refuses_only_its_own_write(postgres):
    changes = [a_game(), a_game(move_id="\0")]
    good, bad = with_database(postgres.new_database(), lambda db: store_together(db, changes))
    assert good is None and isinstance(bad, Refused) and bad.reason is Reason.INVALID


def test_games_that_end_in_one_commit_are_rated_one_after_another(location):
    async def use(database):
        for winner, loser in (("ann", "ben"), ("ann", "ben")):
            await store_together(database, [a_game(winner, loser, winners=[0])])
        await store_together(database, [a_game("cy", "di", winners=[0]) for _ in range(2)])
        results = ResultStore(database)
        return await results.best("game", 10), await results.of_game("game")

    best, totals = with_database(location, use)
    assert best["cy"] == best["ann"] and best["di"] == best["ben"]
    assert best["ann"].wins == 2 and best["ann"].rating > Skill().rating
    assert totals.total_games_played == 4


def test_erasing_a_user_leaves_no_friend_challenge_or_note_of_theirs(location):
    tables = (schema.relations, schema.challenges, schema.notes)

    async def use(database):
        users, friends = UserStore(database), FriendStore(database)
        await users.add(ann := UserRecord(id="ann", display_name="Ann"))
        for one, other in (("ann", "ben"), ("ben", "ann"), ("cy", "ann"), ("ann", "cy")):
            note = NoteRecord(user_id=other, subject=one, kind=EntryKind.FRIEND_ADDED, by=one)
            await friends.ask(one, other, note)
            game = {"game_id": "game", "game_name": "Game", "options": SessionOptions()}
            await ChallengeStore(database).put(
                ChallengeRecord(sender_id=one, receiver_id=other, **game)
            )
        before = [len(await database.rows(select(table))) for table in tables]
        await users.erase(ann, set())
        return before, [len(await database.rows(select(table))) for table in tables]

    assert with_database(location, use) == ([4, 4, 2], [0, 0, 0])


def test_the_first_schema_is_migrated_to_todays_with_its_games(location):
    is_url = isinstance(location, str)
    url = location.replace("://", "+psycopg://") if is_url else f"sqlite:///{location}"
    change = a_game(state="kept")
    old = create_engine(url)
    with old.begin() as connection:
        migrate.upgrade(connection, "3")
        row = {"id": change.room_id, "version": 1, "changed_at": 0, "room_id": "", "status": 1}
        record = change.sessions[0].to_json()
        connection.execute(schema.sessions.insert(), {**row, "package_hash": "p", "record": record})
        connection.execute(
            text("INSERT INTO steps VALUES (:id, 0, '', :record)"),
            {"id": change.room_id, "record": change.step.to_json()},
        )
    old.dispose()

    async def use(database):
        differences = await database.read(
            lambda db: compare_metadata(MigrationContext.configure(db), schema.metadata)
        )
        assert differences == []
        assert await database.rows(select(schema.tickets)) == []
        return await RoomStore(database).room(change.room_id, {change.room_id: -1})

    assert with_database(location, use).sessions[0].new_steps == [change.step]


def test_a_postgresql_that_cannot_be_used_is_refused_by_cause_and_without_its_password(postgres):
    newer = postgres.new_database()
    query(newer, "CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    causes = {
        newer: "newer Cavoke",
        postgres.url("missing"): "does not exist",
        postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"): "UTF8",
        postgres.url() + "?colour=red": "must look like",
    }
    for url, cause in causes.items():
        with pytest.raises(CannotStart, match=cause) as refusal:
            open_engine(url)
        assert PASSWORD not in str(refusal.value)
    assert query(newer, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == [(1,)]


def test_a_server_that_cannot_hear_notices_says_so_and_does_not_start(postgres, monkeypatch):
    monkeypatch.setattr(peers, "_FIRST_LINK_SECONDS", 0.1)
    url = postgres.new_database()

    async def start(database):
        query(postgres.url(), f"ALTER DATABASE {url.rpartition('/')[2]} ALLOW_CONNECTIONS false")
        others = peers.Peers(database, Timers(), silence_seconds=6)
        try:
            await others.start()
        finally:
            await others.close()

    with pytest.raises(CannotStart, match="Cannot LISTEN"):
        with_database(url, start)


def test_commits_are_durable_even_where_the_database_says_otherwise(postgres):
    url = postgres.new_database()
    query(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    assert with_database(url, lambda db: db.texts(text("SHOW synchronous_commit"))) == ["on"]


@given(st.lists(st.tuples(st.sampled_from("a🎲"), st.integers(1, 7800)), max_size=12))
def test_notices_arrive_whole_in_payloads_that_postgresql_takes(shapes):
    lines = [line for letter, count in shapes if notifications.fits(line := letter * count)]
    payloads = notifications.pack("sender", lines)
    assert all(len(payload.encode()) < 8000 for payload in payloads)
    assert len(set(payloads)) == len(payloads)
    assert [line for each in payloads for line in notifications.unpack(each)[1]] == lines


def test_ids_are_distinct_and_follow_the_time():
    ids = [new_id() for _ in range(2000)]
    assert len(set(ids)) == 2000
    assert [each[:13] for each in ids] == sorted(each[:13] for each in ids)


def test_an_outage_is_logged_once_however_many_writes_it_fails(caplog, monkeypatch):
    monkeypatch.setattr(failures, "_REPEAT_SECONDS", 10**9)
    for cause in ["gone for this test"] * 50 + ["full for this test"]:
        failures.explained(OperationalError(None, None, Exception(cause)), "save this")
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == [
        "The database failed: gone for this test",
        "The database failed: full for this test",
    ]
