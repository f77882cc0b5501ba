"""The list of commands, as `cavoke --help` groups them."""

from typing import Any

import typer

from launcher.cli import (
    admin,
    author,
    computer,
    dev,
    installing,
    launch,
    libraries,
    publish,
    serve,
    simulate,
)
from launcher.cli.help import Group, HelpCommand

_COMMANDS: dict[str, dict[str, Any]] = {
    "Play": {
        "play": launch.play,
        "join": launch.join,
        "open": launch.open_link,
    },
    "This computer": {
        "list": computer.list_games,
        "search": libraries.search,
        "install": installing.install,
        "update": installing.update,
        "remove": computer.remove,
        "shortcut": launch.shortcut,
        "doctor": computer.doctor,
    },
    "Make and test a game": {
        "new": author.new,
        "dev": dev.dev,
        "check": author.check,
        "simulate": simulate.simulate,
        "snapshot": author.snapshot,
        "translate": author.translate,
        "gallery": dev.gallery,
    },
    "Share a game": {
        "pack": author.pack,
        "publish": publish.publish,
        "submissions": publish.submissions,
        "roll-back": publish.roll_back,
        "withdraw": publish.withdraw,
        "crashes": publish.crashes,
        "sign-in": publish.sign_in,
        "logic": author.logic,
    },
    "Run a server": {"serve": serve.serve},
}

app = typer.Typer(
    cls=Group,
    help="Play turn-based games with friends or bots. With no command, opens the launcher.",
    add_completion=False,
    # Locals can hold tokens and secret game state.
    pretty_exceptions_enable=False,
)
app.callback(invoke_without_command=True)(launch.launch)
for panel, commands in _COMMANDS.items():
    for name, command in commands.items():
        app.command(name, cls=HelpCommand, rich_help_panel=panel)(command)
app.add_typer(libraries.app, name="library", rich_help_panel="This computer")
app.add_typer(admin.app, name="admin", rich_help_panel="Run a server")
