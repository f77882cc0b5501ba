"""`cavoke library build`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.author import is_sound
from launcher.cli.consent import allow
from launcher.cli.output import fail, failing_on, say, warn
from launcher.cli.parameters import Native, Trust
from launcher.packages.errors import PackageError

if TYPE_CHECKING:
    from launcher.authoring.library.build import Built
    from launcher.protocol.library import LibraryIndex


def build(
    games: Annotated[
        list[Path],
        typer.Argument(
            metavar="GAMES", exists=True, help="Games' folders and zips, or folders of them."
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="SITE", help="The folder to write.")
    ],
    name: Annotated[str, typer.Option(metavar="TEXT", help="The library's name.")] = "",
    description: Annotated[str, typer.Option(metavar="TEXT", help="A sentence about it.")] = "",
    url: Annotated[
        str,
        typer.Option(
            "--url",
            metavar="URL",
            help="Where it will be served, so that Open in Cavoke works without JavaScript.",
        ),
    ] = "",
    compare: Annotated[
        bool,
        typer.Option("--compare", help="Compare versions with the library at --url, not in SITE."),
    ] = False,
    launcher_url: Annotated[
        str, typer.Option(metavar="URL", help="Where visitors can download the launcher.")
    ] = "",
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Take a changed game even if its version is no higher."),
    ] = False,
    trust: Trust = False,
    native: Native = False,
) -> None:
    """Check and pack games into a folder that any web host can serve as a library.

    Everyone can then download them, rules included.
    """
    from launcher.authoring.library.build import GamesRefused, LibraryBuild
    from launcher.authoring.library.pages import Site
    from launcher.protocol.listing import is_homepage
    from launcher.system.text import tidy_line

    for option, address in (("--url", url), ("--launcher-url", launcher_url)):
        if address and not is_homepage(address):
            fail(f"{option} must be an address that starts with https:// or http://.", exit_code=2)
    if "?" in url or "#" in url:
        fail("--url must be the address of a folder, without ? or #.", exit_code=2)
    if compare and not url:
        fail("--compare needs --url, the address at which the library is published.", exit_code=2)
    if url:
        url = url.removesuffix("/index.html").removesuffix("/index.json").rstrip("/") + "/"

    def check(path: Path) -> bool:
        say(f"Checking {path}")
        return is_sound(path, allow(path, trust, native))

    # Messages name each game by its path, and "." says nothing.
    games = [path if path.name else path.resolve() for path in games]
    site = Site(tidy_line(name), tidy_line(description), url, launcher_url)
    published = _published_at(url) if compare else None
    with failing_on(PackageError, GamesRefused):
        built = LibraryBuild(site, check, warn, published, replace).write(games, output)
    _report(built, output)


def _published_at(url: str) -> "LibraryIndex":
    from launcher.client.address import parse_address
    from launcher.client.errors import ClientError
    from launcher.client.libraries.sources import fetch_index
    from launcher.protocol.library import LibraryIndex

    try:
        return fetch_index(parse_address(url))
    except ClientError as error:
        if error.status != 404:
            fail(f"The versions could not be compared, so nothing was built. {error.message}")
        say(f"Nothing is published at {url} yet.")
        return LibraryIndex(games=[])


def _report(built: "Built", output: Path) -> None:
    count = len(built.games)
    say(f"Wrote a library of {count} game{'s' * (count > 1)} to {output}:")
    gone = dict(built.earlier)
    for game in built.games:
        if (before := gone.pop(game.id, None)) is None:
            change = "new"
        elif before.package.sha256 == game.package.sha256:
            change = "unchanged"
        elif before.version == game.version:
            change = "changed, with no new version"
        else:
            change = f"was {before.version or 'without a version'}"
        say(f"  {game.id} {game.version}".rstrip() + f" ({change})")
    for game in gone.values():
        say(f"  {game.id} {game.version}".rstrip() + " (removed)")
    say("Put that folder on any web host. Its zips hold the games' rules, for anyone to read.")
