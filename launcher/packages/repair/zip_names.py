"""What the entries of a zip are called, whichever system and tool wrote them."""

import stat
import struct
import zlib
from collections.abc import Callable
from itertools import takewhile
from pathlib import PurePosixPath
from zipfile import ZipInfo

from launcher.packages.limits import MAX_DEPTH
from launcher.packages.names import (
    VENV_MARK,
    is_litter,
    is_storable,
    parts_of,
    refuse_clashes,
    tidy_name,
)
from launcher.system.spelling import folded

_NAME_IS_UTF8 = 0x800
_UNICODE_PATH_FIELD = 0x7075
# What Windows uses for names in a zip, by the language that it is set to.
_LEGACY_ENCODINGS = (
    *("cp437", "cp850", "cp852", "cp866", "cp1251", "gbk", "cp932", "cp949", "big5"),
    *("cp1252", "cp857", "cp737", "cp775", "cp862", "cp720", "cp874", "cp1258"),
)
_NAMES_SAMPLED = 20


def named_entries(entries: list[ZipInfo], read_code: Callable[[], str]) -> dict[str, ZipInfo]:
    """The package's files, without folders and litter. `read_code` gives its source as text."""
    encoding = _legacy_encoding(entries, read_code)
    paths = [
        (parts, entry)
        for entry in entries
        if not _is_folder(name := _name_of(entry, encoding), entry)
        and (parts := parts_of(name))
        and not any(map(is_litter, parts))
    ]
    levels = zip(*(parts[:-1] for parts, _ in paths), strict=False)
    enclosing = [level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels)]
    venvs = {tuple(parts[:-1]) for parts, _ in paths if parts[-1] == VENV_MARK} - {tuple(enclosing)}
    # An enclosing folder is never written, so it may have any name.
    start = max((n for n, part in enumerate(enclosing, 1) if not is_storable(part)), default=0)
    named = [
        (tidy, entry)
        for parts, entry in paths
        if not _is_below(parts, venvs) and (tidy := tidy_name("/".join(parts[start:])))
    ]
    refuse_clashes([name for name, _ in named])
    return dict(named)


def _is_below(parts: list[str], folders: set[tuple[str, ...]]) -> bool:
    return any(tuple(parts[:depth]) in folders for depth in range(min(len(parts), MAX_DEPTH)))


def _is_folder(name: str, entry: ZipInfo) -> bool:
    # Some tools leave out the slash, and mark a folder only as DOS or Unix would.
    is_marked = bool(entry.external_attr & 0x10) or stat.S_ISDIR(entry.external_attr >> 16)
    return name.endswith(("/", "\\")) or (is_marked and entry.file_size == 0)


def _name_of(entry: ZipInfo, legacy_encoding: str) -> str:
    if raw := _legacy_name(entry):
        return raw.decode(legacy_encoding, "replace")
    return _unicode_path(entry) or entry.filename


def _legacy_name(entry: ZipInfo) -> bytes | None:
    """The bytes of a name whose encoding is unknown, which Python has read as cp437."""
    if entry.flag_bits & _NAME_IS_UTF8 or entry.orig_filename.isascii() or _unicode_path(entry):
        return None
    return entry.orig_filename.encode("cp437")


def _unicode_path(entry: ZipInfo) -> str:
    """WinRAR, WinZip and Info-ZIP put the true name beside the old one. Python 3.11 skips it."""
    if entry.flag_bits & _NAME_IS_UTF8:
        return ""
    at, extra = 0, entry.extra
    while at + 4 <= len(extra):
        kind, size = struct.unpack_from("<HH", extra, at)
        field, at = extra[at + 4 : at + 4 + size], at + 4 + size
        # The checksum shows that no other tool has renamed the entry since.
        if kind == _UNICODE_PATH_FIELD:
            checksum = zlib.crc32(entry.orig_filename.encode("cp437"))
            return field[5:].decode() if field[:5] == struct.pack("<BL", 1, checksum) else ""
    return ""


def _legacy_encoding(entries: list[ZipInfo], read_code: Callable[[], str]) -> str:
    """Old zips do not say how names are encoded. Take the reading that the game's code uses."""
    names = [raw for entry in entries if (raw := _legacy_name(entry))]
    try:
        b"/".join(names).decode()
    except UnicodeDecodeError:
        code = folded(read_code())
        # Names that differ only in ASCII, like all those in one enclosing folder, tell no more.
        sample = list({bytes(b for b in raw if b > 127): raw for raw in names}.values())

        def fit(encoding: str) -> tuple[int, bool]:
            texts = [raw.decode(encoding, "replace") for raw in sample[:_NAMES_SAMPLED]]
            paths = [PurePosixPath(folded(text).replace("\\", "/")) for text in texts]
            words = {word for path in paths for word in (*path.parts, path.stem)}
            mentions = sum(len(word) for word in words if not word.isascii() and word in code)
            return mentions, not any("\ufffd" in text for text in texts)

        return max(_LEGACY_ENCODINGS, key=fit)
    return "utf-8"
