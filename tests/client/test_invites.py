import textwrap
from dataclasses import replace

import pytest

from launcher.client.address import HostAddress, parse_address
from launcher.client.errors import ClientError
from launcher.client.invites.codes import Invite, parse_invite
from launcher.protocol.relays import PUBLIC_RELAYS
from tests.support.clients import refused


@pytest.mark.parametrize(
    "typed",
    [
        "012345",
        " 012 345\n",
        "01-23-45",
        "012–345",
        "０１２　３４５",
        "٠١٢٣٤٥",
        "\u200e012\u00a0345",
        "Join me at 8! The code is 012 345.",
        "code:012345",
    ],
)
def test_codes_as_people_type_them(typed):
    assert parse_invite(typed) == Invite("012345")


def test_an_original_servers_code_is_hexadecimal():
    assert parse_invite("C0F-FEE").code == "c0ffee"


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "12345",
        "1234567",
        "123 456 789",
        "hello!",
        "111111 or 222222",
        "cavoke://10.0.0.1:80/12",
    ],
)
def test_what_is_no_invite_is_refused(typed):
    with refused("bad_invite"):
        parse_invite(typed)


@pytest.mark.parametrize(
    ("urls", "link"),
    [
        (["http://192.168.1.5:4000"], "cavoke://192.168.1.5:4000/012345"),
        (["https://games.example/abcdef/x"], "cavoke://games.example/abcdef/x/012345?tls=1"),
        (["http://[fd00::5]:81"], "cavoke://[fd00::5]:81/012345"),
        (
            ["http://10.0.0.2:81", "http://10.1.0.2:81", "http://10.2.0.2:81"],
            "cavoke://10.0.0.2:81/012345?also=10.1.0.2&also=10.2.0.2",
        ),
    ],
)
@pytest.mark.parametrize("pasted", ["{}", "Come play: <{}>, now", "({}).", "“{}”\nBye", "{}."])
def test_links_survive_being_pasted(urls, link, pasted):
    invite = Invite("012345", tuple(map(parse_address, urls)))
    assert invite.text == link
    assert parse_invite(pasted.format(link)) == invite


@pytest.mark.parametrize("prefix", ["/cavoke", "/club/abcdef", "/%D0%B8%D0%B3%D1%80%D1%8B"])
def test_a_link_keeps_the_servers_path(prefix):
    invite = Invite("123456", (parse_address(f"https://games.example{prefix}/"),))
    assert invite.text == f"cavoke://games.example{prefix}/123456?tls=1"
    assert parse_invite(f"Come along ({invite.text}).") == invite


KEY, PASS = "k" * 51 + "a", "secretsecret2345"


@pytest.mark.parametrize(
    "typed", ["4821-012345", "4821 012 345", "４８２１–０１２３４５", "Join me: 4821-012345!"]
)
def test_a_code_for_the_internet_has_a_slot(typed):
    assert parse_invite(typed) == Invite("012345", slot=4821)
    assert parse_invite(typed).text == "4821-012345"


@pytest.mark.parametrize("relay", ["", "http://[fd00::1]:3340/", PUBLIC_RELAYS[0]])
@pytest.mark.parametrize("addresses", [(), ("192.168.1.5:43211", "10.8.0.2:43211")])
@pytest.mark.parametrize("room_pass", ["", PASS])
def test_a_hosts_link_is_read_back_and_needs_no_quotes(relay, addresses, room_pass):
    invite = Invite("012345", host=HostAddress(KEY, addresses, relay), room_pass=room_pass)
    assert not set(invite.text) & set("?&%; ")
    for pasted in ("{}", "Come ({}).", "{}/ see you at 8"):
        assert parse_invite(pasted.format(invite.text)) == invite
    assert parse_invite(invite.text.upper()) == invite


def test_a_hosts_link_survives_line_breaks_and_the_loss_of_its_pass():
    invite = Invite("012345", (), HostAddress(KEY, ("10.0.0.2:5",), PUBLIC_RELAYS[1]), PASS)
    assert parse_invite(textwrap.fill(f"Come: {invite.text} now", 40)) == invite
    assert parse_invite(invite.text[:-3]) == replace(invite, room_pass="")
    for damaged in (invite.text[:64], invite.text.replace("10.0.0.2", "den.example")):
        with pytest.raises(ClientError, match=r"cut short|damaged"):
            parse_invite(damaged)
