"""Invite codes and `cavoke://` links, as people type and paste them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from ipaddress import IPv4Address
from urllib.parse import parse_qs, urlencode

from launcher.client.address import Address, HostAddress, parse_address
from launcher.client.errors import ClientError, ClientReason
from launcher.client.invites.relays import Relays, parse_relay
from launcher.protocol.greeting import KEY_PATTERN, PASS_PATTERN

_MAX_ADDRESSES = 6
# Six digits; an original server's codes are hexadecimal.
_CODE = "[0-9a-f]{6}"
_LINK = re.compile(
    rf"cavoke://(?P<server>[^\s?#<>\"']+)/(?P<code>{_CODE})(?![0-9a-z])/?"
    r"(?:\?(?P<query>[0-9a-z=&;:/.%_-]*[0-9a-z]))?",
    re.IGNORECASE,
)
_SLOT = "[1-9][0-9]{3}"
_CODE_IN_A_SENTENCE = re.compile(
    rf"(?<![\w/-])(?<!\d[.: ])(?:({_SLOT})-)?(\d{{3}})[ -]?(\d{{3}})(?![\w/-]|[.: ]\d)"
)


@dataclass(frozen=True)
class Invite:
    """A bare code, a code with a slot, a link to a server or a link to a host."""

    code: str
    # Ways to reach one and the same server.
    addresses: tuple[Address, ...] = ()
    host: HostAddress | None = None
    # With it, a link works however many wrong codes others have tried.
    room_pass: str = ""
    slot: int = 0

    @property
    def is_bare(self) -> bool:
        """Whether it leaves open where the room is."""
        return not (self.addresses or self.host or self.slot)

    @property
    def text(self) -> str:
        if self.host:
            options = [("relay", self.host.relay), *(("at", at) for at in self.host.addresses)]
            return _link(self.host.key, self.code, [*options, ("pass", self.room_pass)])
        if self.addresses:
            first, *others = self.addresses
            options = [("tls", "1")] if first.scheme == "https" else []
            return _link(first.label, self.code, options + [("also", o.host) for o in others])
        return f"{self.slot}-{self.code}" if self.slot else self.code

    def relay(self, relays: Relays) -> str:
        """The one that following this invite would contact, if any."""
        if self.slot:
            return relays.of_slot(self.slot)
        return self.host.relay if self.host else ""


def spaced_code(code: str) -> str:
    """A code as it is shown and read aloud: "123 456"."""
    return f"{code[:3]} {code[3:]}"


def wrong_code(code: str, slot: int = 0) -> ClientError:
    shown = Invite(code, slot=slot).text if slot else spaced_code(code)
    return ClientError(
        f"No room has the code {shown}. Check it with the host.", ClientReason.WRONG_CODE
    )


def parse_invite(text: str) -> Invite:
    plain = "".join(map(_plain, unicodedata.normalize("NFKC", text[:4000])))
    if link := _LINK.search(plain):
        return _from_link(link)
    if "cavoke:" in plain.lower():
        raise ClientError("That invite link is cut short. Copy all of it.", ClientReason.BAD_INVITE)
    if re.fullmatch(_CODE, code := re.sub(r"[\s._#\"'-]", "", plain).lower()):
        return Invite(code)
    if re.fullmatch(f"{_SLOT}[0-9]{{6}}", code):
        return Invite(code[4:], slot=int(code[:4]))
    if len(codes := set(_CODE_IN_A_SENTENCE.findall(plain))) == 1:
        slot, *halves = codes.pop()
        return Invite("".join(halves), slot=int(slot or 0))
    raise ClientError(
        "Type the room's code, which has six characters or, over the internet, ten digits. "
        "Or paste an invite link.",
        ClientReason.BAD_INVITE,
    )


def _link(place: str, code: str, options: list[tuple[str, str]]) -> str:
    query = urlencode([(name, value) for name, value in options if value], safe=":/")
    return f"cavoke://{place}/{code}" + (f"?{query}" if query else "")


def _from_link(link: re.Match[str]) -> Invite:
    options = parse_qs((link["query"] or "").replace("&amp;", "&"))
    code, place = link["code"].lower(), link["server"]
    try:
        if re.fullmatch(KEY_PATTERN, place.lower()):
            return _to_host(code, place.lower(), options)
        scheme = "https" if options.get("tls") == ["1"] else "http"
        first = parse_address(f"{scheme}://{place}")
        others = [replace(first, host=parse_address(host).host) for host in options.get("also", [])]
    except (ClientError, ValueError) as error:
        raise ClientError(
            f"That invite link is damaged. {error}", ClientReason.BAD_INVITE
        ) from error
    return Invite(code, (first, *others)[:_MAX_ADDRESSES])


def _to_host(code: str, key: str, options: dict[str, list[str]]) -> Invite:
    places = (parse_address(f"http://{at}") for at in options.get("at", [])[:_MAX_ADDRESSES])
    addresses = tuple(f"{IPv4Address(place.host)}:{place.port}" for place in places)
    relay = parse_relay(options["relay"][0]) if "relay" in options else ""
    room_pass = options.get("pass", [""])[0].lower()
    # If its end was cut off, the code still serves.
    room_pass = room_pass if re.fullmatch(PASS_PATTERN, room_pass) else ""
    return Invite(code, host=HostAddress(key, addresses, relay), room_pass=room_pass)


def _plain(character: str) -> str:
    """Any script's digits become ours, any dash a hyphen, and what is invisible nothing."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd" or character in "\u2212\u30fc":
        return "-"
    return "" if category == "Cf" else character
