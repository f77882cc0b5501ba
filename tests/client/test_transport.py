import gzip
import itertools
import socket
import threading
import time

import pytest

from launcher.client.address import parse_address
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest, ask_once
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.protocol.users import User
from tests.support.clients import refused
from tests.support.scripted_server import Reply, ScriptedServer

ANN = {"user_id": "1", "display_name": "Ann"}
SIGNED = {"Authorization": "Bearer secret"}


def ask(url, **options):
    return ask_once(parse_address(url), User, HttpRequest("GET", "/me", headers=SIGNED, **options))


@pytest.mark.parametrize(
    ("reply", "reason", "message"),
    [
        (Reply(b"<html>Welcome to the hotel</html>"), "bad_answer", "like a Cavoke server"),
        (Reply({"user_id": 5}), "bad_answer", "like a Cavoke server"),
        (Reply(b"[" * 100_000), "bad_answer", "like a Cavoke server"),
        (Reply(b"", 302, {"Location": "/me"}), "bad_answer", "like a Cavoke server"),
        (Reply(b"", 302, {"Location": "http://["}), "bad_answer", "like a Cavoke server"),
        (Reply(b"{", headers={"Content-Length": 50}), "unreachable", "connection broke"),
        (None, "unreachable", "connection broke"),
        (Reply(b"<html>Bad gateway</html>", 502), "unreachable", "not answering"),
        (Reply(b"\xff", 500), "", "HTTP 500"),
        (Reply({"message": "It is\x1b full.", "reason": "full"}, 400), "full", "^It is  full.$"),
    ],
)
def test_rubbish_becomes_a_clear_error(reply, reason, message):
    with ScriptedServer(lambda request: reply) as server, refused(reason, message):
        ask(server.url)


@pytest.mark.parametrize(
    "reply",
    [
        Reply(itertools.repeat(b" " * 1000, 10_000)),
        Reply(gzip.compress(b" " * 10**7), headers={"Content-Encoding": "gzip"}),
    ],
)
def test_replies_are_bounded(reply):
    with ScriptedServer(lambda request: reply) as server, refused("bad_answer", "too large"):
        ask(server.url, max_bytes=2**20)


OK = b"HTTP/1.1 200 OK\r\n"
# What comes first, and what is then sent again and again.
ENDLESS = {
    "status line": (b"HTTP/1.1 200 ", b"O"),
    "header": (OK + b"X: ", b"x"),
    "continues": (b"", b"HTTP/1.1 100 Continue\r\n\r\n"),
    "body": (OK + b"\r\n", b" "),
    "brisk body": (OK + b"\r\n", b" " * 1000),
    "chunk size": (OK + b"Transfer-Encoding: chunked\r\n\r\n1;", b"x"),
    "empty gzip": (OK + b"Content-Encoding: gzip\r\n\r\n", gzip.compress(b"")),
}


def dripping(start, drop, ran_dry):
    yield start
    for _ in range(500):
        time.sleep(0.02)
        yield drop
    ran_dry.set()


@pytest.mark.parametrize(("start", "drop"), ENDLESS.values(), ids=ENDLESS)
def test_a_dripping_reply_times_out(start, drop):
    ran_dry = threading.Event()
    with ScriptedServer(lambda _: dripping(start, drop, ran_dry)) as server:
        with refused(match="in time"):
            ask(server.url, timeout_seconds=0.2)
        assert not ran_dry.is_set()


def test_a_request_can_be_cancelled_before_its_headers_come():
    cancel, ran_dry = threading.Event(), threading.Event()
    with ScriptedServer(lambda _: cancel.set() or dripping(OK, b"x", ran_dry)) as server:
        with refused("cancelled"):
            ask(server.url, cancel=cancel)
        assert not ran_dry.is_set()


@pytest.mark.parametrize(
    ("status", "retry_after", "tries", "wait"),
    [
        (503, "0", 3, 0),
        (429, "Thu, 01 Jan 2015 00:00:00 GMT", 3, 0),
        (429, "60", 1, 60),
        (503, "9" * 30, 1, 300),
        (503, "soon", 1, None),
        (500, "0", 1, None),
    ],
)
def test_only_a_short_retry_after_is_waited_out(status, retry_after, tries, wait):
    with ScriptedServer(lambda _: Reply(b"", status, {"Retry-After": retry_after})) as server:
        with pytest.raises(ClientError) as caught:
            ask_once(parse_address(server.url), User, HttpRequest("POST", "/me", body=b"zip"))
        assert [request.body for request in server.requests] == [b"zip"] * tries
        assert caught.value.retry_after == wait


def test_a_port_with_no_server_says_so():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with refused("unreachable", "no server is running there"):
            ask(f"http://127.0.0.1:{unused.getsockname()[1]}")


def test_a_web_server_is_not_taken_for_an_original():
    with ScriptedServer(lambda request: Reply(b"Not here", 404)) as server, refused("bad_answer"):
        Connection.open(server.url, Profile())
