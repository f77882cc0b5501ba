"""The games on this computer: those that came with the launcher, and those installed since."""

import json
from pathlib import Path

from launcher.packages.bundled import bundled_games
from launcher.packages.consents import rules_are_agreed
from launcher.packages.errors import CannotConfine, PackageError
from launcher.packages.installed import InstalledGames
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.packages.zips import write_zip
from launcher.system.children import run_child
from launcher.system.folders import installed_games_folder


def installed_games() -> InstalledGames:
    return InstalledGames(installed_games_folder())


def install(package: Package) -> None:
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
    installed_games().add(package)


def local_games() -> tuple[list[Package], dict[Path, str]]:
    """What the local server will offer, and what is wrong with any damaged installed game."""
    installed, problems = installed_games().read()
    by_id = {package.info.id: package for package in (*bundled_games(), *installed)}
    return sorted(by_id.values(), key=lambda game: game.info.display_name.casefold()), problems


def install_warning(package: Package) -> str:
    """What someone should know before they install this."""
    if package.logic_kind is LogicKind.SERVICE:
        warning = f"Its rules run at {package.config.url}, and this computer will send moves there."
    else:
        warning = "Its rules are a program that will run on this computer."
    warning += " Install it only if you trust where it came from."
    for other in local_games()[0]:
        if other.info.id == package.info.id:
            warning += f" It takes the place of {other.info.display_name}, which has the same id."
    return warning
