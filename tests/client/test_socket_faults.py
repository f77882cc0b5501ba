"""The live link against a server that misbehaves on its WebSocket."""

import json
import time
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.client.address import Endpoint, parse_address
from launcher.client.api import socket_link
from launcher.client.api.feed import LinkChanged
from launcher.client.errors import ClientError
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.client.storage.tokens import Issuer, Login
from launcher.protocol import live
from tests.support.clients import Heard
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.scripted_socket import ScriptedSocket
from tests.support.waiting import wait_for

GONE = {"type": "gone", "id": "r", "reason": "", "message": "Bye"}


@pytest.fixture
def hear():
    """`hear(script)` gives a scripted server and what a client hears from it."""

    def hear(script, **options):
        server = stack.enter_context(ScriptedSocket(script, **options))
        profile = Profile()
        login = Login(token="secret", name_sent=profile.display_name)
        profile.tokens.save(Issuer(server.url, "1"), login, use_keyring=False)
        connection = Connection(Endpoint(parse_address(server.url)), profile)
        stack.callback(connection.close)
        return server, Heard(connection)

    with ExitStack() as stack:
        yield hear


def first_loss(heard):
    return wait_for(lambda: [link for link in heard.all(LinkChanged) if not link.connected])[0]


def test_a_newer_kind_is_skipped_and_rubbish_ends_the_link(hear):
    def script(socket):
        for frame in ('{"type": "confetti"}', json.dumps(GONE), b"\xff<html>"):
            socket.send(frame)
        socket.recv()

    _, heard = hear(script)
    assert "like a Cavoke server" in first_loss(heard).message
    assert heard.events[1] == live.Gone(**GONE)


def test_a_message_without_end_is_cut_off(hear, monkeypatch):
    monkeypatch.setattr(socket_link, "MAX_REPLY_BYTES", 10_000)
    _, heard = hear(lambda socket: socket.send([" " * 999] * 99 + [json.dumps(GONE)]))
    first_loss(heard)
    assert heard.all(live.Gone) == []


def test_a_flood_is_let_in_no_faster_than_a_window_can_take(hear, monkeypatch):
    monkeypatch.setattr(socket_link, "MESSAGES_PER_SECOND", 50)
    started = time.monotonic()
    _, heard = hear(lambda socket: [socket.send(json.dumps(GONE)) for _ in range(2000)])
    wait_for(lambda: len(heard.events) > 120)
    assert len(heard.events) <= 105 + 50 * (time.monotonic() - started)


@pytest.mark.parametrize("fault", ["silence", "restart"])
def test_an_unanswered_move_is_sent_again_as_it_was(hear, monkeypatch, fault):
    monkeypatch.setattr(socket_link, "ANSWER_SECONDS", 0.3 if fault == "silence" else 60)
    moves = []

    def script(socket):
        moves.append(move := json.loads(socket.recv()))
        if len(moves) > 1:
            socket.send(json.dumps(move | {"type": "move_answer", "accepted": True}))
        elif fault == "restart":
            socket.close(1012)
        socket.recv()

    _, heard = hear(script)
    assert heard.play("s", "X4").accepted
    assert moves[0] == moves[1]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_left_alone_for_as_long_as_it_asks(hear, status):
    started = time.monotonic()
    _, heard = hear(lambda socket: socket.recv(), refusals=[(status, {"Retry-After": "1"})])
    assert not heard.link(connected=True).polling
    assert time.monotonic() - started >= 1


def test_a_server_that_turns_the_greeting_down_is_quoted_and_not_polled(hear):
    def script(socket):
        socket.recv()
        socket.send(live.encode(live.Problem(reason="unavailable", message="Full\x1b.")))

    _, heard = hear(script, greets=False)
    assert heard.wait(LinkChanged) == LinkChanged(connected=False, message="Full .")


def test_a_redirect_is_not_followed(hear):
    with ScriptedServer(lambda _: Reply()) as other:
        moved = (307, {"Location": other.url.replace("http", "ws") + "/live"})
        _, heard = hear(lambda socket: None, refusals=[moved] * 9)
        assert heard.link(connected=True).polling
        assert other.requests == []


KINDS = live.ServerMessage.__args__
NAMES = st.sampled_from(sorted({name for kind in KINDS for name in kind.model_fields}))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=5,
)
LOOKALIKES = st.builds(
    lambda kind, fields: json.dumps(GONE | {"session_id": "s", "version": 1} | fields | kind),
    st.sampled_from([{"type": kind.model_fields["type"].default} for kind in KINDS] + [{}]),
    st.dictionaries(NAMES, VALUES, max_size=3),
)


@given(LOOKALIKES | VALUES.map(json.dumps) | st.binary() | st.text())
def test_any_frame_is_a_message_or_is_skipped_or_refused(frame):
    with suppress(ClientError):
        if (message := socket_link.decode(frame, "there")) is not None:
            assert message.type == json.loads(frame)["type"]
            assert socket_link.decode(live.encode(message), "there").type == message.type
