"""Reading anyone's zip, and writing ours."""

import io
import posixpath
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_FILES, MAX_PATH_BYTES, MAX_ZIP_ENTRIES, MEGABYTE
from launcher.packages.repair.zip_names import named_entries

_ENCRYPTED = 0x1
_ENTRY_MARK = b"PK\1\2"
_MENTIONING = (".qml", ".js", ".mjs", ".py", ".json", "qmldir")
_MOST_CODE_BYTES = 2 * MEGABYTE
# Python unpacks the other methods without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_OTHER_ARCHIVES = {b"Rar!": "RAR", b"7z\xbc\xaf": "7z", b"\x1f\x8b": "gzip", b"\xfd7zXZ": "xz"}


def read_zip(source: Path | bytes, label: str, most_bytes: int) -> dict[str, bytes]:
    size = len(source) if isinstance(source, bytes) else source.stat().st_size
    refuse_excess(label, 0, size, most_bytes)
    content = source if isinstance(source, bytes) else source.read_bytes()
    for mark, kind in _OTHER_ARCHIVES.items():
        if content.startswith(mark):
            raise PackageError(f"{label} is a {kind} archive. Unpack it, or make it a zip.")
    # Merely opening a zip of millions of entries would take minutes.
    if content.count(_ENTRY_MARK) > MAX_ZIP_ENTRIES:
        raise PackageError(f"{label} holds more than {MAX_FILES:,} files.")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # Entries that overlap would have the same bytes unpacked again and again.
            if sum(entry.compress_size for entry in archive.infolist()) > len(content):
                raise zipfile.BadZipFile
            named = named_entries(archive.infolist(), lambda: _code_in(archive))
            refuse_excess(label, len(named), 0, most_bytes)
            entries = {name: _followed(archive, name, named) for name in named}
            refuse_excess(label, 0, sum(each.file_size for each in entries.values()), most_bytes)
            read = {e: _read(archive, e, e.file_size) for e in dict.fromkeys(entries.values())}
    except _DAMAGE:
        raise PackageError(f"{label} is not a zip file, or is damaged or cut short.") from None
    return {name: read[entry] for name, entry in entries.items()}


def write_zip(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """The same files give the same bytes. Compressing would tie them to one build of zlib."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment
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


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most_bytes: int) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise PackageError(f"“{entry.filename}” is encrypted. Zip it without a password.")
    if entry.compress_type not in _METHODS:
        raise PackageError(f"“{entry.filename}” has an unusual compression. Zip it with Deflate.")
    with archive.open(entry) as file:
        # Asking for a size keeps an entry that lies about its own from filling the memory.
        return file.read(most_bytes + 1)


def _followed(
    archive: zipfile.ZipFile, name: str, named: dict[str, zipfile.ZipInfo]
) -> zipfile.ZipInfo:
    """The entry itself, or for a link the file of this zip that it points to."""
    if not _is_link(entry := named[name]):
        return entry
    link = _read(archive, entry, MAX_PATH_BYTES).decode(errors="replace")
    target = named.get(posixpath.normpath(posixpath.join(posixpath.dirname(name), link)))
    if target is None or _is_link(target):
        raise PackageError(f"“{name}” is a link. Put the file itself in the package.")
    return target


def _is_link(entry: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(entry.external_attr >> 16)


def _code_in(archive: zipfile.ZipFile) -> str:
    code = bytearray()
    for entry in archive.infolist():
        if len(code) < _MOST_CODE_BYTES and entry.filename.lower().endswith(_MENTIONING):
            code += _read(archive, entry, _MOST_CODE_BYTES - len(code))
    return code.decode(errors="replace")
