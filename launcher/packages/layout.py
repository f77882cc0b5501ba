"""Finding the parts of a package among its files."""

from enum import StrEnum

from launcher.packages.errors import PackageError
from launcher.packages.files import Files, inside, shallowest_folders

CONFIG = "config.json"
PYTHON_RULES = "logic.py"
PROGRAMS = ("logic", "logic.exe")
CLIENT_FOLDER = "client/"
CLIENT_ZIP = "client.zip"
APP = "app.qml"
HOW_TO_PLAY = "how-to-play.md"
DEPENDENCIES = "dependencies/"
DEPENDENCY_LOCK = "dependencies.lock"
COVER_TYPES = {
    "cover.svg": "image/svg+xml",
    "cover.png": "image/png",
    "cover.jpg": "image/jpeg",
    "cover.jpeg": "image/jpeg",
}
# By how the file begins. Anything else is taken for SVG.
PICTURE_SUFFIXES = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"": ".svg"}
KNOWN_NAMES = {CONFIG, PYTHON_RULES, *PROGRAMS, CLIENT_ZIP, APP, HOW_TO_PLAY, *COVER_TYPES}


class LogicKind(StrEnum):
    PYTHON = "python"
    PROGRAM = "program"
    SERVICE = "service"


def is_config(name: str) -> bool:
    return name.lower() == CONFIG or name.lower().endswith(f"_{CONFIG}")


def picture_suffix(picture: bytes) -> str:
    return next(suffix for start, suffix in PICTURE_SUFFIXES.items() if picture.startswith(start))


def is_dependency(name: str, files: Files) -> bool:
    """A game with no dependencies may have a folder of that name for its own code."""
    return name.startswith(DEPENDENCIES) and DEPENDENCY_LOCK in files


def package_files(files: Files) -> Files:
    """The files without any enclosing folders, and with the usual spelling of the known names."""
    roots = shallowest_folders(files, is_config)
    if not roots:
        zips = [name for name in files if name.lower().endswith(".zip")]
        advice = f"Unpack {zips[0]} first." if len(zips) == len(files) == 1 else ""
        problem = f"There is no {CONFIG}, so this is not a game package."
        raise PackageError(f"{problem} {advice or near_miss(files, CONFIG)}".strip())
    if len(roots) > 1:
        raise PackageError(f"There are several games here ({', '.join(roots)}). Choose one.")
    files = {_usual_spelling(name): data for name, data in inside(files, roots[0]).items()}
    if CONFIG not in files:
        configs = sorted(name for name in files if "/" not in name and is_config(name))
        if len(configs) > 1:
            raise PackageError(f"Which is the config: {' or '.join(configs)}? Name it {CONFIG}.")
        files[CONFIG] = files.pop(configs[0])
    return files


def logic_kind(files: Files, app_type: str) -> LogicKind:
    if app_type == "EXTERNAL":
        return LogicKind.SERVICE
    # A program comes first, as it may be a script that runs a logic.py of its own kind.
    if any(name in files for name in PROGRAMS):
        return LogicKind.PROGRAM
    if PYTHON_RULES in files:
        return LogicKind.PYTHON
    if advice := near_miss(files, PYTHON_RULES):
        raise PackageError(f"The game has no rules. {advice}")
    raise PackageError(
        f"The game has no rules. Add {PYTHON_RULES} or an executable named logic, "
        f'or set "app_type" to "EXTERNAL" and give a "url" in {CONFIG}.'
    )


def near_miss(files: Files, wanted: str) -> str:
    """Advice on a file that was saved as, say, config.json.txt, or that lies in another folder."""
    for name in files:
        base = name.rpartition("/")[2].lower()
        if base == wanted:
            return f"{name} is in the wrong folder."
        if base.startswith(wanted):
            return f"Rename {name} to {wanted}."
    return ""


def _usual_spelling(name: str) -> str:
    if name.lower() in KNOWN_NAMES:
        return name.lower()
    if name.lower().startswith(CLIENT_FOLDER):
        return CLIENT_FOLDER + name[len(CLIENT_FOLDER) :]
    return name
