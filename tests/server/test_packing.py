"""Packing finished games, removing old replays and giving space back, on both databases."""

import asyncio
import random
import re
import time
from contextlib import closing

import pytest
from msgspec.structs import replace
from sqlalchemy import func, select

from launcher.protocol.inbox import EntryKind
from launcher.protocol.sessions import DAY_SECONDS, Status
from launcher.rules.engine import Position
from launcher.rules.result import RulesResult
from launcher.server.lobby.news import note_about
from launcher.server.model.errors import Refused
from launcher.server.model.steps import Step
from launcher.server.store import packs, schema, step_forms, transfer
from launcher.server.store.changes import Change
from launcher.server.store.database import Database
from launcher.server.store.notes import NoteStore
from launcher.server.store.packs import PackStore, Tidied
from launcher.server.store.rooms import RoomStore
from tests.server.people import Person, start_game
from tests.support.administering import admin_of
from tests.support.server_process import ServerProcess
from tests.support.stored import a_game, count_rows, with_database
from tests.support.waiting import wait_for

AWKWARD = 'a\nb\r\t\0 "move_id":"x" \u2028 地主 🂡 \\'


@pytest.fixture
def location(new_database, tmp_path):
    return new_database() or tmp_path / "cavoke.sqlite3"


async def store_game(database, length, finishes=True, ended_at=None, notes=()):
    """Every third step is large enough to be compressed by itself."""
    rooms, rng, first = RoomStore(database), random.Random(length), a_game()
    (session,), steps = first.sessions, [first.step]
    first.notes = tuple(note_about(session, user_id, kind) for user_id, kind in notes)
    await rooms.apply(first)
    for version in range(1, length):
        is_last = finishes and version == length - 1
        view = AWKWARD + rng.randbytes(5 if version % 3 else 2000).hex()
        position = Position(version, RulesResult("state", [view, view], is_last, []))
        step = Step(session.id, "move", position, 0, AWKWARD, f"ann/\n {version}")
        over = {"status": Status.FINISHED, "version": 2, "changed_at": ended_at or time.time()}
        records = [replace(session, **over)] if is_last else []
        change = Change(sessions=records, step=step, room_id=session.id, revision=version + 1)
        await rooms.apply(change)
        steps.append(step)
    return session.id, steps


async def count(database, table):
    return (await database.rows(select(func.count()).select_from(table)))[0][0]


async def tidied(database, remove_before=None):
    return [Tidied(), *[each async for each in PackStore(database).tidy(remove_before)]][-1]


async def assert_reads_whole(database, session_id, steps):
    rooms = RoomStore(database)
    assert await rooms.steps(session_id) == steps
    last = len(steps) - 1
    for known in (None, -1, last - 3, last):
        (found,) = (await rooms.room(session_id, {session_id: known})).sessions
        later = steps if known is None else steps[known + 1 :]
        assert found.new_steps == later[-1 if known is None else -20 :]
        assert sorted(found.new_move_ids) == sorted(step.move_id for step in later if step.move_id)


def test_a_step_comes_back_the_same_from_one_short_line():
    for view in (AWKWARD, AWKWARD * 1000):
        step = Step("id", "move", Position(1, RulesResult("", [view] * 10, False, [])))
        text = step_forms.write_step(step)
        assert step_forms.read_step(text) == step
        assert len(text) < 1000 and not {"\n", "\t", "\0"} & set(text)


def test_a_pack_of_many_chunks_comes_back_whole_and_damage_to_it_is_noticed():
    steps = [b"%d" % number * 300_000 for number in range(20)]
    pack = step_forms.PackWriter().pack(steps)
    assert list(step_forms.unpack(pack)) == steps
    for damaged in (pack[:-9], pack[:-1] + bytes([pack[-1] ^ 1]), pack.replace(b"pack1", b"pack2")):
        with pytest.raises(step_forms.DAMAGE):
            list(step_forms.unpack(damaged))


def test_finished_games_are_packed_and_read_the_same(location, monkeypatch):
    monkeypatch.setattr(packs, "GAMES_AT_ONCE", 2)
    notes = [("ann", EntryKind.STARTED), ("ben", EntryKind.RESULT)]

    async def use(database):
        games = [await store_game(database, length, notes=notes) for length in (4, 5, 25)]
        games.append(await store_game(database, 7, finishes=False, notes=notes[:1]))
        assert await tidied(database) == Tidied(games_packed=3)
        assert (await count(database, schema.steps), await count(database, schema.packs)) == (7, 3)
        for game in games:
            await assert_reads_whole(database, *game)
        assert await tidied(database) == Tidied()
        ann, ben = [(await NoteStore(database).of_user(user_id)).notes for user_id, _ in notes]
        assert ([note.session_id for note in ann], len(ben)) == ([games[-1][0]], 3)

    with_database(location, use)


def test_a_long_game_reads_the_same_wherever_its_packing_fails(location, monkeypatch):
    monkeypatch.setattr(packs, "_BYTES_AT_ONCE", 8000)
    replace_rows, calls = packs._replace_rows, []

    def fail_every_other(made, connection):
        replace_rows(made, connection)
        calls.append(made)
        if len(calls) % 2 == 0:
            connection.exec_driver_sql("SELECT * FROM nowhere")

    monkeypatch.setattr(packs, "_replace_rows", fail_every_other)

    async def use(database):
        game, failures = await store_game(database, 30), 0
        while await count(database, schema.steps):
            try:
                await tidied(database)
            except Refused:
                failures += 1
            await assert_reads_whole(database, *game)
        assert await count(database, schema.packs) == failures + 1 > 3

    with_database(location, use)


