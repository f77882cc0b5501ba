"""`cavoke library add`, `list` and `remove`, and `cavoke search`."""

from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli import library_build
from launcher.cli.help import Group, HelpCommand
from launcher.cli.output import failing_on, players_of, say, say_table, warn
from launcher.cli.parameters import profile_name

if TYPE_CHECKING:
    from launcher.client.libraries.added import Libraries
    from launcher.client.libraries.sources import Source

_HOW_TO_ADD = "Add one with `cavoke library add URL`."
# So that one search after another does not fetch every index again.
_FRESH_SECONDS = 600

app = typer.Typer(
    cls=Group, help="Add libraries of games to search, or build your own.", no_args_is_help=True
)


@app.command(cls=HelpCommand)
def add(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL", help="The address of the library.")],
) -> None:
    """Add a library, and fetch its list of games. Nothing is installed."""
    from launcher.client.errors import ClientError

    with failing_on(ClientError):
        source = libraries_of(context).add(url)
    say(f"Added {source.name} ({source.url}), with {_count(source)}. Try `cavoke search`.")


@app.command("list", cls=HelpCommand)
def list_libraries(context: typer.Context) -> None:
    """Show the libraries and servers that are searched. None is contacted."""
    sources = libraries_of(context).sources()
    say_table(
        [each.url, "server" if each.is_server else "library", _count(each), each.name]
        for each in sources
    )
    if not sources:
        say(f"No library has been added. {_HOW_TO_ADD}")


@app.command(cls=HelpCommand)
def remove(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL", help="Its address, or its name.")],
) -> None:
    """Remove a library. Its installed games stay, and get no more updates."""
    from launcher.client.errors import ClientError

    with failing_on(ClientError):
        source = libraries_of(context).remove(url)
    say(f"Removed {source.name} ({source.url}).")


app.command(cls=HelpCommand)(library_build.build)


def search(
    context: typer.Context,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORDS]", help="Without any, every game.")
    ] = None,
    players: Annotated[
        int, typer.Option(metavar="N", min=0, show_default=False, help="For this many players.")
    ] = 0,
    minutes: Annotated[
        int, typer.Option(metavar="N", min=0, show_default=False, help="Taking at most this long.")
    ] = 0,
    tag: Annotated[str, typer.Option("--tag", metavar="TAG", help="With this tag.")] = "",
) -> None:
    """Find games in the libraries and servers that you have added."""
    from launcher.client.libraries.search import Filters, Search
    from launcher.client.libraries.updates import Standing, standings

    libraries = libraries_of(context)
    if not (sources := libraries.sources()):
        say(f"There is no library to search. {_HOW_TO_ADD}")
        return
    refresh(libraries, sources, _FRESH_SECONDS)
    filters = Filters(" ".join(words or ()), players, minutes, tag)
    found = Search(libraries.games(), lambda each: each.game).find(filters)
    notes = {
        Standing.INSTALLED: "installed",
        Standing.BUNDLED: "bundled",
        Standing.UPDATE: "update",
        Standing.DECLINED: "update",
    }
    say_table(
        [
            each.game.id,
            each.game.version,
            notes.get(standing, ""),
            players_of(each.game),
            f"{each.game.play_minutes} min" if each.game.play_minutes else "",
            each.source.label,
            each.game.display_name + (f", by {each.game.author}" if each.game.author else ""),
        ]
        for each, standing in zip(found, standings(found), strict=True)
    )
    if not found:
        say("No game matches.")


def libraries_of(context: typer.Context) -> "Libraries":
    from launcher.client.libraries.added import Libraries
    from launcher.client.storage.profile import Profile

    return Libraries(Profile(profile_name(context, None)))


def refresh(libraries: "Libraries", sources: list["Source"], older_than: float = 0) -> None:
    for source, error in libraries.refresh(sources, older_than=older_than).items():
        warn(f"{error} Its last list of games is used." if source.cached_index() else str(error))


def _count(source: "Source") -> str:
    if source.cached_index() is None:
        return "no list yet"
    return "1 game" if (count := len(source.games())) == 1 else f"{count:,} games"
