"""`cavoke serve`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Auth(StrEnum):
    TOKENS = "tokens"
    OPEN = "open"


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other computers in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8080,
    data_dir: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the database and game copies are kept."),
    ] = None,
    games: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A folder of game packages to serve too. Repeatable."),
    ] = None,
    auth: Annotated[
        Auth, typer.Option(help="'open' trusts the user_id that the original's clients send.")
    ] = Auth.TOKENS,
    name: Annotated[str, typer.Option(help="What launchers call this server.")] = "Cavoke server",
    verbose: Annotated[
        bool,
        typer.Option("--verbose", help="Log why a game's logic failed. This can show secrets."),
    ] = False,
) -> None:
    """Run a game server."""
    from launcher.server import serve as server
    from launcher.server.options import CannotStart, Options, Tuning
    from launcher.server.process import start_logging
    from launcher.system.folders import data_folder

    start_logging(verbose)
    try:
        options = Options(
            data_dir=(data_dir or data_folder() / "server").expanduser().resolve(),
            tuning=Tuning.from_environment(),
            name=name,
            game_folders=tuple(folder.expanduser().resolve() for folder in games or ()),
            open_auth=auth is Auth.OPEN,
        )
        server.serve(options, host, port)
    except CannotStart as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
