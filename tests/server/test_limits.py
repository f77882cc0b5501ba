"""Clients that ask for too much, or are too slow. Each test comes from an address of its own."""

import itertools
import json
import socket
import time
from contextlib import ExitStack, suppress

import psutil
import pytest
import requests
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from launcher.server.model.errors import Refused, one_line
from launcher.server.model.settings import ServerSettings
from launcher.server.web import limits
from launcher.server.web.origins import Origin
from launcher.server.web.transport.connections import SPARE
from launcher.system.rate_limit import MOST_REMEMBERED, RateLimit
from tests.server.people import Live
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

LIMITS = {
    # Longer than a busy machine may pause a client that is not meant to be slow.
    "client_timeout_seconds": 5,
    "max_connections": 60,
    "max_connections_per_address": 4,
    "requests_per_second": 3,
    "new_users_per_minute": 2,
    "new_rooms_per_minute": 2,
    "sign_ins_per_minute": 1,
    "uploads_per_hour": 3,
    "chat_lines_per_minute": 2,
    "max_body_bytes": 8000,
    "max_anonymous_upload_bytes": 100_000,
    "unlimited_addresses": "198.51.100.0/24",
}
_numbers = itertools.count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("limited"), auth="open", **LIMITS) as process:
        yield process
    assert "Traceback" not in process.log


class Client:
    """Speaks as a proxy on loopback would for someone at `address`."""

    def __init__(self, server, stack, address=None):
        self.server, self.stack = server, stack
        self.address = address or f"192.0.2.{next(_numbers)}"
        self.headers = {"X-Forwarded-For": self.address}
        self.http = stack.enter_context(requests.Session())
        self.http.trust_env = False
        self.http.headers.update(self.headers)

    def __call__(self, method, path, **options):
        return self.http.request(method, self.server.url + path, timeout=30, **options)

    def sign_up(self):
        token = self("POST", "/auth/guest").json()["token"]
        self.http.headers["Authorization"] = f"Bearer {token}"
        return self

    def head(self, line, *headers):
        lines = [f"{line} HTTP/1.1", "Host: here", f"X-Forwarded-For: {self.address}", *headers]
        return "\r\n".join([*lines, "", ""]).encode()

    def raw(self, first=b""):
        connection = self.stack.enter_context(socket.socket())
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.settimeout(30)
        connection.connect(("127.0.0.1", self.server.port))
        # The server may hang up before it has heard it all.
        with suppress(ConnectionError):
            connection.sendall(first)
        return connection

    def live(self):
        url = self.server.url.replace("http", "ws") + "/live"
        return self.stack.enter_context(connect(url, proxy=None, additional_headers=self.headers))


@pytest.fixture
def client_at(server):
    with ExitStack() as stack:
        yield lambda address=None: Client(server, stack, address)


@pytest.fixture
def client(client_at):
    return client_at()


def all_sent_on(connection):
    received = b""
    with suppress(ConnectionError):
        while chunk := connection.recv(65536):
            received += chunk
    return received


