"""`cavoke admin`"""

from collections.abc import Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from launcher.cli.output import fail, say
from launcher.cli.serve import DataDir, data_folder_at

if TYPE_CHECKING:
    from launcher.server.review import Review

T = TypeVar("T")
Number = Annotated[
    int, typer.Argument(min=1, max=2**31 - 1, help="As `cavoke admin submissions` shows it.")
]


def register(app: typer.Typer) -> None:
    admin = typer.Typer(
        help="Look after a server's data, also while it runs.", no_args_is_help=True
    )
    for command in (submissions, unpack, approve, reject, withdraw):
        admin.command()(command)
    app.add_typer(admin, name="admin")


def submissions(data_dir: DataDir = None) -> None:
    """List the games that wait for your approval."""
    waiting = _reviewing(data_dir, lambda review: review.waiting())
    for submission, account in waiting:
        when = datetime.fromtimestamp(submission.submitted_at).strftime("%Y-%m-%d %H:%M")
        sender = f"the account {account}" if account else "nobody signed in"
        say(f"{submission.number:>4}  {submission.game_id}  from {sender}, {when}")
        for line in filter(None, (submission.about, submission.repository)):
            say(f"      {line}")
    if not waiting:
        say("No games are waiting.")


def unpack(
    number: Number,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
    data_dir: DataDir = None,
) -> None:
    """Unpack a submission so that you can read it. Nothing is run."""
    _reviewing(data_dir, lambda review: review.unpack(number, folder))
    say(f"Unpacked into {folder}.")


def approve(
    number: Number,
    package: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Publish this copy, which you have read or completed."),
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Publish a submission. Its rules are a program that will run on this computer."""
    name = _reviewing(data_dir, lambda review: review.approve(number, package))
    say(f"{name} is published. Games in progress keep the version they began with.")


def reject(
    number: Number,
    reason: Annotated[str, typer.Option(help="Shown to the author.")] = "",
    data_dir: DataDir = None,
) -> None:
    """Refuse a submission and delete its files."""
    _reviewing(data_dir, lambda review: review.reject(number, reason))
    say(f"Submission {number} is rejected.")


def withdraw(
    game: Annotated[str, typer.Argument(help="A published game's id.")], data_dir: DataDir = None
) -> None:
    """Take a published game off the server and free its id. Games in progress go on."""
    _reviewing(data_dir, lambda review: review.withdraw(game))
    say(f"{game} is withdrawn.")


def _reviewing(data_dir: Path | None, work: Callable[["Review"], Awaitable[T]]) -> T:
    import asyncio

    from launcher.packages.errors import PackageError
    from launcher.server.errors import Refused
    from launcher.server.options import CannotStart
    from launcher.server.review import open_review

    async def run() -> T:
        async with open_review(data_folder_at(data_dir)) as review:
            return await work(review)

    try:
        return asyncio.run(run())
    except (CannotStart, PackageError, Refused) as error:
        fail(str(error))
