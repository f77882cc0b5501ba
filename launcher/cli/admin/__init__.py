"""`cavoke admin`"""

import typer

from launcher.cli.admin import backups, games, users
from launcher.cli.help import Group, HelpCommand

app = typer.Typer(
    cls=Group, help="Look after a server's data, also while it runs.", no_args_is_help=True
)
for panel, module in (("Users", users), ("Games", games), ("Data", backups)):
    for command in module.COMMANDS:
        app.command(cls=HelpCommand, rich_help_panel=panel)(command)
