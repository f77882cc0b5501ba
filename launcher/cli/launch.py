"""The commands that open the launcher: none at all, `play` and `join`."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from launcher import __version__
from launcher.cli.output import fail

if TYPE_CHECKING:
    from launcher.client.servers import Servers
    from launcher.desktop.models import Models

ProfileName = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A separate identity, so one person can play both sides."),
]
ServerAddress = Annotated[
    str | None, typer.Option(metavar="URL", help="A server to use instead of this computer.")
]


def register(app: typer.Typer) -> None:
    app.callback(invoke_without_command=True)(launch)
    app.command()(play)
    app.command()(join)


def launch(
    context: typer.Context,
    profile: ProfileName = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        typer.echo(f"Cavoke Launcher {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with _servers_of(context, profile) as servers:
            _open_window(servers, "", lambda models: None)


def play(
    context: typer.Context,
    game: Annotated[
        str, typer.Argument(metavar="GAME|PATH", help="A game's id, or its folder or zip.")
    ],
    server: ServerAddress = None,
    profile: ProfileName = None,
) -> None:
    """Go straight into a game: against the computer if it has a bot, else pass and play."""
    from launcher.client.direct_play import start_game

    with _servers_of(context, profile) as servers:
        connection = servers.connect(server) if server else servers.local()
        place = start_game(servers, connection, game)
        _open_window(servers, connection.key, lambda models: models.arrive(connection, place))


def join(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="LINK|CODE", help="An invite link or six-digit code.")
    ],
    server: ServerAddress = None,
    profile: ProfileName = None,
) -> None:
    """Join a friend's room, on the local network or on a server."""
    from launcher.client.flows import find_invite

    invite = " ".join(words)
    with _servers_of(context, profile) as servers:
        connection = servers.connect(server) if server else None
        matches = find_invite(invite, connection)

        def offer(models: "Models") -> None:
            models.shell.go("join")
            models.joining.offer(invite, matches)

        _open_window(servers, connection.key if connection else "", offer)


@contextmanager
def _servers_of(context: typer.Context, profile: str | None) -> Iterator["Servers"]:
    """Ends the command with the reason if there is no display, or a server refuses."""
    from launcher.client.errors import ClientError
    from launcher.client.profile import Profile
    from launcher.client.servers import Servers
    from launcher.system.display import display_problem

    if problem := display_problem():
        fail(problem)
    # `cavoke --profile NAME play` means the same as `cavoke play --profile NAME`.
    name = profile or context.find_root().params.get("profile")
    try:
        with closing(Servers(Profile(name))) as servers:
            yield servers
    except ClientError as error:
        fail(str(error))


def _open_window(servers: "Servers", key: str, then: Callable[["Models"], object]) -> None:
    from launcher.desktop.application import run

    run(servers, key, then)
