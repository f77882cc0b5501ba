"""Where the program's own files and the user's data live."""

import os
from pathlib import Path

DEFAULT_PROFILE = "default"

_APP_NAME = "cavoke"
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these folders inside the package; a checkout keeps them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _SHIPPED / "resources"
BUNDLED_GAMES = _SHIPPED / "game_packages"


def data_folder() -> Path:
    return _user_folder("data")


def config_folder() -> Path:
    return _user_folder("config")


def cache_folder() -> Path:
    return _user_folder("cache")


def log_folder() -> Path:
    return _user_folder("log")


def installed_games_folder() -> Path:
    return data_folder() / "games"


def translations() -> dict[str, Path]:
    """By language code. One in the user's own folder wins over the one that we ship."""
    return {
        path.stem.removeprefix("cavoke_"): path
        for folder in (RESOURCES, data_folder())
        for path in sorted((folder / "translations").glob("cavoke_*.qm"))
    }


def with_home(typed: str | Path) -> Path:
    """With `~` spelled out. Unlike pathlib, this leaves a name such as `~draft` as it is."""
    path = Path(typed)
    home = os.path.expanduser(path.parts[0]) if path.parts else ""  # noqa: PTH111
    # Windows makes up a home for any name.
    is_someones = path.parts[:1] == ("~",) or os.path.isdir(home)  # noqa: PTH112
    return Path(home, *path.parts[1:]) if is_someones else path


def portable_home() -> dict[str, str]:
    """`CAVOKE_HOME`, if it is set, as a process that works in another folder must be given it."""
    return {"CAVOKE_HOME": str(data_folder().parent)} if os.environ.get("CAVOKE_HOME") else {}


def _user_folder(kind: str) -> Path:
    if home := os.environ.get("CAVOKE_HOME"):
        return with_home(home).resolve() / kind

    import platformdirs

    folder: Path = getattr(platformdirs.PlatformDirs(_APP_NAME, False), f"user_{kind}_path")
    return folder
