"""Telling apart people who are shown together under one name."""

import hashlib
import re
import unicodedata

from launcher.protocol.users import User
from launcher.system.text import visible

_SHORTEST_SUFFIX = 4
# Someone may type another person's suffix into their own name.
_SUFFIXES = re.compile(r"(#[0-9a-f]{4,})+$")


def told_apart(names: dict[str, str]) -> dict[str, User]:
    """By user id. Names that look equal each get a suffix, which follows from the id."""
    groups: dict[str, list[str]] = {}
    for user_id, name in names.items():
        groups.setdefault(_look_of(name), []).append(user_id)
    shown = dict(names)
    for user_ids in groups.values():
        if len(user_ids) > 1:
            shown.update({key: f"{names[key]} #{end}" for key, end in _suffixes(user_ids).items()})
    return {key: User(user_id=key, display_name=name) for key, name in shown.items()}


def _look_of(name: str) -> str:
    plain = (
        name.replace(" ", "") if name.isascii() else visible(unicodedata.normalize("NFKC", name))
    )
    return _SUFFIXES.sub("", plain.casefold())


def _suffixes(user_ids: list[str]) -> dict[str, str]:
    digests = {key: hashlib.sha256(key.encode()).hexdigest() for key in user_ids}
    length = _SHORTEST_SUFFIX
    while len({digest[:length] for digest in digests.values()}) < len(digests):
        length += 1
    return {key: digest[:length] for key, digest in digests.items()}
