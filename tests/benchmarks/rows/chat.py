"""What a short chat line sends to each person in a full room."""

from contextlib import ExitStack, suppress

from websockets.sync.client import connect

from launcher.server.model.settings import ServerSettings
from tests.benchmarks.load import sides
from tests.server.people import Live, Person, open_room
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess

_EARLIER_LINES = 50
_QUIET_SECONDS = 0.1


async def chat(plan):
    """The room has all the members and all the chat that it keeps, and a ten-seat game is set."""
    members = int(ServerSettings.max_room_members)
    with ExitStack() as stack:
        folder = stack.enter_context(sides.scratch_folder())
        server = stack.enter_context(ServerProcess(folder, **ROOMY))
        people = [Person(server, f"Player {number}") for number in range(members)]
        room, _ = open_room(*people, game="lastcard")
        path = f"/rooms/{room['room_id']}/chat"
        for number in range(_EARLIER_LINES):
            people[number % members].post(path, {"text": "Good game, shall we play another?"})
        watchers = [_watching(stack, person, room) for person in people]
        _heard(watchers)
        people[0].post(path, {"text": "gg"})
        heard = _heard(watchers)
    assert all('"gg"' in text for text in heard)
    figures = {"chat_bytes": max(len(text.encode()) for text in heard)}
    print(f"  {figures}")
    return figures


def _watching(stack, person, room):
    # Each arrival is pushed to those who came before, and nobody reads that yet.
    address = person.server.url.replace("http", "ws") + "/live"
    watcher = Live(stack.enter_context(connect(address, proxy=None, max_queue=None)), [])
    watcher.send("hello", token=person.token, chat_lines=True)
    watcher.send("watch_room", room_id=room["room_id"])
    watcher.until("room")
    return watcher


def _heard(watchers):
    """All that each is sent until the server falls silent."""
    heard = []
    for watcher in watchers:
        frames = []
        with suppress(TimeoutError):
            while True:
                frames.append(watcher.socket.recv(timeout=_QUIET_SECONDS))
        heard.append("".join(frames))
    return heard
