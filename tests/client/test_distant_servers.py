"""Servers beyond the local network, reached through a proxy on loopback."""

import os
import ssl

import pytest
import trustme

from launcher.client.address import parse_address
from launcher.client.api.feed import LinkChanged
from launcher.client.http.session import proxy_for, tls_context
from tests.client.test_trust import certified
from tests.support.clients import Heard, refused
from tests.support.ports import reserved_port
from tests.support.scripted_socket import ScriptedSocket
from tests.support.socks_proxy import SocksProxy


@pytest.fixture(autouse=True)
def no_other_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def socks(server, monkeypatch):
    with SocksProxy({8080: server.port}) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5h://{proxy.address}")
        yield proxy


@pytest.mark.parametrize(
    ("name", "scheme"),
    [("all_proxy", "socks5h://"), ("ALL_PROXY", "socks://"), ("socks_proxy", "")],
)
def test_socks_carries_http_and_the_websocket(socks, connect, monkeypatch, name, scheme):
    monkeypatch.delenv("all_proxy")
    monkeypatch.setenv(name, scheme + socks.address)
    heard = Heard(connect("http://games.invalid:8080"))
    assert not heard.wait(LinkChanged, lambda link: link.connected).polling
    assert set(socks.asked) == {"games.invalid"}


def test_a_socks_entry_does_not_displace_the_https_proxy(monkeypatch):
    monkeypatch.setenv("socks_proxy", "127.0.0.1:1")
    monkeypatch.setenv("https_proxy", "127.0.0.1:2")
    assert proxy_for(parse_address("games.invalid")) == "http://127.0.0.1:2"


def test_a_socks_proxy_that_is_down_is_named(connect, monkeypatch):
    monkeypatch.setenv("all_proxy", f"socks5h://127.0.0.1:{reserved_port()}")
    with refused("unreachable", "SOCKS proxy"):
        connect("https://games.invalid")


def test_plain_http_must_be_typed(socks, connect):
    with refused("untrusted", "type http://games.invalid:8080"):
        connect("games.invalid")


def test_a_failed_certificate_is_final(socks, connect):
    tls = certified("games.invalid", trustme.CA())
    with ScriptedSocket(lambda socket: None, tls=tls) as impostor:
        socks.ports[443] = parse_address(impostor.url).port
        with refused("untrusted", "not signed by an authority"):
            connect("games.invalid")


def test_an_authority_that_browsers_accept_is_not_held_to_stricter_rules():
    assert not tls_context().verify_flags & ssl.VERIFY_X509_STRICT
