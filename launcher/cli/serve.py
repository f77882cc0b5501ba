"""`cavoke serve`, and the flags that `cavoke admin` shares with it."""

from dataclasses import MISSING
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

import typer

from launcher.cli.output import fail, failing_on
from launcher.server.model.settings import SETTINGS, Flag, ServerSettings, mark_of

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A TOML file of settings. Flags and CAVOKE_* variables win."),
]


def _option(name: str) -> Any:
    """The value is passed on as text, to be checked as that of a variable or a file is."""
    flag, default = mark_of(name, Flag), SETTINGS[name].default
    assert flag
    if isinstance(default, tuple):
        default = ",".join(str(network.network_address) for network in default)
    shown = default not in (None, MISSING, "", False) and str(default)
    return typer.Option(
        "--" + name.replace("_", "-"),
        metavar=flag.placeholder or None,
        help=flag.help,
        show_default=shown,
    )


DataDir = Annotated[str | None, _option("data_dir")]
Database = Annotated[str | None, _option("database")]


def serve(config: Config = None, **flags: object) -> None:
    """Run a game server.

    Each option can also be set in the --config file, or in the environment as CAVOKE_PORT is.
    """
    from launcher.server.model.errors import CannotStart
    from launcher.server.run import serve as server
    from launcher.server.run.logs import without_secrets

    settings = server_settings(config, **flags)
    try:
        server.serve(settings)
    except CannotStart as error:
        fail(without_secrets(str(error), settings))


def server_settings(config: Path | None, **flags: object) -> ServerSettings:
    """The settings that `cavoke serve` would run with. Bad ones end the command."""
    from launcher.server.model.errors import CannotStart
    from launcher.server.run.read_settings import read_settings

    with failing_on(CannotStart):
        return read_settings(config, **flags)


def _parameter(name: str, annotation: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_KINDS = {"games": list[str] | None, "trust": bool | None, "verbose": bool | None}
# Typer reads a command's options from its signature.
vars(serve)["__signature__"] = Signature(
    [_parameter("config", Config)]
    + [
        _parameter(name, Annotated[_KINDS.get(name, str | None), _option(name)])
        for name in SETTINGS
        if mark_of(name, Flag)
    ]
)
