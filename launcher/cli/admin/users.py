"""`cavoke admin users`, and what can be done to one of them."""

import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from launcher.cli.admin.running import on_database, when
from launcher.cli.output import fail, say
from launcher.cli.parameters import Yes
from launcher.cli.serve import Config, Database, DataDir, server_settings
from launcher.system.text import printable

if TYPE_CHECKING:
    from launcher.server.model.settings import ServerSettings
    from launcher.server.model.user_records import UserRecord
    from launcher.server.users.moderation import Moderation

T = TypeVar("T")
Who = Annotated[
    str, typer.Argument(metavar="USER", help="An id, an account name, or a name only they have.")
]


def users(
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="Part of a name, an account name or an id.")
    ] = "",
    banned: Annotated[bool, typer.Option("--banned", help="Only those who are banned.")] = False,
    limit: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="The most to list.")
    ] = 50,
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """List or find users, accounts first."""
    from rich.cells import cell_len, set_cell_size

    settings = server_settings(config, data_dir=data_dir, database=database)
    found = _moderating(settings, lambda it: it.search.containing(text.strip(), banned, limit + 1))
    if not found:
        say("Nobody was found.")
        return
    rows = [("ID", "NAME", "ACCOUNT", "BANNED FOR" if any(u.banned_at for u in found) else "")]
    rows += [
        (each.id, each.display_name, _account(each), each.ban_reason) for each in found[:limit]
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(map(set_cell_size, row, widths)).rstrip())
    if len(found) > limit:
        say("There are more. Give part of a name, or a higher --limit.")


def user(
    who: Who, config: Config = None, data_dir: DataDir = None, database: Database = None
) -> None:
    """Show one user."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    found, done = _with_user(settings, who, lambda it, user_id: it.search.footprint(user_id))
    facts = {
        "Name": found.display_name,
        "Id": found.id,
        "Account": _account(found),
        "Provider": found.subject and found.subject.partition(" ")[0],
        "Sign-ins": not found.subject and str(done.sign_ins),
        "Rooms": str(done.rooms),
        "Games played": str(done.games_played),
        "Published": ", ".join(done.published),
        "Banned": found.banned_at and f"{when(found.banned_at)}: {found.ban_reason}",
    }
    for label, value in facts.items():
        if value:
            say(f"{label:<14}{value}")


def ban(
    who: Who,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Shown to them.")],
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Shut a user out. They leave their rooms, resign their games and drop off leaderboards."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    found, _ = _with_user(settings, who, lambda it, user_id: it.ban(user_id, reason))
    say(f"{_label(found)} is banned.")


def unban(
    who: Who, config: Config = None, data_dir: DataDir = None, database: Database = None
) -> None:
    """Let a banned user back in, with their history and ratings."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    found, _ = _with_user(settings, who, lambda it, user_id: it.unban(user_id))
    say(f"{_label(found)} can play again.")


def reset_password(
    who: Who, config: Config = None, data_dir: DataDir = None, database: Database = None
) -> None:
    """Give an account a new, random password, and sign it out everywhere."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    found, password = _with_user(settings, who, lambda it, user_id: it.reset_password(user_id))
    say(f"The password of {found.account_name} is now: {password}")


def delete_user(
    who: Who,
    yes: Yes = False,
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Erase a user's name, account, history and ratings for good."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    found = _moderating(settings, lambda it: it.find(who))
    if not yes and not sys.stdin.isatty():
        fail(f"This would delete {_label(found)} for good. Add --yes.")
    if not yes:
        typer.confirm(printable(f"Delete {_label(found)} for good?"), abort=True)
    _moderating(settings, lambda it: it.delete(found.id))
    say(f"{_label(found)} is deleted.")


def _moderating(settings: "ServerSettings", work: Callable[["Moderation"], Awaitable[T]]) -> T:
    from launcher.server.users.moderation import Moderation

    return on_database(settings, lambda database: work(Moderation(database, settings)))


def _with_user(
    settings: "ServerSettings", who: str, work: Callable[["Moderation", str], Awaitable[T]]
) -> tuple["UserRecord", T]:
    async def find_and_work(moderation: "Moderation") -> tuple["UserRecord", T]:
        found = await moderation.find(who)
        return found, await work(moderation, found.id)

    return _moderating(settings, find_and_work)


def _account(found: "UserRecord") -> str:
    return f"{found.account_name} (single sign-on)" if found.subject else found.account_name or "-"


def _label(found: "UserRecord") -> str:
    return f"{found.display_name} ({found.account_name or found.id})"


COMMANDS = (users, user, ban, unban, reset_password, delete_user)
