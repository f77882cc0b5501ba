"""Opening a server's database for its operator, also while the server runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from launcher.server.data_folder import DataFolder
from launcher.server.games.carry_over import carry_over
from launcher.server.options import CannotStart
from launcher.server.store.database import Database
from launcher.server.store.places import PlaceStore
from launcher.server.store.transfer import Location, holds_a_server


def existing_database(where: DataFolder | str) -> Location:
    """`where` is a data folder or a PostgreSQL URL."""
    if isinstance(where, str):
        if not holds_a_server(where):
            raise CannotStart("No server keeps its data in that database. Check its --database.")
        return where
    try:
        is_there = where.database.is_file()
    except OSError as error:
        raise CannotStart(f"Cannot read {where.root}: {error.strerror}.") from None
    if not is_there:
        raise CannotStart(
            f"No server keeps its data in {where.root}. Give its --data-dir or --database."
        )
    return where.database


@asynccontextmanager
async def administered(where: DataFolder | str) -> AsyncIterator[Database]:
    with closing(Database(existing_database(where))) as database:
        if isinstance(where, DataFolder):
            await gather_files(where, database, tidy=True)
        yield database


async def gather_files(data: DataFolder, database: Database, *, tidy: bool) -> None:
    await carry_over(data, database, await PlaceStore(database).packages_in_use(), tidy=tidy)
