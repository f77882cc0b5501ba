"""`cavoke sign-in` and `cavoke publish`, and the commands for a game that is on a server."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.consent import allow
from launcher.cli.output import fail, failing_on, say
from launcher.cli.parameters import Native, ProfileName, Trust, profile_name
from launcher.system.folders import with_home

if TYPE_CHECKING:
    from launcher.client.api.routes import Api
    from launcher.client.servers.connection import Connection

Server = Annotated[str, typer.Option(metavar="URL", help="The server's address.")]
Account = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Sign in as this account first. The password is asked, or read from CAVOKE_PASSWORD.",
    ),
]
Game = Annotated[str, typer.Argument(metavar="GAME", help="The game's id, or its folder or zip.")]


def sign_in(
    context: typer.Context, server: Server, account: Account = None, profile: ProfileName = None
) -> None:
    """Sign in to a server through your browser, or with --account.

    The launcher shares this sign-in.
    """
    with _connected(server, profile_name(context, profile)) as connection:
        if account:
            connection.identity.sign_in(account, _password(connection, False))
        elif offer := connection.info.single_sign_on:
            connection.identity.sign_in_with_browser(offer, _open_link, threading.Event())
        else:
            fail("This server has no single sign-on. Give your account with --account NAME.")
        say(f"Signed in as {connection.me.account_name}.")


def publish(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The game's folder or zip.")],
    server: Server,
    account: Account = None,
    new_account: Annotated[
        bool, typer.Option("--new-account", help="Create the account named by --account.")
    ] = False,
    profile: ProfileName = None,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Check a game and send it to a server, whose operator then approves it."""
    from rich.console import Console

    from launcher.authoring.pack import pack_zip
    from launcher.cli.author import require_sound
    from launcher.packages.reader import read_package

    if new_account and not account:
        raise typer.BadParameter("Name it with --account NAME.", param_hint="--new-account")
    require_sound(path, allow(path, trust, native))
    with _signed_in(server, profile_name(context, profile), account, new_account) as connection:
        package = pack_zip(path)
        with Console(stderr=True).status(f"Sending {len(package) / 1024:,.0f} KB"):
            submission = connection.api.publish(read_package(path).info.id, package)
    say(f"Sent {submission.game_id} as submission {submission.number}.")
    say(f"It goes live when the operator runs: cavoke admin approve {submission.number}")


def submissions(
    context: typer.Context, server: Server, account: Account = None, profile: ProfileName = None
) -> None:
    """Show what became of the games that you sent to a server, and which versions are live."""
    with _signed_in(server, profile_name(context, profile), account, False) as connection:
        sent = connection.api.my_submissions()
    for each in sent:
        facts = (each.game_id, each.verdict, each.version, "live" * each.is_live, each.note)
        say(f"{each.number:>4}  " + "  ".join(filter(None, facts)))
    if not sent:
        say("You have sent this server no games.")
    live = {each.game_id for each in sent if each.is_live}
    for game_id in sorted({each.game_id for each in sent if each.verdict == "approved"} - live):
        say(f"No version of {game_id} is live.")


def roll_back(
    context: typer.Context,
    game: Game,
    server: Server,
    to: Annotated[
        int | None,
        typer.Option(min=1, metavar="NUMBER", help="Any approved submission, also a later one."),
    ] = None,
    account: Account = None,
    profile: ProfileName = None,
) -> None:
    """Make the previous version of your game the live one on a server."""
    with _signed_in(server, profile_name(context, profile), account, False) as connection:
        live = _for_authors(connection).roll_back(_game_id(game), to)
    name = f"{live.game_id} {_version(live.number, live.version)}"
    if not live.is_live:
        fail(f"{name} is chosen, but the server offers another copy of the game in its place.")
    say(f"{name} is live. Games in progress keep the version they began with.")