def test_processes_that_pack_the_same_games_lose_and_repeat_nothing(postgres, monkeypatch):
    monkeypatch.setattr(packs, "_BYTES_AT_ONCE", 8000)
    url = postgres.new_database()

    async def use(database):
        games = [await store_game(database, length) for length in (4, 5, 20, 30)]
        # One process is held up between reading and writing, while two others do it all.
        parts = await database.read(lambda db: packs._next_parts([key for key, _ in games], db))
        late = await database.read(lambda db: packs._make_packs(parts, db))
        with closing(Database(url)) as other:
            await asyncio.gather(tidied(database), tidied(other))
        await database.write(lambda db: packs._replace_rows(late, db))
        await tidied(database)
        assert await count(database, schema.steps) == 0
        for game in games:
            await assert_reads_whole(database, *game)

    with_database(url, use)


def test_packs_and_rows_are_copied_between_the_databases(postgres, tmp_path):
    first, url, last = tmp_path / "first", postgres.new_database(), tmp_path / "last"

    async def fill(database):
        games = [await store_game(database, 5), await store_game(database, 7, finishes=False)]
        assert await tidied(database) == Tidied(games_packed=1)
        return games

    games = with_database(first, fill)
    for source, target in ((first, url), (url, last)):
        assert transfer.copy_tables(source, target, lambda *_: None)["packs"] == 1
    for game in games:
        with_database(last, lambda database, game=game: assert_reads_whole(database, *game))


def test_a_damaged_step_keeps_only_its_own_game_from_being_packed(tmp_path, caplog):
    async def use(database):
        (damaged, _), whole = await store_game(database, 5), await store_game(database, 6)
        one = (schema.steps.c.session_id == damaged) & (schema.steps.c.version == 3)
        damage = schema.steps.update().where(one).values(record="zstd1:AAAA")
        await database.write(lambda db: db.execute(damage))
        assert await tidied(database) == Tidied(games_packed=1)
        assert await count(database, schema.steps) == 5
        assert f"Session {damaged} has a damaged step" in caplog.text
        await assert_reads_whole(database, *whole)

    with_database(tmp_path / "cavoke.sqlite3", use)


def test_only_old_games_lose_their_replays_and_they_keep_their_last_step(location, monkeypatch):
    monkeypatch.setattr(packs, "_BYTES_AT_ONCE", 8000)

    async def use(database):
        old = [await store_game(database, length, ended_at=1000) for length in (4, 20)]
        kept = [await store_game(database, 5), await store_game(database, 6, finishes=False)]
        assert await tidied(database, remove_before=2000) == Tidied(3, 2)
        assert await tidied(database, remove_before=2000) == Tidied()
        for session_id, steps in old:
            rooms = RoomStore(database)
            (found,) = (await rooms.room(session_id, {session_id: None})).sessions
            assert await rooms.steps(session_id) == found.new_steps == steps[-1:]
        for game in kept:
            await assert_reads_whole(database, *game)

    with_database(location, use)


def test_a_server_packs_by_itself_and_its_operator_removes_replays_and_gets_space_back(
    new_database, tmp_path, monkeypatch
):
    server = ServerProcess(tmp_path, database=new_database())
    location, admin = server.database or tmp_path / "data" / "cavoke.sqlite3", admin_of(server)
    with server:
        ann, ben = Person(server), Person(server)
        _, session_id = start_game(ann, ben)
        for number, move in enumerate(["X0", "O3", "X1", "O4", "X2"]):
            assert (ann, ben)[number % 2].move(session_id, move, move_id=move)["accepted"]
        replay = f"/sessions/{session_id}/get_replay"
        staying = [f"/play/{session_id}/get_update", "/profile/my_history"]
        answers = {path: ann.get(path) for path in (replay, *staying)}
        wait_for(lambda: count_rows(location, "steps") == 0, "the game to be packed")
        assert ann.get(replay) == answers[replay]
        assert "Stop it first" in admin("compact", exit_code=1)

    async def add_old_games(database):
        for _ in range(3):
            await store_game(database, 3, ended_at=time.time() - 3 * DAY_SECONDS)
        waste = [{"name": str(n), "value": random.randbytes(1000).hex()} for n in range(1000)]
        await database.write(lambda db: db.execute(schema.facts.insert(), waste))
        wasted = schema.facts.c.name.in_([row["name"] for row in waste])
        await database.write(lambda db: db.execute(schema.facts.delete().where(wasted)))

    with_database(location, add_old_games)
    monkeypatch.setenv("CAVOKE_KEEP_REPLAYS_DAYS", "2")
    said = " ".join(admin("compact").split())
    assert "packed: 3. Old replays removed: 3." in said
    before, after = map(float, re.findall(r"([\d.]+) MB", said))
    assert after < before - 1.5

    monkeypatch.setenv("CAVOKE_KEEP_REPLAYS_DAYS", "0.000001")
    with server:
        assert ben.move(session_id, "O3", move_id="O3")["accepted"]
        wait_for(lambda: "Old replays removed: 1." in server.log, "the replay to be removed")
        refusal = ann.request("GET", replay)
        assert (refusal.status_code, refusal.json()["reason"]) == (410, "replay_removed")
        for path in staying:
            assert ann.get(path) == answers[path]
