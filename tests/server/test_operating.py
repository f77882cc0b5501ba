"""TLS, the log, metrics and the graceful stop, on one server process."""

import json
import logging
import socket
import ssl
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
import requests

from launcher.server.model.errors import CannotStart
from launcher.server.run import logs
from launcher.server.run.read_settings import read_settings
from launcher.server.web.transport.connections import SPARE
from launcher.server.web.transport.ports import tls_context
from tests.support.clients import connect_as, watching
from tests.support.interrupting import ask_to_stop
from tests.support.metrics import scrape, values
from tests.support.programs import write_certificates
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

METRICS_TOKEN = "only-for-prometheus"


class TlsServer(ServerProcess):
    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    def call(self, method, path, token="", **options):
        headers = {"Authorization": f"Bearer {token}", **options.pop("headers", {})}
        url = self.url + path
        return requests.request(method, url, headers=headers, verify=self.authority, **options)

    def scrape(self):
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        return scrape(self.url, headers=headers, verify=self.authority)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    config = folder / "cavoke.toml"
    config.write_text(
        'tls_cert = "fullchain.pem"\ntls_key = "privkey.pem"\ntrusted_proxies = []\n'
        "log_requests = true\nmax_connections_per_address = 10\nclient_timeout_seconds = 5"
    )
    arguments = ["--config", str(config), "--log-format", "json", "--verbose"]
    settings = {"metrics_token": METRICS_TOKEN, "unlimited_addresses": "none"}
    process = TlsServer(folder, arguments=arguments, **settings)
    process.authority = write_certificates(folder)
    with process:
        yield process
    assert "Traceback" not in process.log


def logged(server):
    return [json.loads(line) for line in server.log.splitlines()]


def test_the_log_is_json_and_holds_no_secret(server):
    token = server.call("POST", "/auth/guest").json()["token"]
    code = server.call("POST", "/rooms/create?display_name=Ours", token).json()["invite_code"]
    assert server.call(
        "POST", "/auth/register", token, json={"name": "ann", "password": "correct horse"}
    ).ok
    for path in (
        f"/invites/{code}",
        f"/rooms/get_info_by_invite_code?invite_code={code}",
        f"/{token}",
    ):
        server.call("GET", path, token)
    server.scrape()
    wait_for(lambda: '"route": "metrics"' in server.log)
    [line] = [line for line in logged(server) if line.get("route") == "get_invite"]
    assert (line["level"], line["status"], line["address"]) == ("info", 200, "127.0.0.1")
    for secret in (token, code, "correct horse", METRICS_TOKEN):
        assert secret not in server.log


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_secrets_that_an_error_quotes_are_hidden(log_format, monkeypatch, capsys):
    monkeypatch.setattr(logging, "root", logging.RootLogger(logging.INFO))
    monkeypatch.setattr(logging, "captureWarnings", lambda _: None)
    logs.start_logging(
        read_settings(database="postgresql://a:SECRET%40x@db", log_format=log_format)
    )
    quoted = [
        "password SECRET@x refused",
        "postgresql://other:SECRET@db",
        "GET /rooms/join?invite_code=SECRET&sit=1",
        "Authorization: Bearer SECRET_0123456789",
        "[parameters: ('SECRET',)]",
        "DETAIL:  Key (invite_code)=(SECRET) already exists.",
        "\x1b[2J",
    ]
    logging.root.error("%(quote)s", {"quote": quoted[1]}, exc_info=ValueError("\n".join(quoted)))
    written = capsys.readouterr().err
    assert "SECRET" not in written and "\x1b" not in written and "sit=1" in written


def test_a_stranger_cannot_claim_another_address(server):
    server.call("GET", "/health", headers={"X-Forwarded-For": "192.0.2.9"})
    wait_for(lambda: '"route": "health"' in server.log)
    assert "192.0.2.9" not in server.log


def test_metrics_need_their_token_once_one_is_set(server):
    assert server.call("GET", "/metrics").status_code == 401
    assert server.call("GET", "/metrics", "wrong").status_code == 401
    assert values(server.scrape(), "cavoke_http_requests_total", route="metrics", status="401") == [
        2
    ]


def test_connections_that_never_begin_tls_are_counted_and_closed(server):
    with ExitStack() as stack:
        silent = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            for _ in range(10 + SPARE + 1)
        ]
        assert all(connection.recv(1) == b"" for connection in silent)
    assert "max_connections_per_address" in [line.get("limit") for line in logged(server)]
    wait_for(lambda: server.call("GET", "/ready").ok)


def test_a_stop_answers_what_is_under_way_and_players_come_back(server, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", server.authority)
    with closing(connect_as("Ann", server.url)) as ann:
        session_id = ann.api.create_session("tictactoe").session_id
        token = server.call("POST", "/auth/guest").json()["token"]
        for step in ("join", "start"):
            assert server.call("POST", f"/sessions/{session_id}/{step}", token).ok
        heard = watching(ann, session_id)
        assert not heard.play(session_id, "X9").accepted
        assert heard.play(session_id, "X4").accepted
        samples = server.scrape()
        for name in ("moves_total", "refused_moves_total", "players_online", "games_in_progress"):
            assert values(samples, f"cavoke_{name}") == [1], name

        plain = socket.create_connection(("127.0.0.1", server.port), 30)
        context = ssl.create_default_context(cafile=server.authority)
        with context.wrap_socket(plain, server_hostname="127.0.0.1") as under_way:
            under_way.sendall(
                f"POST /play/{session_id}/send_move HTTP/1.1\r\nAuthorization: Bearer {token}\r\n"
                "Expect: 100-continue\r\nContent-Length: 13\r\n\r\n".encode()
            )
            assert b"100 Continue" in under_way.recv(100)
            ask_to_stop(server.process)
            heard.link(connected=False)
            under_way.sendall(b'{"move":"O0"}')
            assert b'"accepted":true' in under_way.makefile("rb").read()
        assert server.process.wait(30) == 0 and logged(server)[-1]["message"] == "Stopped."

        server.start()
        heard.board("O   X    ")
        assert heard.play(session_id, "X8").accepted


def test_a_wrong_certificate_is_explained(server, tmp_path):
    write_certificates(tmp_path)
    options = read_settings(server.folder / "cavoke.toml")
    for change, words in [
        ({"tls_key": tmp_path / "privkey.pem"}, "is not the key of"),
        ({"tls_key": tmp_path / "missing"}, "Cannot read .*missing"),
        ({"tls_key": None}, "both in PEM form"),
        ({"tls_cert": None}, "tls_cert is not"),
    ]:
        with pytest.raises(CannotStart, match=words):
            tls_context(replace(options, **change))
