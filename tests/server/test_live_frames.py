"""Whatever comes over the WebSocket is understood, or refused with a reason."""

import json
from socket import create_connection
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from launcher.protocol.live import ClientMessage, decode_client_message, encode
from tests.server.people import Person, start_game

_FIELDS = {
    shape.model_fields["type"].default: [name for name in shape.model_fields if name != "type"]
    for shape in get_args(ClientMessage)
}
# These become the ids of a real game.
_REAL = {"session_id": "<session>", "room_id": "<room>", "id": "<session>", "game_id": "free"}

awkward = st.sampled_from(["", "\0", "a\0b", "\ud800", "%s'\"\\", "x" * 9000, "𝒳" * 64])
texts = awkward | st.text()
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(2**70) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def field(name):
    likely = st.just(_REAL[name]) if name in _REAL else st.integers() if name == "seat" else texts
    return st.integers(0, 9).flatmap(lambda n: likely if n < 7 else texts if n < 9 else values)


def messages_of(kind):
    fields = {name: field(name) for name in _FIELDS[kind]}
    optional = {name: fields.pop(name) for name in ("seat", "move_id") if name in fields}
    return st.fixed_dictionaries({"type": st.just(kind), **fields}, optional=optional)


messages = st.sampled_from([*_FIELDS, "move", "move"]).flatmap(messages_of).map(json.dumps)
cut_short = messages.flatmap(lambda text: st.integers(0, len(text)).map(lambda at: text[:at]))
frames = st.one_of(messages, messages, cut_short, values.map(json.dumps), st.text(), st.binary())


@given(frames)
@example("[" * 100_000)
@example('{"type": "move", "session_id": "", "move": "", "seat": ' + "9" * 5000 + "}")
def test_a_frame_is_a_message_that_survives_encoding_or_else_invalid(frame):
    try:
        message = decode_client_message(frame)
    except ValidationError as error:
        assert error.errors()[0]["msg"]
    else:
        assert decode_client_message(encode(message)) == message


def is_valid(frame):
    try:
        return bool(decode_client_message(frame))
    except ValidationError:
        return False


def move(**fields):
    return json.dumps({"type": "move", "session_id": "<session>", "move": "a", **fields})


def test_no_frames_upset_a_connection_or_its_game(server):
    ann = Person(server)
    room, session_id = start_game(ann, game="free")

    @settings(max_examples=25)
    @given(st.lists(frames, min_size=1, max_size=8))
    @example([move(move="\0", move_id="\0"), move(session_id="\0"), move(seat=2**70)])
    @example([json.dumps({"type": kind, **dict.fromkeys(_FIELDS[kind], "\0")}) for kind in _FIELDS])
    def check(some):
        with ann.live() as live:
            for frame in some:
                if isinstance(frame, str):
                    frame = frame.replace("<session>", session_id)
                    frame = frame.replace("<room>", room["room_id"])
                live.socket.send(frame)
                if not is_valid(frame):
                    assert live.until("problem")["message"]
            live.send("move", session_id=session_id, move="still here", move_id="last")
            assert live.until("move_answer", lambda it: it["move_id"] == "last")["accepted"]

    check()
    assert json.loads(ann.state(session_id)["state"]).count("still here") == 1
    assert "Traceback" not in server.log


@pytest.mark.parametrize("frame", ["", "null", b"\xff", '{"type": "hello", "token": "\\u0000"}'])
def test_a_bad_first_frame_gets_a_reason(sqlite_server, frame):
    with connect(sqlite_server.url.replace("http", "ws") + "/live", proxy=None) as socket:
        socket.send(frame)
        assert [json.loads(answer)["type"] for answer in socket] == ["problem"]


def test_a_refused_client_that_keeps_talking_is_heard_out_and_obeyed_no_more(sqlite_server):
    ann = Person(sqlite_server)
    client = ClientProtocol(parse_uri(sqlite_server.url.replace("http", "ws") + "/live"))
    with create_connection(("127.0.0.1", sqlite_server.port), timeout=30) as line:

        def exchange():
            line.sendall(b"".join(client.data_to_send()))
            client.receive_data(line.recv(10_000))
            return client.events_received()

        client.send_request(client.connect())
        exchange()
        client.send_text(b"nonsense")
        heard = exchange()
        while not client.close_rcvd:
            heard += exchange()
        assert json.loads(heard[0].data)["type"] == "problem"
        # The server still reads, so this resets nothing, and it answers nothing.
        hello = json.dumps({"type": "hello", "token": ann.token}).encode()
        line.sendall(Frame(Opcode.TEXT, hello).serialize(mask=True))
        line.sendall(b"".join(client.data_to_send()))
        assert line.recv(10_000) == b""
