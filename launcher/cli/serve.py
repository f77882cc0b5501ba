"""`cavoke serve`, and the flags that `cavoke admin` shares with it."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from launcher.cli.output import fail, failing_on

if TYPE_CHECKING:
    from launcher.server.options import Options

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A TOML file of settings. Flags and CAVOKE_* variables win."),
]
DataDir = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where the server keeps its database and games.")
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="postgresql://… instead of SQLite. Put one with a password in CAVOKE_DATABASE.",
    ),
]


class Auth(StrEnum):
    TOKENS = "tokens"
    OPEN = "open"


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def serve(
    config: Config = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="The address to listen on. 0.0.0.0 lets other computers in.",
            show_default="127.0.0.1",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="N", help="0 picks a free port.", show_default="8080"
        ),
    ] = None,
    data_dir: DataDir = None,
    database: Database = None,
    games: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A folder of game packages to serve too. Repeatable."),
    ] = None,
    auth: Annotated[
        Auth | None,
        typer.Option(
            help="'open' trusts the user_id that the original's clients send.",
            show_default="tokens",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help="What launchers call this server.", show_default="Cavoke server"
        ),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Server processes. Needs PostgreSQL.", show_default="1"),
    ] = None,
    tls_cert: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Speak HTTPS, with this PEM certificate.")
    ] = None,
    tls_key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="That certificate's key.")
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="Addresses or networks whose X-Forwarded-For is believed.",
            show_default="127.0.0.1,::1",
        ),
    ] = None,
    log_format: Annotated[
        LogFormat | None, typer.Option(help="json is one object a line.", show_default="text")
    ] = None,
    oidc_issuer: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An OpenID Connect provider, for single sign-on."),
    ] = None,
    oidc_client_id: Annotated[
        str | None, typer.Option(metavar="ID", help="What that provider calls this server.")
    ] = None,
    verbose: Annotated[
        bool,
        typer.Option("--verbose", help="Log why a game's logic failed. This can show secrets."),
    ] = False,
) -> None:
    """Run a game server.

    Each option can also be set in the --config file, or in the environment as CAVOKE_PORT is.
    """
    options = server_options(
        config,
        host=host,
        port=port,
        data_dir=data_dir,
        database=database,
        games=games or None,
        auth=auth,
        name=name,
        workers=workers,
        tls_cert=tls_cert,
        tls_key=tls_key,
        trusted_proxies=trusted_proxies,
        log_format=log_format,
        oidc_issuer=oidc_issuer,
        oidc_client_id=oidc_client_id,
        verbose=verbose or None,
    )

    from launcher.server.operating import serve as server
    from launcher.server.operating.logs import without_secrets
    from launcher.server.options import CannotStart

    try:
        server.serve(options)
    except CannotStart as error:
        fail(without_secrets(str(error), options))


def server_options(config: Path | None, **flags: object) -> "Options":
    """The settings that `cavoke serve` would run with. Bad ones end the command."""
    from launcher.server.operating.settings import read_options
    from launcher.server.options import CannotStart

    with failing_on(CannotStart):
        return read_options(config, **flags)
