"""The games on this computer: those that came with the launcher, and those installed since."""

import json
import threading
from pathlib import Path

from launcher.client.address import parse_address
from launcher.client.errors import Cancelled
from launcher.packages.bundled import bundled_games
from launcher.packages.consents import rules_are_agreed
from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.layout import LogicKind
from launcher.packages.origin import Origin, OriginKind
from launcher.packages.reader import Package
from launcher.packages.versions import is_older
from launcher.packages.zips import write_zip
from launcher.system.children import run_child
from launcher.system.folders import installed_games_folder


def installed_games() -> InstalledGames:
    return InstalledGames(installed_games_folder())


def install(
    package: Package, origin: Origin | None = None, cancel: threading.Event | None = None
) -> None:
    """This runs its rules, so ask first.

    Raises `PackageError`, which is a `CannotConfine` if the player's consent would help.
    """
    native = ["native"] if rules_are_agreed(package.content_hash) else []
    check = run_child("load-check", *native, input=write_zip(package.files))
    if check.stdout or check.returncode:
        why, lacks_consent = json.loads(check.stdout or '["Its rules could not be tried.", false]')
        if lacks_consent:
            raise CannotConfine(why)
        raise PackageError(f"{package.info.display_name} was not installed. {why}")
    if cancel and cancel.is_set():
        raise Cancelled
    installed_games().add(package, origin)


def local_games() -> tuple[list[Package], dict[Path, str]]:
    """What the local server will offer, and what is wrong with any damaged installed game."""
    installed, problems = installed_games().read()
    by_id = {package.info.id: package for package in (*bundled_games(), *installed)}
    return sorted(by_id.values(), key=lambda game: game.info.display_name.casefold()), problems


def install_warning(package: Package, origin: Origin | None = None) -> str:
    """What someone should know before they install this."""
    if package.logic_kind is LogicKind.SERVICE:
        warning = f"Its rules run at {package.config.url}, and this computer will send moves there."
    else:
        warning = "Its rules are a program that will run on this computer."
    warning += " Install it only if you trust where it came from."
    origin = origin or Origin()
    if origin.kind is not OriginKind.FILE:
        is_plain = origin.kind is not OriginKind.FRIEND and _is_plain_http(origin.address)
        how = ", without encryption, so others could have changed it" if is_plain else ""
        warning = f"It comes from {origin.label}{how}. {warning}"
    return warning + _what_it_replaces(package, origin)


def needs_own_warning(package: Package, origin: Origin) -> bool:
    """Whether an update's warning says more than that a program comes from its source."""
    return package.logic_kind is LogicKind.SERVICE or _is_plain_http(origin.address)


def _is_plain_http(url: str) -> bool:
    return parse_address(url.replace(" ", "%20")).needs_consent


def _what_it_replaces(package: Package, origin: Origin) -> str:
    info = package.info
    if (here := installed_games().about(info.id)) is None:
        names = [game.info.display_name for game in bundled_games() if game.info.id == info.id]
        return f" It takes the place of {names[0]}, which has the same id." if names else ""
    name = f"{here.name} {here.version}".strip()
    if here.origin.is_same_publisher(origin) and origin.kind is not OriginKind.FILE:
        newer = ", which is newer" if is_older(info.version, here.version) else ""
        return f" It replaces {name}{newer}. Games in progress keep their version."
    replaces = f" It takes the place of {name}, which has the same id"
    if here.origin.kind is origin.kind is OriginKind.FILE:
        return f"{replaces}."
    if here.origin.label == origin.label:
        return f"{replaces} but came from someone else."
    return f"{replaces} but came from {here.origin.label}."