def ports_connected_to(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {each.raddr.port for each in sockets if each.raddr and each.laddr.port == server.port}


def assert_too_fast(response, words):
    assert (response.status_code, response.json()["reason"]) == (429, "too_fast")
    assert words in response.json()["message"] and int(response.headers["Retry-After"]) >= 1


def first_refusal(send, tries=200):
    return next(response for _ in range(tries) if (response := send()).status_code == 429)


def test_new_games_count_against_one_rate_by_request_and_by_message(client):
    path = "/sessions/start_new?game_id=tictactoe&open_seats=1"
    assert client.sign_up()("POST", path).ok
    live = Live(client.live(), [])
    live.send("hello", token=client.http.headers["Authorization"].split()[1])
    for request_id in ("second", "third"):
        live.send("start_new", request_id=request_id, game_id="tictactoe", open_seats=1)
    assert live.until("gone", lambda gone: gone["id"] == "third")["reason"] == "too_fast"
    assert_too_fast(client("POST", path), "Too many new rooms")


def test_a_flood_of_requests_is_refused_until_the_time_named_and_spares_others(client_at, server):
    flooder, other = client_at(), client_at()
    refusal = first_refusal(lambda: flooder("GET", "/health"))
    assert_too_fast(refusal, "Too many requests")
    assert other("GET", "/health").ok
    time.sleep(int(refusal.headers["Retry-After"]))
    assert flooder("GET", "/health").ok
    first_refusal(lambda: flooder("GET", "/health"))
    assert server.log.count("met the limit requests_per_second") == 1


def test_an_unlimited_address_meets_no_rate(client_at):
    load_test = client_at("198.51.100.7")
    assert all(load_test("POST", "/auth/guest").ok for _ in range(4))
    assert all(load_test("GET", "/health").ok for _ in range(50))


@pytest.mark.parametrize(
    ("path", "options", "allowed", "words"),
    [
        ("/auth/guest", {}, 1, "new users"),
        ("/rooms/create?display_name=Ours", {}, 2, "new rooms"),
        ("/sessions/create?game_id=tictactoe", {}, 2, "new rooms"),
        ("/auth/register", {"json": {"name": "", "password": ""}}, 1, "sign-ins"),
        ("/submit_game", {}, 3, "uploads"),
    ],
)
def test_costly_routes_have_rates_of_their_own(client, path, options, allowed, words):
    client.sign_up()
    assert 429 not in [client("POST", path, **options).status_code for _ in range(allowed)]
    assert_too_fast(client("POST", path, **options), words)
    assert client("GET", "/profile/get_me").ok


def test_users_that_open_authentication_makes_count_as_new_users(client):
    assert all(client("GET", f"/profile/get_me?user_id={name}").ok for name in "ababab")
    assert_too_fast(client("GET", "/profile/get_me?user_id=c"), "new users")


def test_chat_is_limited_for_each_user_and_not_for_their_neighbours(client_at):
    ann = client_at().sign_up()
    ben = client_at(ann.address).sign_up()
    room = ann("POST", "/rooms/create?display_name=Ours").json()
    ben("POST", f"/rooms/join?invite_code={room['invite_code']}")
    said = [
        who("POST", f"/rooms/{room['room_id']}/chat", json={"text": "Hi"})
        for who in (ann, ann, ben, ann)
    ]
    assert all(response.ok for response in said[:3])
    assert_too_fast(said[3], "writing too fast")


@pytest.mark.parametrize(
    ("household", "stranger"),
    [
        (["2001:db8:0:100::1", "2001:db8:0:1ff::2", "[2001:db8:0:101::3]:80"], "2001:db8:0:200::1"),
        (["203.0.113.1", "::ffff:203.0.113.1", "203.0.113.1:4711"], "::ffff:203.0.113.2"),
        ([f"10.0.0.{made_up}, 203.0.113.3, 127.0.0.1" for made_up in "123"], "203.0.113.4"),
    ],
    ids=["ipv6", "ipv4", "made-up hops"],
)
def test_one_household_shares_its_limits_however_it_is_written(client_at, household, stranger):
    answers = [client_at(address)("POST", "/auth/guest") for address in (*household, stranger)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]


@pytest.mark.parametrize(
    ("path", "most"), [("/auth/sign_in", "8,000"), ("/submit_game", "100,000")]
)
def test_a_large_body_is_refused_unsent_or_once_it_passes_the_limit(client, path, most):
    form = "multipart/form-data; boundary=x"
    head = client.head(f"POST {path}", "Content-Length: 100001", f"Content-Type: {form}")
    assert client.raw(head).recv(100).startswith(b"HTTP/1.1 413")

    client.address = client.http.headers["X-Forwarded-For"] = f"192.0.2.{next(_numbers)}"
    part = b'--x\r\nContent-Disposition: form-data; name="server_zip"; filename="a"\r\n\r\n'
    unannounced = iter([part, *[b"x" * 50_000] * 40])
    response = client("POST", path, data=unannounced, headers={"Content-Type": form})
    assert response.status_code == 413 and f"at most {most} bytes" in response.json()["message"]


def test_a_form_cannot_fill_memory_with_fields(client):
    fields = {f"field{number}": (None, "x") for number in range(20)}
    assert "Too many fields" in client("POST", "/submit_game", files=fields).json()["message"]


def test_headers_are_bounded_whether_or_not_they_end(client):
    for ending in (b"\r\n\r\n", b""):
        connection = client.raw(b"GET /health HTTP/1.1\r\nX: " + b"x" * 66_000 + ending)
        assert b"at most 65,536 bytes" in all_sent_on(connection)


def test_requests_sent_without_waiting_are_not_queued_without_end(client):
    connection = client.raw(client.head("GET /health") * 20)
    assert all_sent_on(connection).count(b"HTTP/1.1 200") == 2


def test_broken_requests_end_their_connection_and_leave_no_traceback(client_at, server):
    client = client_at("198.51.100.3")
    upgrade = client.head("GET /live", "Connection: Upgrade", "Upgrade: websocket")
    chunked = client.head("POST /auth/sign_in", "Transfer-Encoding: chunked")
    broken = [
        b"\x16\x03\x01\x02\x00",
        client.head("GET /\xe9") + b"?",
        client.head("GET http://here"),
        upgrade,
        client.head("GET /games/list") + upgrade,
        chunked + b"2\r\n{}rubbish",
        chunked + b"0\r\n" + b"Trailer: without end\r\n" * 10_000,
    ]
    for connection in [client.raw(sent) for sent in broken]:
        all_sent_on(connection)
    client.raw(client.head("GET /games/tictactoe/get_client") * 2).close()
    assert client("GET", "/health").ok and "Traceback" not in server.log


def test_nul_in_a_url_is_refused_by_name(client):
    for path, name in (("/invites/1%002", "invite_code"), ("/games/list?a=%00", "a")):
        assert client("GET", path).json()["message"].startswith(f"{name}: This cannot hold a NUL")


def test_one_address_has_only_so_many_connections_of_either_kind(client_at, server):
    client = client_at()
    held = [client.raw(client.head("GET /health")) for _ in range(2)]
    assert all(connection.recv(100).startswith(b"HTTP/1.1 200") for connection in held)
    sockets = [client.live(), client.live()]
    assert_too_fast(client("GET", "/health"), "Too many connections")
    with pytest.raises(InvalidStatus) as refusal:
        client.live()
    assert refusal.value.response.status_code == 429
    assert client_at()("GET", "/health").ok
    sockets[0].close()
    wait_for(lambda: client("GET", "/health").ok)


def test_a_full_server_says_so_and_holds_no_more_than_its_spare(client_at, server):
    crowd = client_at("198.51.100.1")
    wait_for(lambda: not ports_connected_to(server))
    for _ in range(60):
        assert crowd.raw(crowd.head("GET /health")).recv(100).startswith(b"HTTP/1.1 200")
    response = crowd("GET", "/health")
    assert (response.status_code, response.headers["Retry-After"]) == (503, "10")
    for _ in range(SPARE):
        crowd.raw()
    assert all_sent_on(crowd.raw(crowd.head("GET /health"))) == b""


def large_download(client, server):
    """The path of more than the system buffers for a connection."""
    client_hash = "ab" * 32
    known = client("GET", "/games/tictactoe/get_config").json()["client_hash"]
    [path] = (server.folder / "data" / "packages").rglob(f"{known}*")
    path.with_name(path.name.replace(known, client_hash)).write_bytes(bytes(20 * 2**20))
    return f"/clients/{client_hash}"


def test_slow_clients_are_cut_off_and_hold_up_nobody_but_a_steady_one_stays(client_at, server):
    def raw(*head):
        client = client_at()
        return client.raw(client.head(*head) if head else b"")

    wait_for(lambda: not ports_connected_to(server))
    player = client_at("198.51.100.2")
    live = player.live()
    live.send(json.dumps({"type": "hello", "token": player("POST", "/auth/guest").json()["token"]}))
    assert "welcome" in live.recv(30)
    download = large_download(player, server)

    def steadily_until_the_slow_are_gone():
        yield b"game_id=slow&display_name=Slow&padding="
        silent, headers, blank_lines = raw(), raw(), raw("GET /health")
        headers.sendall(b"GET /health HTTP/1.1\r\nX: ")
        body = raw("POST /auth/sign_in", "Content-Length: 8000")
        refused_body = raw("POST /auth/sign_in", "Content-Length: 100000000000")
        never_reads = raw(f"GET {download}")
        # Connections are accepted in order, so after this the server has had them all.
        assert never_reads.recv(100).startswith(b"HTTP/1.1 200")
        drips = {headers: b"x", blank_lines: b"\r\n", body: b" ", refused_body: b" " * 1000}
        slow = {connection.getsockname()[1] for connection in (silent, never_reads, *drips)}
        for _ in range(100):
            yield b"x" * 600
            if not slow & ports_connected_to(server):
                return
            for connection, drip in drips.items():
                with suppress(OSError):
                    connection.sendall(drip)
            assert player("GET", "/health").ok
            time.sleep(0.2)
        pytest.fail("A slow client is still connected.")

    form = {"Content-Type": "application/x-www-form-urlencoded"}
    upload = steadily_until_the_slow_are_gone()
    response = client_at()("POST", "/submit_game", data=upload, headers=form)
    assert response.json()["message"] == "package_type is missing."
    assert live.ping().wait(30)


def test_a_rate_remembers_only_so_many_and_a_persistent_client_is_among_them():
    rate = RateLimit(1 / 3600, burst=1)
    assert rate.take("persistent")
    for number in range(MOST_REMEMBERED + 10):
        assert rate.take(number) and not rate.take("persistent")
    assert rate.take(0)


def test_a_rate_of_zero_turns_the_thing_off():
    with pytest.raises(Refused, match="does not allow") as refusal:
        limits.Limits(ServerSettings(uploads_per_hour=0)).take(
            "uploads_per_hour", Origin("::1", "::1")
        )
    assert refusal.value.retry_after is None


def test_a_huge_name_is_refused_before_it_is_cleaned():
    assert one_line(" " * 1000 + "Ann\u202e", "A name") == "Ann"
    with pytest.raises(Refused, match="at most 40"):
        one_line("Ann" + "\u202e" * 1000, "A name")
