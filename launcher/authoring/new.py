"""Starting a game from a template."""

import json
import re
import unicodedata
from pathlib import Path

from launcher.packages.errors import PackageError
from launcher.packages.files import explained, read_files
from launcher.packages.layout import CONFIG
from launcher.packages.limits import MAX_PACKAGE_BYTES
from launcher.system.folders import BUNDLED_GAMES, RESOURCES
from launcher.system.text import tidy_line

CONFIG_SCHEMA = RESOURCES / "config.schema.json"
WORKFLOW = ".github/workflows/publish.yml"
_TEMPLATES = RESOURCES / "templates"


def create_game(folder: Path, template: str = "stones") -> list[str]:
    """Returns the names of the files. If one of them is there already, nothing is written."""
    with explained(f"Cannot write {folder}"):
        files = _files_for(folder.resolve().name, template)
        if folder.exists() and not folder.is_dir():
            raise PackageError(f"{folder} is a file. Name a folder for the game.")
        # A package may not have two names that differ only in case.
        tops = {name.partition("/")[0].casefold() for name in files}
        if taken := sorted(each.name for each in folder.glob("*") if each.name.casefold() in tops):
            raise PackageError(
                f"{folder} already has {', '.join(taken)}. Nothing was written: name a new folder."
            )
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    return sorted(files)


def add_workflow(folder: Path) -> None:
    """For GitHub, to test the game and publish it as a library."""
    path = folder / WORKFLOW
    with explained(f"Cannot write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write((_TEMPLATES / "publish.yml").read_bytes())


def id_for(folder_name: str) -> str:
    """Valid whatever the name, and never that of a bundled game, which it could not replace."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", folder_name).lower())
    game_id = "-".join(words)[:60].rstrip("-") or "my-game"
    is_taken = any(game_id == each.name for each in BUNDLED_GAMES.iterdir())
    return f"my-{game_id}" if is_taken else game_id


def _files_for(folder_name: str, template: str) -> dict[str, bytes]:
    files = read_files(_TEMPLATES / template, MAX_PACKAGE_BYTES)
    title = tidy_line(re.sub("[-_]", " ", folder_name))[:100] or "My game"
    config = files[CONFIG].decode()
    for key, value in (("id", id_for(folder_name)), ("display_name", title[0].upper() + title[1:])):
        config = config.replace(f'"{key}": ""', f'"{key}": {json.dumps(value, ensure_ascii=False)}')
    # Pytest refuses two test files of one name, and games often lie side by side.
    test = f"test_{id_for(folder_name).replace('-', '_')}.py"
    return files | {
        CONFIG: config.encode(),
        test: (_TEMPLATES / "test_game.py").read_bytes(),
        # For editors. Its dot keeps it out of the package.
        ".config.schema.json": CONFIG_SCHEMA.read_bytes(),
    }
