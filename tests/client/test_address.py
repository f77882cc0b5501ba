from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.client.address import parse_address, possible_addresses
from launcher.client.errors import ClientError
from tests.support.clients import refused


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" localhost:8080/ \n", "http://localhost:8080"),
        ("192.168.1.5", "http://192.168.1.5:8080"),
        ("１９２.168.1.5：９０００", "http://192.168.1.5:9000"),
        ("HTTP://Games.Example:80/", "http://games.example"),
        ("games.example", "https://games.example"),
        ("https://games.example/Our/cavoke/?x=1#top", "https://games.example/Our/cavoke"),
        ("<http://games.example:81>", "http://games.example:81"),
        ("::1", "http://[::1]:8080"),
        ("[fd00:0::5]:81/", "http://[fd00::5]:81"),
        ("http://0.0.0.0:8080", "http://127.0.0.1:8080"),
        ("bücher.example:443", "https://xn--bcher-kva.example"),
    ],
)
def test_addresses_as_people_type_them(typed, url):
    assert parse_address(typed).url == url


def test_https_is_tried_first_for_a_distant_host_and_alone_when_typed():
    assert [each.url for each in possible_addresses("games.example")] == [
        "https://games.example",
        "http://games.example:8080",
        "http://games.example",
    ]
    assert len(possible_addresses("https://games.example")) == 1


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("  ", "Type the server's address"),
        ("ftp://games.example", "http://"),
        ("my server", "space"),
        ("games.example:99999", "port"),
        ("games.example:http", "port"),
        ("http://", "host name"),
        ("[::1", "host name"),
        ("123456", "four numbers"),
        ("ann:secret@games.example", "^(?!.*secret).*password"),
    ],
)
def test_a_bad_address_says_what_is_wrong(typed, why):
    with refused("bad_address", why):
        parse_address(typed)


@pytest.mark.parametrize(
    ("typed", "exposed"),
    [
        ("http://192.168.1.5", True),
        ("http://127.0.0.1.example", True),
        ("https://games.example", False),
        ("http://localhost", False),
        ("http://[::1]", False),
    ],
)
def test_knows_when_a_password_would_travel_in_the_clear(typed, exposed):
    assert parse_address(typed).exposes_passwords is exposed


@given(st.text() | st.text("ab1.:/[]@%-"))
def test_any_text_is_refused_or_gives_a_stable_address(typed):
    address = None
    with suppress(ClientError):
        address = parse_address(typed)
    assert address is None or parse_address(address.url) == address


@pytest.mark.parametrize(
    ("typed", "needed"),
    [
        ("http://games.example", True),
        ("https://games.example", False),
        ("http://192.168.1.5:8080", False),
        ("http://den.local", False),
        ("http://localhost:8080", False),
    ],
)
def test_only_plain_http_beyond_this_network_needs_consent(typed, needed):
    assert parse_address(typed).needs_consent is needed
