"""Invite codes and `cavoke://` links, as people type and paste them."""

import re
import unicodedata
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlencode

from launcher.client.address import Address, parse_address
from launcher.client.errors import ClientError, ClientReason

_MAX_ADDRESSES = 6
# Six digits; an original server's codes are hexadecimal.
_CODE = "[0-9a-f]{6}"
_LINK = re.compile(
    rf"cavoke://(?P<server>[^\s?#<>\"']+)/(?P<code>{_CODE})(?![0-9a-z])/?"
    r"(?:\?(?P<query>[0-9a-z=&;.%_-]*[0-9a-z]))?",
    re.IGNORECASE,
)
_CODE_IN_A_SENTENCE = re.compile(r"(?<![\w/-])(?<!\d[.: ])(\d{3})[ -]?(\d{3})(?![\w/-]|[.: ]\d)")


@dataclass(frozen=True)
class Invite:
    code: str
    # Ways to reach one and the same server. Empty for a bare code.
    addresses: tuple[Address, ...] = ()

    @property
    def link(self) -> str:
        first, *others = self.addresses
        options = [("tls", "1")] if first.scheme == "https" else []
        options += [("also", other.host) for other in others]
        return f"cavoke://{first.label}/{self.code}" + (f"?{urlencode(options)}" if options else "")


def spaced_code(code: str) -> str:
    """A code as it is shown and read aloud: "123 456"."""
    return f"{code[:3]} {code[3:]}"


def parse_invite(text: str) -> Invite:
    plain = "".join(map(_plain, unicodedata.normalize("NFKC", text[:4000])))
    if link := _LINK.search(plain):
        return _from_link(link)
    if "cavoke:" in plain.lower():
        raise ClientError("That invite link is cut short. Copy all of it.", ClientReason.BAD_INVITE)
    if re.fullmatch(_CODE, code := re.sub(r"[\s._#\"'-]", "", plain).lower()):
        return Invite(code)
    if len(codes := set(_CODE_IN_A_SENTENCE.findall(plain))) == 1:
        return Invite("".join(codes.pop()))
    raise ClientError(
        "Type the room's code, which has six characters, or paste an invite link.",
        ClientReason.BAD_INVITE,
    )


def _from_link(link: re.Match[str]) -> Invite:
    options = parse_qs((link["query"] or "").replace("&amp;", "&"))
    scheme = "https" if options.get("tls") == ["1"] else "http"
    try:
        first = parse_address(f"{scheme}://{link['server']}")
        others = [replace(first, host=parse_address(host).host) for host in options.get("also", [])]
    except ClientError as error:
        raise ClientError(
            f"That invite link is damaged. {error}", ClientReason.BAD_INVITE
        ) from error
    return Invite(link["code"].lower(), (first, *others)[:_MAX_ADDRESSES])


def _plain(character: str) -> str:
    """Any script's digits become ours, any dash a hyphen, and what is invisible nothing."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd" or character in "\u2212\u30fc":
        return "-"
    return "" if category == "Cf" else character
