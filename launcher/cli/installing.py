"""`cavoke install` and `cavoke update`."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.libraries import libraries_of, refresh
from launcher.cli.output import fail, failing_on, say, warn
from launcher.cli.parameters import Trust, Yes
from launcher.system.folders import with_home

if TYPE_CHECKING:
    from launcher.client.http.transport import Progress
    from launcher.client.libraries.added import Available, Libraries
    from launcher.client.libraries.fetching import Fetched
    from launcher.packages.installed import InstalledGame


def install(
    context: typer.Context,
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME",
            help="A folder or a zip, an id from a library, or the URL of a zip or a repository.",
        ),
    ],
    library: Annotated[
        str, typer.Option("--from", metavar="URL", help="The library or server to take an id from.")
    ] = "",
    yes: Yes = False,
    trust: Trust = False,
) -> None:
    """Add a game to this computer's catalog.

    Its rules are a program that will run here.
    """
    from launcher.client.errors import ClientError
    from launcher.client.storage.local_games import installed_games
    from launcher.packages.errors import PackageError
    from launcher.packages.origin import OriginKind

    with failing_on(PackageError, ClientError):
        fetched = _fetch(libraries_of(context), game, library)
        origin, here = fetched.origin, installed_games().about(fetched.package.info.id)
        # Whoever named a download could not know whose game it would replace.
        is_downloaded = origin.kind is not OriginKind.FILE
        must_ask = bool(is_downloaded and here and not here.origin.is_same_publisher(origin))
        if not _agrees(fetched, yes, must_ask=must_ask):
            fail("Nothing was installed.")
        _install(fetched, trust)
    say(f"Installed {_titled(fetched.package.info.id, fetched.package.info.version)}.")


def update(
    context: typer.Context,
    game: Annotated[
        str, typer.Argument(metavar="[GAME]", help="Its id. Without one, every installed game.")
    ] = "",
    check: Annotated[bool, typer.Option("--check", help="Only say what has an update.")] = False,
    back: Annotated[
        bool, typer.Option("--back", help="Go back to the game's previous version.")
    ] = False,
    yes: Yes = False,
    trust: Trust = False,
) -> None:
    """Update installed games from where they came. Games in progress keep their version."""
    from launcher.client.storage.local_games import installed_games
    from launcher.packages.errors import PackageError
    from launcher.packages.origin import OriginKind

    installed = installed_games()
    if back:
        if not game or check:
            raise typer.BadParameter("It takes a game's id, and no --check.", param_hint="--back")
        with failing_on(PackageError):
            now = installed.go_back(game)
        say(f"Went back to {_titled(now.id, now.version or 'as it was before')}.")
        return
    if not game:
        by_hand = (OriginKind.FILE, OriginKind.FRIEND)
        games = [each for each in installed.about_all() if each.origin.kind not in by_hand]
    elif here := installed.about(game):
        games = [here]
    else:
        fail(f"No game with the id “{game}” is installed.")
    libraries, is_named = libraries_of(context), bool(game)
    act = _announce if check else partial(_take_update, yes=yes, trust=trust)
    _update_each(libraries, games, is_named, lambda here: act(libraries, here, is_named))


def _announce(libraries: "Libraries", here: "InstalledGame", is_named: bool) -> bool:
    from launcher.client.libraries.updates import update_version

    version = update_version(libraries, here, even_if_declined=is_named)
    if version is not None:
        say(f"{_titled(here.id, here.version)} can be updated to {version or 'a new version'}.")
    return version is not None


def _take_update(
    libraries: "Libraries", here: "InstalledGame", is_named: bool, *, yes: bool, trust: bool
) -> bool:
    from launcher.client.libraries.updates import fetch_update

    with _progress_bar() as progress:
        fetched = fetch_update(libraries, here, progress, even_if_declined=is_named)
    if fetched and _agrees(fetched, yes):
        _install(fetched, trust)
        say(f"Updated {here.id} to {fetched.package.info.version or 'a new version'}.")
    return fetched is not None


def _update_each(
    libraries: "Libraries",
    games: list["InstalledGame"],
    is_named: bool,
    update_one: Callable[["InstalledGame"], bool],
) -> None:
    """`update_one` says whether there was an update. One failure does not hold up the rest."""
    from launcher.client.errors import ClientError
    from launcher.client.libraries.updates import NoUpdates
    from launcher.packages.errors import PackageError

    addresses = {each.origin.address for each in games}
    away = libraries.refresh(each for each in libraries.sources() if each.url in addresses)
    for failure in away.values():
        warn(str(failure))
    has_failed, is_current = bool(away), not away
    for here in sorted(games, key=lambda each: each.id):
        if any(source.url == here.origin.address for source in away):
            continue
        try:
            if not update_one(here):
                continue
        except (ClientError, PackageError) as error:
            warn(f"{here.id} was not updated. {error}")
            has_failed |= is_named or not isinstance(error, NoUpdates)
        except typer.Exit:
            # Consent to run it unconfined was not given, and the player has been told.
            if is_named:
                raise
            has_failed = True
        is_current = False
    if is_current:
        say("There is nothing to update.")
    raise typer.Exit(1 if has_failed else 0)


def _fetch(libraries: "Libraries", typed: str, library: str) -> "Fetched":
    from launcher.client.libraries.fetching import fetch_available, fetch_path, fetch_url, is_url
    from launcher.protocol.library import ID_PATTERN
    from launcher.protocol.library_link import parse_library_link

    if link := parse_library_link(typed):
        typed, library = link.game_id, link.library
    if not library and is_url(typed):
        with _progress_bar() as progress:
            return fetch_url(typed, progress)
    could_be_id = re.fullmatch(ID_PATTERN, typed) and not typed.lower().endswith(".zip")
    if not library and (not could_be_id or with_home(typed).exists()):
        return fetch_path(with_home(typed))
    wanted = _chosen(libraries, typed, library)
    with _progress_bar() as progress:
        return fetch_available(wanted, progress)


def _chosen(libraries: "Libraries", game_id: str, library: str) -> "Available":
    from launcher.client.libraries.updates import offers_of

    sources = libraries.sources()
    if library:
        if (source := libraries.find(library)) is None:
            fail(f"{library} has not been added. Add it with `cavoke library add`.")
        sources = [source]
    refresh(libraries, sources)
    offers = offers_of(game_id, [each for each in libraries.games() if each.source in sources])
    if len(offers) > 1:
        choices = "".join(f"\n  --from {each.source.url}" for each in offers)
        fail(f"Several libraries have a game with the id “{game_id}”. Choose one:{choices}")
    if not offers and library:
        fail(f"{sources[0].label} has no game with the id “{game_id}”.")
    if not offers:
        advice = "Try `cavoke search`." if sources else "Add a library with `cavoke library add`."
        fail(f"There is no folder or zip at {game_id}, and no library has that id. {advice}")
    return offers[0]


def _agrees(fetched: "Fetched", yes: bool, *, must_ask: bool = False) -> bool:
    from launcher.client.storage.local_games import install_warning

    info = fetched.package.info
    name = _titled(info.display_name, info.version) + (f", by {info.author}" if info.author else "")
    say(f"{name}: {install_warning(fetched.package, fetched.origin)}")
    if not yes and sys.stdin.isatty():
        return typer.confirm("Install it?")
    if must_ask and not yes:
        fail("Nothing was installed. To replace that game, add --yes.")
    # A script that names the package has chosen it, and has nobody to ask.
    return True


def _install(fetched: "Fetched", trust: bool) -> None:
    from launcher.cli.consent import agree_to_rules, make_runtime_for
    from launcher.client.servers.consents import Consents
    from launcher.client.storage.local_games import install as install_package
    from launcher.packages.errors import CannotConfine

    package, origin = fetched.package, fetched.origin
    make_runtime_for(package)
    try:
        install_package(package, origin)
    except CannotConfine as reason:
        agree_to_rules(package, origin.label, str(reason), trust)
        Consents().give_for_rules(package)
        install_package(package, origin)


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    """Ctrl+C cancels."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    console = Console(stderr=True)
    columns = ("Downloading", BarColumn(), DownloadColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None, visible=False)
        yield lambda done, size: bar.update(task, completed=done, total=size or None, visible=True)


def _titled(name: str, version: str) -> str:
    return f"{name} {version}".strip()
