import pytest

from launcher.client.address import parse_address
from launcher.client.invites.codes import Invite, parse_invite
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
