"""Reading anyone's zip, and writing ours."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_FILES, MEGABYTE
from launcher.packages.names import refuse_clashes, tidy_name

_ENCRYPTED = 0x1
_NAME_IS_UTF8 = 0x800
_LEGACY_ENCODINGS = ("cp437", "cp850", "cp852", "cp866", "cp1251", "gbk", "cp932", "cp949", "big5")
_MENTIONING = (".qml", ".js", ".mjs", ".py", ".json")
# Python unpacks the other methods without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def read_zip(source: Path | bytes, label: str, most_bytes: int) -> dict[str, bytes]:
    size = len(source) if isinstance(source, bytes) else source.stat().st_size
    refuse_excess(label, 0, size, most_bytes)
    content = source if isinstance(source, bytes) else source.read_bytes()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [e for e in archive.infolist() if not e.filename.endswith(("/", "\\"))]
            refuse_excess(label, len(entries), sum(e.file_size for e in entries), most_bytes)
            read = [(entry, _read_entry(archive, entry)) for entry in entries]
    except _DAMAGE:
        raise PackageError(f"{label} is not a zip file, or is damaged or cut short.") from None
    encoding = _legacy_encoding(read)
    named = [(tidy_name(_name_of(entry, encoding)), data) for entry, data in read]
    refuse_clashes([name for name, _ in named if name])
    return {name: data for name, data in named if name}


def write_zip(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. Compressing would tie them to one build of zlib."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def refuse_excess(label: str, count: int, size: int, most_bytes: int) -> None:
    if count > MAX_FILES:
        raise PackageError(f"{label} holds more than {MAX_FILES:,} files.")
    if size > most_bytes:
        raise PackageError(f"{label} holds more than {most_bytes // MEGABYTE} MB.")


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise PackageError(f"“{entry.filename}” is encrypted. Zip it without a password.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise PackageError(f"“{entry.filename}” is a link. Put the file itself in the package.")
    if entry.compress_type not in _METHODS:
        raise PackageError(f"“{entry.filename}” has an unusual compression. Zip it with Deflate.")
    with archive.open(entry) as file:
        # Asking for a size keeps an entry that lies about its own from filling the memory.
        return file.read(entry.file_size + 1)


def _name_of(entry: zipfile.ZipInfo, legacy_encoding: str) -> str:
    raw = _legacy_name(entry)
    return raw.decode(legacy_encoding, "replace") if raw else entry.filename


def _legacy_name(entry: zipfile.ZipInfo) -> bytes | None:
    """The bytes of a name whose encoding is unknown, which Python has read as cp437."""
    if entry.flag_bits & _NAME_IS_UTF8 or entry.filename.isascii():
        return None
    return entry.orig_filename.encode("cp437")


def _legacy_encoding(read: list[tuple[zipfile.ZipInfo, bytes]]) -> str:
    """Old zips do not say how names are encoded. Take the reading that the game's code uses."""
    names = [raw for entry, _ in read if (raw := _legacy_name(entry))]
    try:
        b"/".join(names).decode()
    except UnicodeDecodeError:
        sources = (data for entry, data in read if entry.filename.lower().endswith(_MENTIONING))
        code = b"\n".join(sources)[: 4 * MEGABYTE]

        def mentions(encoding: str) -> int:
            paths = [PurePosixPath(raw.decode(encoding, "replace")) for raw in names[:20]]
            words = {word for path in paths for word in (*path.parts, path.stem)}
            return sum(len(w) for w in words if not w.isascii() and w.encode() in code)

        return max(_LEGACY_ENCODINGS, key=mentions)
    return "utf-8"
