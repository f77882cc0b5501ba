"""Arguments and options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from launcher.protocol.base import Settings


PackagePath = Annotated[
    Path, typer.Argument(metavar="PATH", exists=True, help="The game's folder or zip.")
]
PackageOrClient = Annotated[
    Path, typer.Argument(metavar="PATH", help="A package or a bare client: a folder or a zip.")
]
ProfileName = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A separate identity, so one person can play both sides."),
]
Trust = Annotated[
    bool, typer.Option("--trust", help="Run the game even if this system cannot confine it.")
]
Debug = Annotated[
    bool,
    typer.Option(
        "--debug",
        help="Let the rules print here and stop at breakpoint(). They then run unconfined, so use "
        "it only on a game that you trust.",
    ),
]
Language = Annotated[
    str, typer.Option(metavar="CODE", help="One of the game's translations, such as es.")
]
Native = Annotated[
    bool,
    typer.Option("--native", help="For your own game: run it natively, and ask nothing."),
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def profile_name(context: typer.Context, profile: str | None) -> str | None:
    """`cavoke --profile NAME play` means the same as `cavoke play --profile NAME`."""
    return profile or context.find_root().params.get("profile")


def read_settings(text: str | None, option: str = "--settings") -> "Settings | None":
    """As forgiving as a config, so it also survives a Windows shell that eats the quotes."""
    if text is None:
        return None
    from launcher.packages.errors import PackageError
    from launcher.packages.json_text import read_object

    try:
        return read_object("It", text.encode(errors="replace"))
    except PackageError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None
