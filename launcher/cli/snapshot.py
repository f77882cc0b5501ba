"""`cavoke snapshot`: a picture of a game, with no display."""

import re
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from launcher.system.text import printable

_LARGEST_SIDE = 4096


def register(app: typer.Typer) -> None:
    app.command()(snapshot)


def snapshot(
    path: Annotated[Path, typer.Argument(help="A package or a bare client: a folder or a zip.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG file to write.")],
    update: Annotated[
        str | None,
        typer.Option(metavar="JSON", help='A get_state body, such as \'{"state": "X   O    "}\'.'),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="In pixels. By default the game's own, or 800x600."),
    ] = None,
    seat: Annotated[int, typer.Option(min=-1, max=999, help="-1 is a spectator.")] = 0,
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
) -> None:
    """Draw a game to a PNG file, through the real game window, with no display."""
    from launcher.desktop.game.snapshot import SnapshotError, take_snapshot

    try:
        png, problems = take_snapshot(path, update, seat, _read_size(size), dark)
    except SnapshotError as error:
        _fail(str(error))
    for problem in problems:
        _complain(f"Warning: {problem}")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(png)
    except OSError as error:
        _fail(f"Cannot write {output}: {error.strerror}.")


def _read_size(text: str | None) -> list[int]:
    if text is None:
        return []
    match = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip())
    if not match or not all(0 < int(side) <= _LARGEST_SIDE for side in match.groups()):
        _fail(f"--size must look like 800x600, with sides from 1 to {_LARGEST_SIDE}.")
    return [int(side) for side in match.groups()]


def _complain(text: str) -> None:
    # The game wrote part of it, and must not be able to steer the terminal.
    typer.echo(printable(text, " "), err=True)


def _fail(text: str) -> NoReturn:
    _complain(text)
    raise typer.Exit(1)
