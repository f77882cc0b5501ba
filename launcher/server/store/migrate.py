"""Bringing a database up to today's schema."""

import logging
import re
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, inspect, select

from launcher.server.model.errors import CannotStart
from launcher.server.store import schema

log = logging.getLogger(__name__)

_SCRIPTS = Path(__file__).parent / "migrations"
# Alembic's own table. Importing Alembic is slow, so only a migration does.
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_MIGRATION_LOCK = 0x6361766F


def bring_up_to_date(engine: Engine) -> None:
    known = _known_revisions()
    with engine.connect() as connection:
        if _revision_of(connection, known) == known[-1]:
            return
    with engine.connect().execution_options(purpose="write") as connection:
        if connection.dialect.name == "postgresql":
            # Processes that start together take turns, however long a migration is.
            from launcher.server.store.postgres import TAKE_TIME

            connection.exec_driver_sql(f"SET LOCAL lock_timeout = 0; {TAKE_TIME}")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _revision_of(connection, known) is None:
            schema.metadata.create_all(connection, checkfirst=False)
            _VERSION.create(connection)
            connection.execute(_VERSION.insert().values(version_num=known[-1]))
        else:
            log.info("Upgrading the database. A large one takes a while.")
            upgrade(connection)
        connection.commit()


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def _known_revisions() -> list[str]:
    scripts = "\n".join(path.read_text("utf-8") for path in _SCRIPTS.glob("versions/*.py"))
    return sorted(re.findall(r'^revision = "(\d+)"', scripts, re.MULTILINE), key=int)


def _revision_of(connection: Connection, known: list[str]) -> str | None:
    if not inspect(connection).has_table(_VERSION.name):
        return None
    found: str | None = connection.scalar(select(_VERSION.c.version_num))
    if found not in known:
        raise CannotStart(
            "This database was written by a newer Cavoke and has been left untouched. "
            "Upgrade Cavoke to open it."
        )
    return found
