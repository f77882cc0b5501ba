"""A package as the folder that the original Cavoke's server keeps."""

import asyncio
import inspect
import json
from collections.abc import Iterator
from pathlib import Path

from launcher.authoring.check.client import Client, client_of
from launcher.authoring.check.problem import CheckProblem, warning
from launcher.authoring.check.python_source import outside_imports, read_modules
from launcher.authoring.pack import shipped_files, with_config
from launcher.packages import layout
from launcher.packages.errors import PackageError
from launcher.packages.files import Files, explained, write_folder
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package, package_of
from launcher.protocol.games import Feature
from launcher.rules import api, endings
from launcher.rules.loading import open_logic, runs_natively
from launcher.rules.logic import LogicFailed
from launcher.system.folders import RESOURCES

_RUNNER = RESOURCES / "templates" / "original" / "logic"
_ORIGINAL_KEYS = {"id", "display_name", "description", "players_num", "role_names"}
_ORIGINAL_KEYS |= {"default_settings", "app_type"}
_ORIGINAL_MEMBERS = ("getMoveFromQml", "receiveUpdate")
_LONGEST_REPLY = 8192
_CODE = "original"


def pack_original(path: Path, folder: Path, *, native: bool = False) -> list[CheckProblem]:
    """Write a folder that is new or empty. Returns what will not work on the original."""
    package = package_of(shipped_files(path))
    files = _original_files(package)
    with explained(f"Cannot write {folder}"):
        if folder.exists():
            if not folder.is_dir() or any(folder.iterdir()):
                raise PackageError(f"{folder} is in the way. Remove it, or name another folder.")
            folder.rmdir()
        write_folder(folder, files, programs=True)
        # A server runs as a user of its own.
        folder.chmod(0o755)
    warnings = [*_client_warnings(client_of(package.files)), *_logic_warnings(package)]
    if package.logic_kind is LogicKind.PYTHON:
        warnings += asyncio.run(_try_runner(package_of(files), native))
    return warnings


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
        shown = (layout.HOW_TO_PLAY, *layout.COVER_TYPES, *package.screenshot_names)
        files = {name: files[name] for name in shown if name in files}
    elif package.logic_kind is LogicKind.PYTHON:
        # The runner answers only the original's three commands.
        config.pop("features", None)
        config.pop("bot_levels", None)
        files["logic"] = _RUNNER.read_bytes()
        files["launcher/__init__.py"] = b""
        files["launcher/rules.py"] = inspect.getsource(api).encode()
        files["launcher/endings.py"] = inspect.getsource(endings).encode()
    return with_config(files, config) | {layout.CLIENT_ZIP: package.client_zip}


def _client_warnings(client: Client) -> Iterator[CheckProblem]:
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


def _lacks(package: Package) -> Iterator[str]:
    info = package.info
    declared = {
        "clocks": info.clock or Feature.ON_FLAG in info.features,
        "offers of a draw or a takeback": info.offers,
        "scores": Feature.SCORES in info.features,
        "log of moves": Feature.DESCRIBE_MOVE in info.features,
        "export": Feature.EXPORT in info.features,
        "preferences": info.preferences_schema,
        "teams": info.teams,
        "roles that change": Feature.ROLES in info.features,
    }
    return (name for name, is_declared in declared.items() if is_declared)


def _logic_warnings(package: Package) -> Iterator[CheckProblem]:
    is_python = package.logic_kind is LogicKind.PYTHON
    for lack in _lacks(package):
        fix = "Put what players need to see in the views, and what they can do in the moves."
        yield warning(_CODE, layout.CONFIG, None, f"The original has no {lack}.", fix)
    if Feature.NOW in package.info.features:
        fix = "now() reads the server's own clock there." if is_python else 'Do without "now".'
        yield warning(_CODE, layout.CONFIG, None, "The original records no time.", fix)
    if Feature.TICK in package.info.features:
        message = "The original's server sends no ticks, so the game stands still if it needs one."
        yield warning(_CODE, "", None, message, "Let moves alone drive the game.")
    if package.logic_kind is LogicKind.SERVICE and package.config.url.rstrip("/").count("/") > 2:
        message = 'The original\'s server drops the path from "url".'
        yield warning(_CODE, layout.CONFIG, None, message, "Serve the logic at the host's root.")
    if is_python:
        modules, _ = read_modules(package.files)
        for file, line, name in outside_imports(package.files, modules):
            if name != "launcher":
                message = f"Besides python3, the rules need {name}."
                yield warning(_CODE, file, line, message, "Install it on the original's server.")


async def _try_runner(exported: Package, native: bool) -> list[CheckProblem]:
    """Starts a game at a full table, confined, with this computer's python3."""
    if not runs_natively(exported, native):
        message = "The executable was not tried, since this system cannot confine it."
        return [warning(_CODE, "", None, message, "If the game is your own, add --native.")]
    logic, players = open_logic(exported, native=native), exported.info.players_num
    try:
        game = await logic.start(exported.info.default_settings, list(range(players)), 0)
    except LogicFailed as failure:
        cause = "".join(failure.detail.strip().splitlines()[-1:])
        message = (
            f"The executable did not start a game with this computer's python3. {failure} {cause}"
        )
        fix = "Keep the state in classes at a module's top level, and use the standard library."
        return [warning(_CODE, layout.PYTHON_RULES, None, message, fix)]
    finally:
        await logic.close()
    size = len(json.dumps([game.state, game.views], ensure_ascii=False).encode())
    # Replies grow as a game goes on.
    if size < _LONGEST_REPLY * 0.75:
        return []
    message = f"With {players} players the first reply has about {size:,} bytes."
    fix = f"The original's server fails above {_LONGEST_REPLY:,}. Shorten the state or the views."
    return [warning(_CODE, layout.PYTHON_RULES, None, message, fix)]
