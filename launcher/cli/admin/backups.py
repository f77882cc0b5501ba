"""`cavoke admin backup`, `restore`, `move-to-postgres` and `compact`"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from launcher.cli.admin.running import run
from launcher.cli.output import say
from launcher.cli.serve import Config, Database, DataDir, server_settings
from launcher.system.folders import with_home


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, or a folder to put a dated one in.")
    ],
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Save everything that the server holds in one file. The server can keep running."""
    from datetime import datetime

    from launcher.server.run.backups import back_up

    settings, file = server_settings(config, data_dir=data_dir, database=database), with_home(file)
    if file.is_dir():
        file /= f"cavoke-{datetime.now():%Y-%m-%d-%H%M%S}.backup"
    with _progress() as progress:
        run(back_up(settings, file, progress))
    say(f"Saved {file} ({file.stat().st_size / 2**20:,.1f} MB).")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `cavoke admin backup` made.")],
    config: Config = None,
    data_dir: DataDir = None,
    database: Database = None,
) -> None:
    """Fill a new data folder, or an empty PostgreSQL database, from a backup."""
    from launcher.server.run import backups

    settings = server_settings(config, data_dir=data_dir, database=database)
    with _progress() as progress:
        run(backups.restore(settings, with_home(file), progress))
    say(f"Restored into {'the database' if settings.database else settings.data_dir}.")


def move_to_postgres(
    config: Config = None, data_dir: DataDir = None, database: Database = None
) -> None:
    """Copy a stopped SQLite server's data into the empty PostgreSQL that --database names."""
    from launcher.server.run import backups

    settings = server_settings(config, data_dir=data_dir, database=database)
    with _progress() as progress:
        rows = run(backups.move(settings, progress))
    say(
        f"Copied and checked {sum(rows.values()):,} rows. Users: {rows['users']:,}, "
        f"games: {rows['sessions']:,}, published packages: {rows['published']:,}."
    )
    say(f"Start the server with this --database. {settings.data.database} is no longer needed.")


def compact(config: Config = None, data_dir: DataDir = None, database: Database = None) -> None:
    """Pack a stopped server's finished games, and give the free space back to the system."""
    from rich.console import Console

    from launcher.server.run import backups

    settings = server_settings(config, data_dir=data_dir, database=database)
    counts = "Finished games packed: {:,}. Old replays removed: {:,}."
    with Console(stderr=True).status("Compacting") as status:
        done = run(backups.compact(settings, lambda so_far: status.update(counts.format(*so_far))))
    before, after = (f"{size / 2**20:,.1f} MB" for size in (done.bytes_before, done.bytes_after))
    say(f"{counts.format(*done.tidied)} The database took {before}, and now takes {after}.")


@contextmanager
def _progress() -> Iterator[Callable[[str, int], None]]:
    from rich.console import Console

    with Console(stderr=True).status("Copying") as status:
        yield lambda table, rows: status.update(f"Copying {table}: {rows:,} rows")


COMMANDS = (backup, restore, move_to_postgres, compact)
