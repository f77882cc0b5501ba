import gzip
import itertools
import socket
import time

import pytest

from launcher.client.address import parse_address
from launcher.client.connection import Connection
from launcher.client.profile import Profile
from launcher.client.transport import Call, ask_once
from launcher.protocol.users import User
from tests.support.clients import refused
from tests.support.scripted_server import Reply, ScriptedServer

ANN = {"user_id": "1", "display_name": "Ann"}
SIGNED = {"Authorization": "Bearer secret"}


def ask(url, **options):
    return ask_once(parse_address(url), User, Call("GET", "/me", headers=SIGNED, **options))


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


def test_a_dripping_reply_times_out():
    drops = (time.sleep(0.05) or b" " for _ in range(200))
    with ScriptedServer(lambda request: Reply(drops)) as server, refused(match="in time"):
        ask(server.url, timeout_seconds=0.3)


def test_a_port_with_no_server_says_so():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with refused("unreachable", "no server is running there"):
            ask(f"http://127.0.0.1:{unused.getsockname()[1]}")


def test_a_token_follows_a_redirect_only_within_its_server():
    with ScriptedServer(lambda request: Reply(ANN)) as other:
        targets = {"/here/me": "/moved", "/away/me": f"{other.url}/me"}

        def answer(request):
            target = targets.get(request.path)
            return Reply(b"", 307, {"Location": target}) if target else Reply(ANN)

        with ScriptedServer(answer) as server:
            assert ask(f"{server.url}/here/").display_name == "Ann"
            assert server.requests[-1].headers["Authorization"] == "Bearer secret"
            with refused(match=f"redirects to {other.url}"):
                ask(f"{server.url}/away")
        assert other.requests == []


def test_loopback_skips_the_proxy_and_a_distant_server_uses_it(monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login ann password other\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with ScriptedServer(lambda _: Reply(ANN)) as proxy, ScriptedServer(proxy.answer) as server:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "none.invalid")
        ask(server.url)
        assert proxy.requests == []
        ask("http://games.invalid")
        assert proxy.requests[0].headers["Authorization"] == "Bearer secret"


def test_a_web_server_is_not_taken_for_an_original():
    with ScriptedServer(lambda request: Reply(b"Not here", 404)) as server, refused("bad_answer"):
        Connection.open(server.url, Profile())
