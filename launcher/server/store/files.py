"""Named files in the database. Each part is a write of its own, so that moves get in between."""

import asyncio
import io
import time
from contextlib import suppress
from functools import partial
from typing import IO

from sqlalchemy import Connection, select

from launcher.server.model.errors import Refused
from launcher.server.model.ids import new_id
from launcher.server.store.database import Database
from launcher.server.store.failures import Conflict
from launcher.server.store.schema import file_parts, files

_PART_BYTES = 2**20
_UNFINISHED_SECONDS = 24 * 3600
_IS_NAMED = file_parts.c.file_id.in_(select(files.c.id))
_DROP_PARTS = file_parts.delete()


class FileStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def names(self, prefix: str) -> list[str]:
        query = select(files.c.name).where(files.c.name.startswith(prefix, autoescape=True))
        return await self._database.texts(query)

    async def put(self, name: str, source: IO[bytes]) -> None:
        """A name stands for its content, so a file that is there already stays."""
        file_id, parts = new_id(), 0
        try:
            while content := await asyncio.to_thread(source.read, _PART_BYTES):
                await self._database.write(partial(_add_part, file_id, parts, content))
                parts += 1
            row = {"name": name, "id": file_id, "parts": parts}
            await self._database.write(lambda connection: connection.execute(files.insert(), row))
        except (Refused, OSError) as error:
            unnamed = (file_parts.c.file_id == file_id) & ~_IS_NAMED
            with suppress(Refused):
                await self._database.write(lambda link: link.execute(_DROP_PARTS.where(unnamed)))
            # A conflict can also be a deadlock, after which nobody has stored it.
            if not (isinstance(error, Conflict) and name in await self.names(name)):
                raise

    async def get(self, name: str) -> bytes | None:
        def read(connection: Connection) -> bytes | None:
            file = connection.execute(select(files).where(files.c.name == name)).first()
            if file is None:
                return None
            whole = io.BytesIO()
            parts = select(file_parts.c.content).where(file_parts.c.file_id == file.id)
            for number in range(file.parts):
                whole.write(connection.scalar(parts.where(file_parts.c.number == number)) or b"")
            return whole.getvalue()

        return await self._database.read(read)

    async def remove(self, prefix: str) -> None:
        await self._database.write(partial(remove_files, prefix=prefix))

    async def sweep(self) -> None:
        """Drops what a process that died in `put` left behind."""
        left = (file_parts.c.stored_at < time.time() - _UNFINISHED_SECONDS) & ~_IS_NAMED
        await self._database.write(lambda connection: connection.execute(_DROP_PARTS.where(left)))


def remove_files(connection: Connection, prefix: str) -> None:
    named = files.c.name.startswith(prefix, autoescape=True)
    connection.execute(_DROP_PARTS.where(file_parts.c.file_id.in_(select(files.c.id).where(named))))
    connection.execute(files.delete().where(named))


def _add_part(file_id: str, number: int, content: bytes, connection: Connection) -> None:
    row = {"file_id": file_id, "number": number, "stored_at": time.time(), "content": content}
    connection.execute(file_parts.insert(), row)
