"""A package as the folder that the original Cavoke's server keeps."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from launcher.authoring.check.client import Client, client_of
from launcher.authoring.check.problem import Problem, warning
from launcher.authoring.check.python_source import outside_imports, read_modules
from launcher.authoring.pack_files import shipped_files, with_config
from launcher.packages import layout
from launcher.packages.errors import PackageError
from launcher.packages.files import Files, explained, write_folder
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package, package_of
from launcher.protocol.games import Feature
from launcher.rules import api
from launcher.system.folders import RESOURCES

_RUNNER = RESOURCES / "templates" / "original" / "logic"
_ORIGINAL_KEYS = {"id", "display_name", "description", "players_num", "role_names"}
_ORIGINAL_KEYS |= {"default_settings", "app_type"}
_ORIGINAL_MEMBERS = ("getMoveFromQml", "receiveUpdate")
_CODE = "original"


def pack_original(path: Path, folder: Path) -> list[Problem]:
    """Write a folder that is new or empty. Returns what will not work on the original."""
    package = package_of(shipped_files(path))
    with explained(f"Cannot write {folder}"):
        if folder.exists():
            if not folder.is_dir() or any(folder.iterdir()):
                raise PackageError(f"{folder} is in the way. Remove it, or name another folder.")
            folder.rmdir()
        write_folder(folder, _original_files(package), programs=True)
        # A server runs as a user of its own.
        folder.chmod(0o755)
    return [*_client_warnings(client_of(package.files)), *_logic_warnings(package)]


def _original_files(package: Package) -> Files:
    # The original needs every one of its keys. Ours stay, for a server that knows them.
    config = package.config.model_dump(mode="json", exclude_defaults=True)
    config |= package.info.model_dump(include=_ORIGINAL_KEYS) | {"url": package.config.url}
    files = {
        name: content
        for name, content in package.files.items()
        if not name.startswith(layout.CLIENT_FOLDER)
    }
    if package.logic_kind is LogicKind.SERVICE:
        files = {
            name: files[name] for name in (layout.HOW_TO_PLAY, *layout.COVER_TYPES) if name in files
        }
    elif package.logic_kind is LogicKind.PYTHON:
        # The runner answers only the original's three commands.
        config.pop("features", None)
        config.pop("bot_levels", None)
        files["logic"] = _RUNNER.read_bytes()
        files["launcher/__init__.py"] = b""
        files["launcher/rules.py"] = inspect.getsource(api).encode()
    return with_config(files, config) | {layout.CLIENT_ZIP: package.client_zip}


def _client_warnings(client: Client) -> Iterator[Problem]:
    """Each thing once, where it is first used."""
    found: dict[str, tuple[str, int, str]] = {}
    for source in client.sources():
        for line, module, version in source.module_imports():
            if module == "Cavoke":
                lack, fix = "the module Cavoke", "Draw with QtQuick and QtQuick.Controls alone."
            elif not version or version.startswith("6"):
                lack = "Qt 6, which an import with no version or version 6 needs"
                fix = "Write `import QtQuick 2.15` and so on, if it is built with Qt 5."
            else:
                continue
            found.setdefault(lack, (source.file, line, fix))
        for line, member in source.cavoke_members():
            if member not in _ORIGINAL_MEMBERS:
                fix = "It has only getMoveFromQml(text) and the signal receiveUpdate(text)."
                found.setdefault(f"cavoke.{member}", (source.file, line, fix))
    for lack, (file, line, fix) in found.items():
        verb = "may lack" if lack.startswith("Qt 6") else "lacks"
        yield warning(_CODE, file, line, f"The original's client {verb} {lack}.", fix)


def _logic_warnings(package: Package) -> Iterator[Problem]:
    if Feature.TICK in package.info.features:
        message = "The original's server sends no ticks, so the game stands still if it needs one."
        yield warning(_CODE, "", None, message, "Let moves alone drive the game.")
    if package.logic_kind is LogicKind.SERVICE and package.config.url.rstrip("/").count("/") > 2:
        message = 'The original\'s server drops the path from "url".'
        yield warning(_CODE, layout.CONFIG, None, message, "Serve the logic at the host's root.")
    if package.logic_kind is LogicKind.PYTHON:
        modules, _ = read_modules(package.files)
        for file, line, name in outside_imports(package.files, modules):
            if name != "launcher":
                message = f"Besides python3, the rules need {name}."
                yield warning(_CODE, file, line, message, "Install it on the original's server.")
