"""The commands about this computer: `cavoke install`, `list`, `remove` and `doctor`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from launcher.cli.output import fail, failing_on, say
from launcher.cli.parameters import Trust, Yes
from launcher.system.folders import with_home
from launcher.system.text import printable

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


def doctor() -> None:
    """Report on libraries, display, sound and the confinement of games.

    Exits with 1 if games cannot be played in a window here.
    """
    from launcher.desktop.doctor import examine

    has_problem = False
    for finding in examine():
        grade = typer.style(f"{finding.grade:<9}", fg=_COLOURS[finding.grade])
        first, *more = printable(finding.text).splitlines()
        typer.echo(f"{finding.subject:<13}{grade}{first}")
        for line in more:
            typer.echo(f"{'':<22}{line}")
        has_problem |= finding.grade == "problem"
    raise typer.Exit(1 if has_problem else 0)


def install(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The game's folder or zip.")],
    yes: Yes = False,
    trust: Trust = False,
) -> None:
    """Add a game to this computer's catalog.

    Its rules are a program that will run here.
    """
    from launcher.cli.consent import agree_to_rules, make_runtime_for
    from launcher.client.servers.consents import Consents
    from launcher.client.storage.local_games import install as install_package
    from launcher.client.storage.local_games import install_warning
    from launcher.packages.dependencies import read_source
    from launcher.packages.errors import CannotConfine, PackageError

    with failing_on(PackageError):
        package = read_source(with_home(path))
        say(f"{package.info.display_name}: {install_warning(package)}")
        # A script that names the package has chosen it, and has nobody to ask.
        if not yes and sys.stdin.isatty() and not typer.confirm("Install it?"):
            fail("Nothing was installed.")
        make_runtime_for(package)
        try:
            install_package(package)
        except CannotConfine as reason:
            agree_to_rules(package, path, str(reason), trust)
            Consents().give_for_rules(package)
            install_package(package)
    say(f"Installed {package.info.id}.")


def list_games() -> None:
    """Show the games on this computer."""
    from launcher.client.storage.local_games import installed_games, local_games

    packages, problems = local_games()
    width = max(len(package.info.id) for package in packages)
    for game in (package.info for package in packages):
        span = "–".join(map(str, sorted({game.fewest_players, game.players_num})))
        players = ",".join(map(str, game.player_counts)) or span
        origin = "installed" if installed_games().has(game.id) else "bundled"
        say(f"{game.id:{width}}  {origin:9}  {players:>5} players  {game.display_name}")
    for path, problem in problems.items():
        say(f"Install again or delete {path}: {problem}")


def remove(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Its id, as `cavoke list` shows.")],
) -> None:
    """Remove an installed game. Games in progress, and your history, are kept."""
    from launcher.client.storage.local_games import installed_games
    from launcher.packages.bundled import bundled_games
    from launcher.packages.errors import PackageError

    is_bundled = any(package.info.id == game for package in bundled_games())
    if is_bundled and not installed_games().has(game):
        fail(f"{game} comes with the launcher and cannot be removed.")
    with failing_on(PackageError):
        installed_games().remove(game)
    say(f"Removed {game}." + " The bundled version is back." * is_bundled)
