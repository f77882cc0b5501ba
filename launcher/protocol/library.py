"""A library's `index.json`, which a static site and a server publish alike."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from launcher.protocol.base import WireModel
from launcher.protocol.listing import MAX_SCREENSHOTS, MAX_TAGS, Listing
from launcher.system.text import tidy_line

INDEX = "index.json"
INDEX_FORMAT = 1
MAX_INDEX_BYTES = 16 * 2**20
MAX_LIBRARY_GAMES = 10_000
ID_PATTERN = r"\w[\w. -]{0,63}"

# No part starts with a dot, and nothing is escaped, so a path cannot leave the library's folder.
_PART = r"[A-Za-z0-9_-][A-Za-z0-9._-]*"


def _one_line(most: int) -> AfterValidator:
    def tidied(text: str) -> str:
        text = text[:most]
        return text if text.isascii() and text.isprintable() else tidy_line(text)

    return AfterValidator(tidied)


_Word = Annotated[str, _one_line(40)]
_Line = Annotated[str, _one_line(200)]
_Paragraph = Annotated[str, _one_line(2000)]
_Id = Annotated[str, Field(pattern=re.compile(rf"\A{ID_PATTERN}\Z"))]


class LibraryFile(WireModel):
    # Relative to the index.
    path: Annotated[str, StringConstraints(pattern=f"^{_PART}(/{_PART})*$", max_length=240)]
    sha256: Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
    size: int = Field(ge=0)


class LibraryGame(Listing):
    """A stranger wrote it, so each text is cut to one line of bounded length."""

    id: _Id
    display_name: _Line
    description: _Paragraph = ""
    version: _Word = ""
    author: _Line = ""
    license: _Line = ""
    tags: list[_Word] = Field(default=[], max_length=MAX_TAGS)
    min_launcher: _Word = ""
    translations: dict[str, dict[_Paragraph, _Paragraph]] = {}

    # Who may replace it, where a library has several publishers. It is compared, never shown.
    owner: _Line = ""
    package: LibraryFile
    cover: LibraryFile | None = None
    screenshots: list[LibraryFile] = Field(default=[], max_length=MAX_SCREENSHOTS)


class LibraryIndex(WireModel):
    format: int = Field(default=INDEX_FORMAT, ge=1)
    name: _Line = ""
    description: _Paragraph = ""
    games: list[LibraryGame] = Field(max_length=MAX_LIBRARY_GAMES)
