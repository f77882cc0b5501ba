"""Text for the terminal. Games, players and servers write some of it, and must not steer it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

from launcher.system.text import printable

if TYPE_CHECKING:
    from launcher.protocol.listing import Listing


def say(text: str) -> None:
    typer.echo(printable(text))


def say_table(rows: Iterable[list[str]]) -> None:
    """One line for each row. A column that is empty throughout takes no room."""
    cells = [[printable(cell, keep="") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width)
        say("  ".join(padded).rstrip())


def players_of(game: "Listing") -> str:
    span = "–".join(map(str, sorted({game.fewest_players, game.players_num})))
    counts = ",".join(map(str, game.player_counts)) or span
    return "1 player" if counts == "1" else f"{counts} players"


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
