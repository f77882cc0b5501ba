"""The version numbers of games, and of the launcher that they need."""

from typing import TYPE_CHECKING

from launcher import __version__
from launcher.packages.errors import NeedsNewerLauncher

if TYPE_CHECKING:
    from packaging.version import Version

_LONGEST = 40


def is_version(text: str) -> bool:
    return _parsed(text) is not None


def is_older(version: str, other: str) -> bool:
    """False if either is missing, or is no version."""
    first, second = _parsed(version), _parsed(other)
    return first is not None and second is not None and first < second


def needs_newer_launcher(min_launcher: str) -> bool:
    return is_older(__version__, min_launcher)


def require_launcher(game_name: str, min_launcher: str) -> None:
    if needs_newer_launcher(min_launcher):
        raise NeedsNewerLauncher(
            f"{game_name} needs Cavoke {min_launcher} or newer, and this is {__version__}. "
            "Update Cavoke to use it."
        )


def _parsed(text: str) -> "Version | None":
    if not 0 < len(text) <= _LONGEST:
        return None
    from packaging.version import InvalidVersion, Version

    try:
        return Version(text)
    except InvalidVersion:
        return None
