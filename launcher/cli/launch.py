"""The commands that play: none at all, `play`, `join` and `open`, and the shortcut to them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from launcher import __version__
from launcher.cli.opening import open_launcher, require_display, take_links
from launcher.cli.output import fail, failing_on, warn
from launcher.cli.parameters import Native, ProfileName, Trust, profile_name
from launcher.system.text import printable

if TYPE_CHECKING:
    from launcher.client.servers.connection import Connection
    from launcher.client.servers.servers import Servers
    from launcher.desktop.models import Models
    from launcher.protocol.rooms import Room

ServerAddress = Annotated[
    str | None, typer.Option(metavar="URL", help="A server to use instead of this computer.")
]
InTerminal = Annotated[bool, typer.Option("--terminal", help="Play here, as text, with no window.")]


def launch(
    context: typer.Context,
    profile: ProfileName = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        typer.echo(f"Cavoke Launcher {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_launcher(profile)


def play(
    context: typer.Context,
    game: Annotated[
        str, typer.Argument(metavar="GAME|PATH", help="A game's id, or its folder or zip.")
    ],
    terminal: InTerminal = False,
    friends: Annotated[
        bool, typer.Option("--friends", help="Open a room, and invite friends to it.")
    ] = False,
    internet: Annotated[
        bool, typer.Option("--internet", help="Invite friends elsewhere too, through a relay.")
    ] = False,
    phones: Annotated[
        bool, typer.Option("--phones", help="Let friends join in a browser too, by a QR code.")
    ] = False,
    preset: Annotated[str, typer.Option(metavar="NAME", help="One of the game's presets.")] = "",
    level: Annotated[str, typer.Option(metavar="NAME", help="How well the bots play.")] = "",
    bank: Annotated[
        str,
        typer.Option(metavar="5+3|off", help="Each player's minutes, and seconds added a move."),
    ] = "",
    server: ServerAddress = None,
    profile: ProfileName = None,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Start a game: against bots if it has them, else pass and play."""
    from launcher.cli.consent import allow_playing
    from launcher.client.play.starting import find_game, start_game
    from launcher.protocol.rooms import Room

    if internet and server:
        fail("--internet is for a room on this computer. A server's room has a link of its own.")
    friends = friends or internet or phones
    with _servers_of(context, profile, terminal) as servers:
        connection = servers.connect(server) if server else servers.local()
        if phones and server and not connection.info.browser_seats:
            fail("Nobody can play in a browser on this server: it runs without --browser-seats.")
        if terminal and connection.identity.notice:
            warn(connection.identity.notice)
        if connection.is_local:
            allow_playing(game, trust, native)
        info = find_game(servers, connection, game)
        if terminal:
            from launcher.terminal.arriving import agree_to_relay, play_game

            if internet:
                agree_to_relay(servers, servers.relays.own()[0])
            flags = ["--friends"] * friends + ["--internet"] * internet + ["--phones"] * phones
            again = _command(servers, server, "play", game, *flags)
            play_game(
                servers, connection, info, again, friends, preset, level, internet, bank, phones
            )
            return
        place = start_game(connection, info, friends, preset, level, bank)
        if phones and isinstance(place, Room):
            _invite_phones(servers, connection, place)

        def arrive(models: "Models") -> None:
            models.arrive(connection, place)
            if isinstance(place, Room) and connection.is_local:
                models.hosting.start(place)
                if internet:
                    models.hosting.openToInternet()

        _open_window(servers, connection.key, arrive)


def join(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="LINK|CODE", help="An invite link or a room's code.")
    ],
    terminal: InTerminal = False,
    server: ServerAddress = None,
    profile: ProfileName = None,
) -> None:
    """Join a friend's room, on their computer or on a server."""
    from launcher.client.invites.codes import parse_invite
    from launcher.client.play.starting import find_invite
    from launcher.client.storage.handover import Handover

    typed = " ".join(words)
    with _servers_of(context, profile, terminal) as servers:
        invite = parse_invite(typed)
        if not (terminal or server) and Handover(servers.profile).deliver(typed):
            typer.echo("The invite is in the launcher that is already open.")
            return
        connection = servers.connect(server) if server else None
        if invite.is_bare and not server:
            connection = servers.last_used()
        if connection and connection.identity.notice:
            warn(connection.identity.notice)
        relay = invite.relay(servers.relays)
        find = partial(find_invite, typed, connection, None, servers.lacks_consent, servers.relays)
        if terminal:
            from launcher.terminal.arriving import agree_to_relay, join_room

            agree_to_relay(servers, relay)
            join_room(servers, find(), _command(servers, server, "join", invite.text))
            return
        # The window asks about a relay before it is contacted.
        matches = [] if relay else find()

        def offer(models: "Models") -> None:
            models.shell.go("join")
            if matches:
                models.joining.offer(typed, matches)
            else:
                models.joining.find(typed)

        _open_window(servers, connection.key if connection else "", offer)


def open_link(
    context: typer.Context,
    link: Annotated[str, typer.Argument(metavar="LINK", help="A cavoke:// link.")],
    profile: ProfileName = None,
) -> None:
    """Ask whether to follow a link to a room or a library. A browser runs this."""
    from launcher.client.storage.handover import Handover
    from launcher.client.storage.profile import Profile

    name = profile_name(context, profile)
    if not Handover(Profile(name)).deliver(link):
        open_launcher(name, link)


def shortcut(
    remove: Annotated[bool, typer.Option("--remove", help="Undo it.")] = False,
) -> None:
    """Put Cavoke in your applications menu, and have invite links open it."""
    from launcher.system.shortcut import add_shortcut, remove_shortcut

    try:
        typer.echo(remove_shortcut() if remove else add_shortcut())
    except OSError as error:
        fail(f"The shortcut could not be changed: {error}")


@contextmanager
def _servers_of(
    context: typer.Context, profile: str | None, terminal: bool = False
) -> Iterator["Servers"]:
    """Ends the command with the reason if there is no display, or a server refuses."""
    from launcher.client.errors import ClientError
    from launcher.client.servers.servers import Servers
    from launcher.client.storage.profile import Profile

    if not terminal:
        require_display()
    name = profile_name(context, profile)
    with failing_on(ClientError), closing(Servers(Profile(name))) as servers:
        yield servers


def _invite_phones(servers: "Servers", connection: "Connection", room: "Room") -> None:
    from launcher.client.invites.qr import qr_text

    if connection.is_local:
        servers.host.start(room.room_id)
        servers.host.open_to_phones()
    link = printable(servers.phone_link(connection, room))
    # Not every console has the blocks.
    with suppress(UnicodeEncodeError):
        for line in qr_text(link).splitlines():
            typer.secho(line, fg="bright_white", bg="black")
    typer.echo(f"Phones scan the code, or open {link}")


def _command(servers: "Servers", server: str | None, *arguments: str) -> list[str]:
    from launcher.system.folders import DEFAULT_PROFILE

    command = ["cavoke", *arguments, "--terminal", *(["--server", server] if server else [])]
    name = servers.profile.name
    return command if name == DEFAULT_PROFILE else [*command, "--profile", name]


def _open_window(servers: "Servers", key: str, then: Callable[["Models"], object]) -> None:
    from launcher.desktop.application import run

    def begin(models: "Models") -> None:
        take_links(models, servers.profile.name)
        then(models)

    run(servers, key, begin)
