"""Telling the client from the rules in a package that has `app.qml` beside them."""

import re
from collections import defaultdict

from launcher.packages import layout
from launcher.packages.files import Files
from launcher.system.spelling import folded

_ONLY_FOR_CLIENTS = (
    *(".qml", "qmldir", ".qsb", ".ttf", ".otf", ".wav", ".ogg", ".mp3"),
    *(".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"),
)
_NEVER_SENT = layout.KNOWN_NAMES - {layout.APP, *layout.COVER_TYPES}
# The last part of a quoted path, for each kind of quote.
_QUOTED_NAMES = [re.compile(rf"[/\\{quote}]([^/\\{quote}\n]+)(?={quote})") for quote in "\"'`"]


def client_among_rules(package: Files) -> Files:
    """A script or data file may be a secret of the rules, so it is sent only if it is named."""
    unnamed: defaultdict[str, list[str]] = defaultdict(list)
    sent = []
    for name in package:
        if layout.is_dependency(name, package):
            continue
        if name.lower().endswith(_ONLY_FOR_CLIENTS) and name not in layout.COVER_TYPES:
            sent.append(name)
        elif name not in _NEVER_SENT and not name.lower().endswith(".py"):
            unnamed[folded(name.rpartition("/")[2])].append(name)
    client: Files = {}
    while sent:
        name = sent.pop()
        client[name] = package[name]
        for mentioned in _names_in(name.lower(), package[name]):
            sent += unnamed.pop(mentioned, [])
    return client


def _names_in(name: str, content: bytes) -> list[str]:
    if not name.endswith((".qml", ".js", ".mjs", "qmldir")):
        return []
    code = folded(content.decode(errors="replace"))
    if name.endswith("qmldir"):
        return re.split(r"[\s/\\]+", re.sub("#.*", "", code))
    return [found for pattern in _QUOTED_NAMES for found in pattern.findall(code)]
