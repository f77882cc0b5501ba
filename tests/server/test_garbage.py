"""A large server seldom searches for cycles, so it must make few, and must still free them all."""

import asyncio
import gc
import json
import weakref

import pytest
from websockets.asyncio.client import connect

from launcher.protocol.sessions import SessionOptions
from launcher.server.model.garbage import Collector
from launcher.server.model.settings import ServerSettings
from launcher.server.services import open_services
from launcher.server.web.app import build_app
from launcher.server.web.transport.listener import Listener
from launcher.server.web.transport.ports import bind

MEGABYTE = 2**20


@pytest.fixture(autouse=True)
def only_our_collections():
    was_enabled = gc.isenabled()
    gc.disable()
    yield
    gc.set_debug(0)
    gc.garbage.clear()
    if was_enabled:
        gc.enable()


class Cycle:
    def __init__(self):
        self.itself = self


class Server:
    def __init__(self, load):
        self.load, self.megabytes, self.seconds = load, 100, 0
        self.collector = Collector(
            lambda: self.load, lambda: self.megabytes * MEGABYTE, lambda: self.seconds
        )

    def old_garbage(self):
        cycle = Cycle()
        self.collector.collect()
        return weakref.ref(cycle)

    def frees(self, garbage, **changes):
        vars(self).update(changes)
        self.collector.collect()
        return garbage() is None


def test_young_cycles_are_freed_at_any_load():
    garbage = weakref.ref(Cycle())
    assert Server(15_000).frees(garbage)


def test_old_cycles_are_freed_once_memory_outgrows_the_load():
    server = Server(15_000)
    garbage = server.old_garbage()
    assert not server.frees(garbage, megabytes=400, seconds=1_000_000)
    assert not server.frees(garbage, load=2000)
    assert server.frees(garbage, megabytes=1100)
    # That memory was in use after all, so searching again at once would free nothing.
    garbage = server.old_garbage()
    assert not server.frees(garbage, megabytes=1200)
    assert server.frees(garbage, megabytes=1700)


def test_old_cycles_are_freed_when_few_are_there_to_wait():
    server = Server(20)
    garbage = server.old_garbage()
    assert not server.frees(garbage, seconds=60)
    assert server.frees(garbage, seconds=700)


async def play_and_leave(server, port):
    rooms = server.rooms
    guest = await server.users.add_guest(None)
    ann, ben = guest.user_id, (await server.users.add_guest(None)).user_id
    room_id = (await rooms.create(server.members.create, ann, "Room", False)).room_id
    await rooms.change_room(room_id, server.members.join, ben, True)
    game = await rooms.change_room(room_id, server.setup.create_in_room, ann, "tictactoe", False)
    await rooms.change_session(game, server.setup.start, ann, SessionOptions())

    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET /health HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
    assert b" 200 " in await reader.read()
    writer.close()
    async with connect(f"ws://127.0.0.1:{port}/live", proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", "token": guest.token}))
        await socket.send(json.dumps({"type": "watch_session", "session_id": game}))
        await socket.send(json.dumps({"type": "move", "session_id": game, "move": "X0"}))
        while (answer := json.loads(await socket.recv()))["type"] != "move_answer":
            pass
        assert answer["accepted"]
    while rooms.rooms or server.hub.connection_count:
        await asyncio.sleep(0.01)
        rooms.forget_idle(0)


def test_connections_rooms_and_sessions_leave_no_cycles(tmp_path):
    async def kinds_left_in_cycles():
        async with open_services(ServerSettings(data_dir=tmp_path)) as server:
            listener = Listener(build_app(server), bind("127.0.0.1", 0))
            gc.collect()
            await asyncio.wait_for(play_and_leave(server, listener.port), 60)
            await listener.stop()
            gc.set_debug(gc.DEBUG_SAVEALL)
            gc.collect()
            return {f"{type(each).__module__}.{type(each).__name__}" for each in gc.garbage}

    assert [kind for kind in asyncio.run(kinds_left_in_cycles()) if "launcher." in kind] == []
