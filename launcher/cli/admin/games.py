"""`cavoke admin submissions`, and what can be done with one."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from launcher.cli.admin.running import on_database, when
from launcher.cli.output import say
from launcher.cli.parameters import Trust
from launcher.cli.serve import Config, Database, DataDir, server_settings

if TYPE_CHECKING:
    from launcher.server.catalog.review import Review
    from launcher.server.model.settings import ServerSettings

T = TypeVar("T")
Number = Annotated[
    int,
    typer.Argument(
        min=1, max=2**31 - 1, metavar="NUMBER", help="As `cavoke admin submissions` shows it."
    ),
]


def submissions(config: Config = None, data_dir: DataDir = None, database: Database = None) -> None:
    """List the games that wait for your approval."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    waiting = _reviewing(settings, lambda review: review.waiting())
    for submission, account in waiting:
        sender = f"the account {account}" if account else "nobody signed in"
        sent = when(submission.submitted_at)
        say(f"{submission.number:>4}  {submission.game_id}  from {sender}, {sent}")
        for line in filter(None, (submission.about, submission.repository)):
            say(f"      {line}")
    if not waiting:
        say("No games are waiting.")


def unpack(
    number: Number,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Unpack a submission so that you can read it. Nothing is run."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    _reviewing(settings, lambda review: review.unpack(number, folder))
    say(f"Unpacked into {folder}.")


def approve(
    number: Number,
    package: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Publish this copy, which you have read or completed."),
    ] = None,
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
    trust: Trust = False,
) -> None:
    """Publish a submission. Its rules are a program that will run on this computer."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    name = _reviewing(
        settings, lambda review: review.approve(number, package, trust=trust or settings.trust)
    )
    say(f"{name} is published. Games in progress keep the version they began with.")


def reject(
    number: Number,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Shown to the author.")] = "",
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Refuse a submission and delete its files."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    _reviewing(settings, lambda review: review.reject(number, reason))
    say(f"Submission {number} is rejected.")


def withdraw(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A published game's id.")],
    free_id: Annotated[
        bool, typer.Option("--free-id", help="Also let someone else publish under its id.")
    ] = False,
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Take a published game off the server. Games in progress go on."""
    settings = server_settings(config, data_dir=data_dir, database=database)
    _reviewing(settings, lambda review: review.withdraw(game, free_id))
    what = "is free" if free_id else "stays its author's, unless you add --free-id"
    say(f"{game} is withdrawn. Its id {what}.")


def _reviewing(settings: "ServerSettings", work: Callable[["Review"], Awaitable[T]]) -> T:
    from launcher.server.catalog.review import Review

    return on_database(settings, lambda database: work(Review(database)))


COMMANDS = (submissions, unpack, approve, reject, withdraw)
