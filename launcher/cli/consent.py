"""Asking before a command runs a game that this system cannot confine."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from launcher.cli.output import fail, warn
from launcher.system.children import NOT_AGREED
from launcher.system.folders import with_home

if TYPE_CHECKING:
    from launcher.packages.reader import Package

_HARMS = {
    "reading": "read your files",
    "writing": "change your files",
    "network": "use the network",
    "clipboard": "read what you have copied",
    "urls": "open links",
}


def allow(
    path: Path, trust: bool, native: bool = False, *, rules: bool = True, window: bool = True
) -> bool:
    """For an author's tool. Ends the command, or returns whether the rules may run natively.

    The answer is not kept, since the next edit makes it another game.
    """
    if native:
        return True
    from launcher.authoring.pack import own_rules
    from launcher.packages.bundled import is_bundled
    from launcher.packages.errors import PackageError
    from launcher.packages.reader import read_package
    from launcher.windowing.probe import window_gaps

    try:
        if is_bundled(read_package(path, skip_schema_check=True)):
            return True
    except PackageError:
        # The tool has more to say about that.
        pass
    try:
        package = own_rules(path)
    except PackageError:
        package = None
    name = package.info.display_name if package else "This game"
    if rules and package and (reason := why_unconfined(package)):
        agree_to_rules(package, path, reason, trust)
        return True
    if window and not trust and (gaps := window_gaps()):
        harms = " and ".join(_HARMS[gap] for gap in gaps)
        _ask(f"{name}, from {path}: this system cannot confine its window. It could {harms}.")
    return False


def allow_playing(id_or_path: str, trust: bool, native: bool) -> None:
    """Keeps the answer, so that this computer's server runs these very rules, also tomorrow."""
    from launcher.sandbox import webassembly

    if not webassembly.is_used():
        return
    from launcher.client.servers.consents import Consents
    from launcher.client.storage.local_games import installed_games
    from launcher.packages.dependencies import read_source
    from launcher.packages.errors import PackageError
    from launcher.rules.loading import runs_natively

    installed = installed_games()
    is_installed = installed.needs_sandbox(id_or_path)
    path = installed.path_of(id_or_path) if is_installed else with_home(id_or_path)
    try:
        package, consents = read_source(path), Consents()
    except PackageError:
        # It is another game's id, or the server says what is wrong with it.
        return
    if runs_natively(package, consents.cover_rules(package)):
        return
    if not native:
        if not (reason := why_unconfined(package)):
            return
        agree_to_rules(package, path, reason, trust)
    consents.give_for_rules(package)


def why_unconfined(package: "Package") -> str:
    import asyncio

    from launcher.rules import load_check

    make_runtime_for(package)
    return asyncio.run(load_check.why_unconfined(package))


def agree_to_rules(package: "Package", path: Path | str, reason: str, trust: bool) -> None:
    from launcher.packages.consents import HARM

    if not trust:
        name = package.info.display_name
        _ask(f"{name}, from {path}, cannot be confined on this system. {reason}. They {HARM}.")


def make_runtime_for(package: "Package") -> None:
    """Whatever needs it next says why, if this fails."""
    from launcher.rules.loading import lacks_runtime
    from launcher.sandbox import webassembly

    if not lacks_runtime(package):
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    warn("Making the sandbox for games' rules. This happens once, and takes about half a minute.")
    console = Console(stderr=True)
    columns = (BarColumn(), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        bar.add_task("", total=None)
        webassembly.start_making().exception()


def _ask(warning: str) -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        fail(f"{warning}\nTo run it anyway, add --trust.", NOT_AGREED)
    warn(warning)
    if not typer.confirm("Do you trust its author, and want to run it?", err=True):
        fail("It was not run.", NOT_AGREED)