def withdraw(
    context: typer.Context,
    game: Game,
    server: Server,
    account: Account = None,
    profile: ProfileName = None,
) -> None:
    """Take your game off a server. Its id stays yours."""
    with _signed_in(server, profile_name(context, profile), account, False) as connection:
        _for_authors(connection).withdraw_game(game_id := _game_id(game))
    say(f"{game_id} is withdrawn. Games in progress go on, and its id stays yours.")
    say("To bring it back, publish it again or use `cavoke roll-back` with --to NUMBER.")


def crashes(
    context: typer.Context,
    game: Game,
    server: Server,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="By default they join the game's saved scenarios, which the studio lists.",
        ),
    ] = None,
    account: Account = None,
    profile: ProfileName = None,
) -> None:
    """Save your game's crashes on a server as scenarios, without what players typed."""
    from launcher.authoring.scenario import SavedScenarios, ScenarioError, save_scenario
    from launcher.packages.names import hash_of

    with _signed_in(server, profile_name(context, profile), account, False) as connection:
        found = _for_authors(connection).my_crashes(game_id := _game_id(game))
    folder = with_home(output) if output else SavedScenarios(game_id).folder
    for crash in found.crashes:
        # Asking again then makes no second copy.
        path = folder / f"crash-{hash_of(crash.scenario.model_dump_json().encode())[:8]}.json"
        with failing_on(ScenarioError):
            if not path.exists():
                save_scenario(crash.scenario, path)
        say(f"{crash.day}  {_version(crash.submission, crash.version)}  {crash.scenario.note}")
        say(f"  {path}")
    if found.crashes:
        say("To see one in the studio: cavoke dev FOLDER --scenario FILE")
    if count := found.held_back:
        say(f"Crashes in games that have not ended: {count}. You can read them once they have.")
    elif not found.crashes:
        say(f"The server has no crashes of {game_id}.")


def _game_id(game: str) -> str:
    from launcher.packages.errors import PackageError
    from launcher.packages.reader import read_package

    # A folder that is no game may just have the same name as one.
    with suppress(PackageError):
        return read_package(with_home(Path(game)), skip_schema_check=True).info.id
    return game


def _version(number: int, version: str) -> str:
    return f"{version} (submission {number})" if version else f"(submission {number})"


def _for_authors(connection: "Connection") -> "Api":
    from launcher.protocol.games import Capability

    if not connection.can(Capability.LIBRARY):
        fail("This server is too old for that. Ask its operator.")
    return connection.api


@contextmanager
def _connected(server: str, profile: str | None) -> Iterator["Connection"]:
    from launcher.client.errors import ClientError
    from launcher.client.servers.servers import Servers
    from launcher.client.storage.profile import Profile
    from launcher.packages.errors import PackageError

    with failing_on(ClientError, PackageError), closing(Servers(Profile(profile))) as servers:
        yield servers.connect(server)


@contextmanager
def _signed_in(
    server: str, profile: str | None, account: str | None, new_account: bool
) -> Iterator["Connection"]:
    from launcher.protocol.games import Capability

    with _connected(server, profile) as connection:
        if not connection.can(Capability.PUBLISHING):
            fail("This server does not take games this way. Ask its operator.")
        if account and account != connection.me.account_name:
            enter = connection.identity.register if new_account else connection.identity.sign_in
            enter(account, _password(connection, new_account))
        if not connection.me.account_name:
            browser = "`cavoke sign-in` or " if connection.info.single_sign_on else ""
            fail(
                f"This needs an account on the server. Sign in with {browser}--account NAME, "
                "or create one by publishing with --account NAME --new-account."
            )
        yield connection


def _open_link(link: str) -> None:
    import webbrowser

    say(f"Sign in with a browser on this computer. If none opens, use this link:\n\n{link}\n")
    webbrowser.open(link)


def _password(connection: "Connection", is_new: bool) -> str:
    is_asked = "CAVOKE_PASSWORD" not in os.environ
    if is_asked and not sys.stdin.isatty():
        fail("There is no terminal to ask for the password on. Set CAVOKE_PASSWORD.")
    if connection.exposes_passwords:
        say("This server uses plain HTTP, so others on the network could read your password.")
    if is_asked:
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=is_new))
    return os.environ["CAVOKE_PASSWORD"]
