"""Text for the terminal. Games, players and servers write some of it, and must not steer it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from launcher.system.text import printable


def say(text: str) -> None:
    typer.echo(printable(text))


def warn(text: str) -> None:
    typer.echo(printable(text), err=True)


def fail(reason: str, exit_code: int = 1) -> NoReturn:
    warn(reason)
    raise typer.Exit(exit_code)


@contextmanager
def failing_on(*refusals: type[Exception]) -> Iterator[None]:
    """For errors whose text is fit for the user: one ends the command with that text."""
    try:
        yield
    except refusals as error:
        fail(str(error))
