"""Certificates are verified, and a token goes only to the server that issued it."""

import datetime
import select
import ssl
import threading

import pytest
import trustme

from launcher.client.address import Endpoint, parse_address
from launcher.client.api.socket_link import open_socket
from launcher.client.http.probing import describe
from tests.client.test_transport import ANN, ask
from tests.support.clients import refused
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.scripted_socket import ScriptedSocket
from tests.support.waiting import wait_for

CLUB = trustme.CA()


def certified(name="127.0.0.1", authority=CLUB, **dates):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name, **dates).configure_cert(context)
    return context


@pytest.fixture(scope="module")
def club_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("club") / "club.pem"
    CLUB.cert_pem.write_to_path(path)
    return str(path)


@pytest.fixture
def trusting(monkeypatch, club_file):
    monkeypatch.setenv("SSL_CERT_FILE", club_file)


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_a_clubs_authority_serves_for_http_and_the_socket(monkeypatch, club_file, variable):
    monkeypatch.setenv(variable, club_file)
    with ScriptedSocket(lambda socket: socket.send("hi"), tls=certified(), greets=False) as server:
        assert describe(Endpoint(parse_address(server.url))).name == "Scripted"
        with open_socket(parse_address(server.url)) as socket:
            assert socket.recv(10) == "hi"


def test_the_sockets_request_is_written_before_a_session_ticket_is_read(monkeypatch, trusting):
    reading, overlapped = threading.Event(), []
    read, write = ssl.SSLSocket.recv, ssl.SSLSocket.sendall

    def recv(socket, *arguments):
        if not socket.server_side:
            reading.set()
        return read(socket, *arguments)

    def sendall(socket, data):
        if data.startswith(b"GET"):
            wait_for(lambda: reading.is_set() or select.select([socket], [], [], 0)[0], "a ticket")
            overlapped.append(reading.wait(0.2))
        write(socket, data)

    monkeypatch.setattr(ssl.SSLSocket, "recv", recv)
    monkeypatch.setattr(ssl.SSLSocket, "sendall", sendall)
    with (
        ScriptedSocket(lambda socket: socket.send("hi"), tls=certified(), greets=False) as server,
        open_socket(parse_address(server.url)) as socket,
    ):
        assert socket.recv(10) == "hi"
    assert overlapped == [False]


@pytest.mark.parametrize(
    ("certificate", "message"),
    [
        ({"authority": trustme.CA()}, "not signed by an authority.*SSL_CERT_FILE"),
        ({"name": "other.invalid"}, "for another address"),
        ({"not_after": datetime.datetime(2020, 1, 1)}, "has expired"),
    ],
    ids=["stranger's", "misnamed", "expired"],
)
def test_a_bad_certificate_gets_nothing(trusting, connect, certificate, message):
    with ScriptedSocket(lambda socket: None, tls=certified(**certificate)) as server:
        with refused("untrusted", message):
            connect(server.url.removeprefix("https://"))
        with pytest.raises(ssl.SSLCertVerificationError), open_socket(parse_address(server.url)):
            pass
        assert server.paths == []


def test_a_mistyped_file_of_authorities_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    named = refused("untrusted", "SSL_CERT_FILE names .*missing.pem")
    with ScriptedServer(lambda _: Reply(ANN), tls=certified()) as server, named:
        ask(server.url)


def redirecting(location, **options):
    def answer(request):
        moved = Reply(b"", 307, {"Location": location.format(port=server.port)})
        return moved if request.path == "/cavoke/me" else Reply(ANN)

    server = ScriptedServer(answer, **options)
    return server


def test_a_token_follows_a_redirect_within_its_server():
    with redirecting("moved") as server:
        assert ask(f"{server.url}/cavoke/").display_name == "Ann"
        last = server.requests[-1]
        assert (last.path, last.headers["Authorization"]) == ("/cavoke/moved", "Bearer secret")


@pytest.mark.parametrize(
    "location",
    [
        "https://localhost:{port}/cavoke/x",
        "http://127.0.0.1:{port}/cavoke/x",
        "/wiki/me",
        "/cavoke-test/me",
        "../me",
        "/cavoke/%2e%2e/me",
        "/cavoke/..%2fme",
        "https://127.0.0.1:{port}/cavoke/../me",
    ],
)
def test_a_token_follows_no_redirect_out_of_its_server(trusting, location):
    with redirecting(location, tls=certified()) as server:
        with refused("bad_address", "redirects to"):
            ask(f"{server.url}/cavoke")
        assert len(server.requests) == 1


def test_a_redirect_to_another_port_names_the_address_to_add():
    with ScriptedServer(lambda _: Reply(ANN)) as other:
        with redirecting(f"{other.url}/new/me") as server, refused(match=f"to {other.url}/new. If"):
            ask(f"{server.url}/cavoke")
        assert other.requests == []


def test_neither_netrc_nor_a_proxy_takes_the_tokens_place(monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login ann password other\n")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    with ScriptedServer(lambda _: Reply(ANN)) as proxy, ScriptedServer(proxy.answer) as server:
        for variable in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(variable, proxy.url)
        monkeypatch.setenv("no_proxy", "none.invalid")
        ask(server.url)
        assert proxy.requests == []
        ask("http://games.invalid")
        assert proxy.requests.pop().headers["Authorization"] == "Bearer secret"
        with refused("unreachable"):
            ask("https://games.invalid")
        [tunnel] = proxy.requests
        assert (tunnel.method, "secret" in repr(tunnel)) == ("CONNECT", False)
