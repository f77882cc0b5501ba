"""The list of commands."""

import typer

from launcher.cli import (
    admin,
    author,
    dev,
    doctor,
    gallery,
    launch,
    library,
    publish,
    serve,
    simulate,
    snapshot,
)

app = typer.Typer(
    help="Play turn-based games with friends or bots. With no command, opens the launcher.",
    add_completion=False,
    # Locals can hold tokens and secret game state.
    pretty_exceptions_enable=False,
)

_MODULES = (
    launch,
    library,
    doctor,
    author,
    dev,
    simulate,
    snapshot,
    gallery,
    publish,
    serve,
    admin,
)
for module in _MODULES:
    module.register(app)
