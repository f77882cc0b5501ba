"""A room's chat: each line once for clients that ask for that, and the whole room for the rest."""

import json
from contextlib import closing, contextmanager

from websockets.sync.client import connect

from launcher.protocol.live import RoomPush
from launcher.protocol.rooms import CHAT_LINES_KEPT
from tests.server.people import Live, Person, open_room, start_game
from tests.support.clients import Heard, connect_as
from tests.support.cuttable_proxy import CuttableProxy


def say(person, room, text):
    person.post(f"/rooms/{room['room_id']}/chat", {"text": text})


@contextmanager
def watching(person, room, hello='{"type":"hello","token":"%s"}'):
    """By default with the very frames that the first release sends."""
    with connect(person.server.url.replace("http", "ws") + "/live", proxy=None) as socket:
        socket.send(hello % person.token)
        socket.send('{"type":"watch_room","room_id":"%s"}' % room["room_id"])  # noqa: UP031
        yield Live(socket, [])


def texts(push):
    return [line["text"] for line in push["room"]["chat"]]


def test_a_line_is_small_for_those_who_ask_and_comes_in_the_room_for_the_rest(trio):
    ann, ben, cy = trio
    room, session_id = start_game(ann, ben)
    cy.join(room)
    say(ann, room, "Hello")
    asking = '{"type":"hello","token":"%s","chat_lines":true}'
    with watching(cy, room) as older, watching(ben, room, asking) as newer:
        assert texts(older.until("room")) == texts(newer.until("room")) == ["Hello"]
        newer.send("watch_session", session_id=session_id)
        newer.until("update")
        say(ann, room, "One")
        older.until("room", lambda push: texts(push) == ["Hello", "One"])
        newer.until("chat")
        mark = len(newer.heard)
        say(ann, room, "gg")
        line = newer.until("chat")
        assert (line["number"], line["user_id"], line["text"]) == (3, ann.id, "gg")
        assert len(newer.heard[-1].encode()) <= 300
        # Another process may still be telling who has come, but no push repeats a line.
        assert not any("Hello" in frame or "One" in frame for frame in newer.heard[mark:])

        ann.post(f"/rooms/{room['room_id']}/set_locked", locked=True)
        push = newer.until("room", lambda push: push["room"]["locked"])
        assert (push["chat_after"], texts(push)) == (3, [])
        push = older.until("room", lambda push: push["room"]["locked"])
        assert texts(push) == ["Hello", "One", "gg"]
        assert {json.loads(frame)["type"] for frame in older.heard} == {"welcome", "room"}

        newer.send("watch_room", room_id=room["room_id"])
        assert texts(newer.until("room", lambda push: "chat_after" not in push))[0] == "Hello"


def test_a_line_sends_nothing_else_to_those_at_the_table(sqlite_server):
    ann, ben = Person(sqlite_server), Person(sqlite_server)
    room, session_id = start_game(ann, ben)
    with watching(ann, room, '{"type":"hello","token":"%s","chat_lines":true}') as live:
        live.until("room")
        live.send("watch_session", session_id=session_id)
        live.until("update")
        mark = len(live.heard)
        say(ben, room, "gg")
        live.send("move", session_id=session_id, move="refused", move_id="1")
        live.until("move_answer")
    assert [json.loads(each)["type"] for each in live.heard[mark:]] == ["chat", "move_answer"]


def test_our_client_has_the_servers_chat_through_renames_departures_and_cuts(doors, trio):
    ann, ben, _ = trio
    room, _ = open_room(ann, ben)
    with CuttableProxy(doors[1].port) as proxy, closing(connect_as("Dee", proxy.url)) as dee:
        dee.api.join_room(room["invite_code"])
        heard = Heard(dee)
        dee.feed.watch_room(room["room_id"])

        def agrees():
            chat = dee.api.get_room(room["room_id"]).chat
            return heard.wait(RoomPush, lambda push: push.room.chat == chat).room.chat

        agrees()
        for number in range(CHAT_LINES_KEPT + 2):
            say(trio[number % 2], room, f"Line {number}")
        assert len(agrees()) == CHAT_LINES_KEPT
        ben.post("/profile/change_name", new_name="Benjamin")
        heard.wait(RoomPush, lambda push: push.room.chat[-1].user.display_name == "Benjamin")
        ben.post(f"/rooms/{room['room_id']}/leave")
        ben.post("/profile/change_name", new_name="Gone")
        ann.post(f"/rooms/{room['room_id']}/set_ready", ready=True)
        heard.wait(RoomPush, lambda push: push.room.chat[-1].user.display_name == "Gone")
        proxy.cut()
        heard.link(connected=False)
        say(ann, room, "While away")
        proxy.restore()
        say(ann, room, "On the way back")
        assert [line.text for line in agrees()[-2:]] == ["While away", "On the way back"]

    for push in heard.all(RoomPush):
        numbers = [line.number for line in push.room.chat]
        assert not numbers or numbers == [*range(numbers[0], numbers[-1] + 1)]
