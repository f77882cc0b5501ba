"""Text for the terminal. Games, players and servers write some of it, and must not steer it."""

from typing import NoReturn

import typer

from launcher.system.text import printable as printable


def say(text: str) -> None:
    typer.echo(printable(text))


def fail(reason: str) -> NoReturn:
    typer.echo(printable(reason), err=True)
    raise typer.Exit(1)
