"""The names of a package's files: made the same on every system, and safe to use as paths."""

import re
import unicodedata
from collections.abc import Collection

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_DEPTH, MAX_PATH_BYTES

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
# Qt would run these compiled caches in place of the source beside them.
_LITTER_ENDINGS = (".pyc", ".qmlc", ".jsc", ".mjsc", "~")
_NOT_ON_WINDOWS = re.compile(
    r'[\x00-\x1f<>:"|?*\ud800-\udfff]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


def tidy_name(raw: str) -> str | None:
    """A relative path with forward slashes, or None for what systems and editors leave lying."""
    name = unicodedata.normalize("NFC", raw).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or re.match("[A-Za-z]:", name) or ".." in parts:
        raise PackageError(f"“{raw}” points outside the package.")
    if not parts or any(map(is_litter, parts)):
        return None
    if any(map(_NOT_ON_WINDOWS.search, parts)):
        raise PackageError(f"“{raw}” is not a file name that every system allows. Rename it.")
    if len(parts) > MAX_DEPTH:
        raise PackageError(f"“{raw[:80]}” is more than {MAX_DEPTH} folders deep.")
    if len(name.encode()) > MAX_PATH_BYTES:
        raise PackageError(f"The path “{raw[:80]}…” is longer than {MAX_PATH_BYTES} bytes.")
    return "/".join(parts)


def is_litter(part: str) -> bool:
    part = part.lower()
    return part.startswith(".") or part in _LITTER or part.endswith(_LITTER_ENDINGS)


def refuse_clashes(names: Collection[str]) -> None:
    """Letter case is ignored, as it is on the disks of Windows and macOS."""
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise PackageError(f"“{name}” is in the package twice.")
        seen.add(name.casefold())
    for name in names:
        folder = name
        while folder := folder.rpartition("/")[0]:
            if folder.casefold() in seen:
                raise PackageError(f"“{folder}” is in the package twice, as a file and a folder.")


def is_hash(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None
