"""The commands about this computer: `cavoke list`, `remove` and `doctor`."""

from typing import Annotated

import typer

from launcher.cli.output import fail, failing_on, players_of, say, say_table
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


def list_games() -> None:
    """Show the games on this computer, with their versions and where they came from."""
    from launcher.client.storage.local_games import installed_games, local_games

    packages, problems = local_games()
    origins = {each.id: f"from {each.origin.label}" for each in installed_games().about_all()}
    say_table(
        [
            game.id,
            "installed" if game.id in origins else "bundled",
            players_of(game),
            game.display_name,
            game.version,
            origins.get(game.id, ""),
        ]
        for game in (package.info for package in packages)
    )
    for path, problem in problems.items():
        say(f"Install again or delete {path}: {problem}")


def remove(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Its id, as `cavoke list` shows.")],
) -> None:
    """Remove an installed game. Games in progress, and your history, are kept."""
    from launcher.client.storage.local_games import installed_games
    from launcher.packages.bundled import bundled_ids
    from launcher.packages.errors import PackageError

    is_bundled = game in bundled_ids()
    if is_bundled and not installed_games().has(game):
        fail(f"{game} comes with the launcher and cannot be removed.")
    with failing_on(PackageError):
        installed_games().remove(game)
    say(f"Removed {game}." + " The bundled version is back." * is_bundled)
