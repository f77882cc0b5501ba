"""A package's client as players get it, and its code as text to search."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from launcher.authoring.check.problem import line_at
from launcher.packages.clients import checked_client, client_zip_of, uses_client_zip
from launcher.packages.files import Files, unzip
from launcher.packages.layout import APP, CLIENT_FOLDER, CLIENT_ZIP
from launcher.packages.limits import MAX_CLIENT_BYTES

_TEXT = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`"""
_TEXT_OR_COMMENT = re.compile(rf"({_TEXT})|//[^\n]*|/\*.*?\*/", re.DOTALL)
_MODULE_IMPORT = re.compile(
    r"(?:^|;)[ \t]*\.?import[ \t]+([A-Za-z][\w.]*)(?:[ \t]+(\d[\d.]*))?"
    r"(?=(?:[ \t]+as[ \t]+\w+)?[ \t\r]*(?:;|$))",
    re.MULTILINE,
)
_MEMBER = re.compile(r"(?<![\w./\"'-])cavoke\??\.(\w+)")


@dataclass(frozen=True)
class ClientFile:
    """A QML or JavaScript file. `name` is from the folder of `app.qml`; `file` is the author's."""

    name: str
    file: str
    # With comments blanked, and everything else in its place.
    code: str

    def line_of(self, match: re.Match[str]) -> int:
        return line_at(self.code, match.start())

    def module_imports(self) -> Iterator[tuple[int, str, str | None]]:
        """The line, the module and its version."""
        for match in _MODULE_IMPORT.finditer(self.code):
            yield self.line_of(match), match[1], match[2]

    def cavoke_members(self) -> Iterator[tuple[int, str]]:
        code = _TEXT_OR_COMMENT.sub(lambda text: _blank(text[0]), self.code)
        return ((self.line_of(match), match[1]) for match in _MEMBER.finditer(code))


@dataclass(frozen=True)
class Client:
    files: Files
    # What the author's path to a file starts with.
    prefix: str

    def sources(self) -> Iterator[ClientFile]:
        for name, content in sorted(self.files.items()):
            if name.endswith((".qml", ".js", ".mjs")):
                text = content.decode(errors="replace")
                code = _TEXT_OR_COMMENT.sub(lambda found: found[1] or _blank(found[0]), text)
                yield ClientFile(name, self.prefix + name, code)


def client_of(package: Files) -> Client:
    files = checked_client(unzip(client_zip_of(package), CLIENT_ZIP, MAX_CLIENT_BYTES))
    if uses_client_zip(package):
        return Client(files, f"{CLIENT_ZIP}/")
    apps = [name for name in package if name.lower().rpartition("/")[2] == APP]
    app = min(apps, key=lambda name: (not name.startswith(CLIENT_FOLDER), name.count("/")))
    return Client(files, app[: -len(APP)])


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
