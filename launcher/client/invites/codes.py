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
    r"(?:\?(?P<query>[0-9a-z=&;.%_-]*[0-9a-z]))?",
    re.IGNORECASE,
)
# The page at which a browser joins a server's room.
_PAGE = re.compile(r"(?P<server>https?://[^\s?#<>\"']+)/join/(?P<code>[0-9]{6})(?![0-9a-z])", re.I)
# It has no ? or &, so that a shell takes it without quotes.
_HOST_LINK = (
    rf"cavoke://(?P<key>{KEY_PATTERN})/(?P<code>[0-9]{{6}})"
    r"(?P<places>(?:/[0-9a-z.:\[\]_-]+:[0-9]+)*)"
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
            parts = [self.host.key, self.code, _relay_part(self.host.relay), *self.host.addresses]
            return "cavoke://" + "/".join(filter(None, [*parts, self.room_pass]))
        if self.addresses:
            first, *others = self.addresses
            options = [("tls", "1")] if first.scheme == "https" else []
            options += [("also", other.host) for other in others]
            query = f"?{urlencode(options)}" if options else ""
            return f"cavoke://{first.label}/{self.code}{query}"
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
    try:
        if invite := _to_host(plain.lower()) or _to_server(plain):
            return invite
    except (ClientError, ValueError) as error:
        raise ClientError(
            f"That invite link is damaged. {error}", ClientReason.BAD_INVITE
        ) from error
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


def _to_server(text: str) -> Invite | None:
    if not (link := _LINK.search(text)):
        page = _PAGE.search(text)
        return Invite(page["code"], (parse_address(page["server"]),)) if page else None
    options = parse_qs((link["query"] or "").replace("&amp;", "&"))
    scheme = "https" if options.get("tls") == ["1"] else "http"
    first = parse_address(f"{scheme}://{link['server']}")
    others = [replace(first, host=parse_address(host).host) for host in options.get("also", [])]
    return Invite(link["code"].lower(), (first, *others)[:_MAX_ADDRESSES])


def _to_host(text: str) -> Invite | None:
    # A terminal or a letter may have broken it into lines. With no pass, the code still serves.
    whole = re.search(f"{_HOST_LINK}/(?P<pass>{PASS_PATTERN})", "".join(text.split()))
    if not (link := whole or re.search(_HOST_LINK, text)):
        return None
    relay, addresses = "", []
    for place in link["places"].split("/")[1:]:
        if place.startswith("http"):
            relay = parse_relay(place.replace(":", "://", 1))
        else:
            address = parse_address(f"http://{place}")
            addresses.append(f"{IPv4Address(address.host)}:{address.port}")
    host = HostAddress(link["key"], tuple(addresses[:_MAX_ADDRESSES]), relay)
    return Invite(link["code"], host=host, room_pass=whole["pass"] if whole else "")


def _relay_part(relay: str) -> str:
    """Like "https:relay.example:443"."""
    if not relay:
        return ""
    address = parse_address(relay)
    return f"{address.scheme}:{address.authority.removesuffix(f':{address.port}')}:{address.port}"


def _plain(character: str) -> str:
    """Any script's digits become ours, any dash a hyphen, and what is invisible nothing."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd" or character in "\u2212\u30fc":
        return "-"
    return "" if category == "Cf" else character
