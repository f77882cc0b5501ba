"""`cavoke snapshot`: a picture of a game, with no display."""

import re
from pathlib import Path
from typing import Annotated

import typer

from launcher.cli.output import fail, failing_on, warn
from launcher.cli.parameters import PackageOrClient

_LARGEST_SIDE = 4096


def snapshot(
    path: PackageOrClient,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PNG file to write.")
    ],
    update: Annotated[
        str | None,
        typer.Option(metavar="JSON", help='A get_state body, such as \'{"state": "X   O    "}\'.'),
    ] = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="In pixels. By default the game's own, or 800x600."),
    ] = None,
    seat: Annotated[int, typer.Option(min=-1, max=999, metavar="N", help="-1 is a spectator.")] = 0,
    dark: Annotated[bool, typer.Option("--dark", help="Use the dark theme.")] = False,
) -> None:
    """Draw a game to a PNG file, through the real game window, with no display."""
    from launcher.authoring.snapshot import BadOption, SnapshotError, take_snapshot

    with failing_on(SnapshotError):
        try:
            png, problems = take_snapshot(path, update, seat, _read_size(size), dark)
        except BadOption as mistake:
            fail(str(mistake), exit_code=2)
    for problem in problems:
        warn(f"Warning: {problem}")
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(png)
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")


def _read_size(text: str | None) -> list[int]:
    if text is None:
        return []
    match = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip())
    if not match or not all(0 < int(side) <= _LARGEST_SIDE for side in match.groups()):
        fail(f"--size must look like 800x600, with sides from 1 to {_LARGEST_SIDE}.", exit_code=2)
    return [int(side) for side in match.groups()]
