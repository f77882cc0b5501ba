"""The names of a package's files, made the same on every system, and the hashes of packages."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Mapping

from launcher.packages.errors import PackageError
from launcher.packages.limits import MAX_DEPTH, MAX_PATH_BYTES

# The folder that holds this file is a virtual environment of Python's.
VENV_MARK = "pyvenv.cfg"

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r"}
# Qt would run its compiled caches in place of the source beside them. Windows' mark on
# a download becomes a file of its own when it is copied out of Windows.
_LITTER_ENDINGS = (
    ".pyc",
    ".qmlc",
    ".jsc",
    ".mjsc",
    "~",
    ":zone.identifier",
    "\uf03azone.identifier",
)
_NOT_ON_WINDOWS = re.compile(
    r'[\x00-\x1f<>:"|?*\ud800-\udfff]|[. ]$'
    r"|^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)",
    re.IGNORECASE,
)


def hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def hash_of_files(files: Mapping[str, bytes]) -> str:
    return hash_of("".join(f"{hash_of(files[name])} {name}\n" for name in sorted(files)).encode())


def tidy_name(raw: str) -> str | None:
    """A relative path with forward slashes, or None for what systems and editors leave lying."""
    parts = parts_of(raw)
    if not parts or any(map(is_litter, parts)):
        return None
    if not all(map(is_storable, parts)):
        raise PackageError(f"“{raw[:80]}” is not a file name that every system allows. Rename it.")
    name = "/".join(parts)
    if len(parts) > MAX_DEPTH:
        raise PackageError(f"“{raw[:80]}” is more than {MAX_DEPTH} folders deep.")
    if len(name.encode()) > MAX_PATH_BYTES:
        raise PackageError(f"The path “{raw[:80]}…” is longer than {MAX_PATH_BYTES} bytes.")
    return name


def parts_of(raw: str) -> list[str]:
    name = unicodedata.normalize("NFC", raw).replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or re.match("[A-Za-z]:", name) or ".." in parts:
        raise PackageError(f"“{raw[:80]}” points outside the package.")
    return parts


def is_storable(part: str) -> bool:
    return not _NOT_ON_WINDOWS.search(part)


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
