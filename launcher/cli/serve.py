"""`cavoke serve`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from launcher.cli.output import fail
from launcher.server.data_folder import DataFolder
from launcher.system.folders import data_folder

DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where the server keeps its database and games.")
]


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
    data_dir: DataDir = None,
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

    start_logging(verbose)
    data = data_folder_at(data_dir)
    try:
        options = Options(
            data=data,
            installed_games=data.installed,
            tuning=Tuning.from_environment(),
            name=name,
            game_folders=tuple(folder.expanduser().resolve() for folder in games or ()),
            open_auth=auth is Auth.OPEN,
        )
        server.serve(options, host, port)
    except CannotStart as error:
        fail(str(error))


def data_folder_at(data_dir: Path | None) -> DataFolder:
    return DataFolder((data_dir or data_folder() / "server").expanduser().resolve())
