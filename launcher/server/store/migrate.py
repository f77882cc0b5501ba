"""Bringing a database up to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from launcher.server.options import CannotStart


def upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise CannotStart(
            "This database was written by a newer Cavoke and has been left untouched. "
            "Upgrade Cavoke to open it."
        )
    command.upgrade(config, "head")
