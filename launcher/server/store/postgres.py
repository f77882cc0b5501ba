"""PostgreSQL: one database, for any number of server processes."""

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, create_engine, event

from launcher.server.model.errors import CannotStart
from launcher.server.store.statement import run_directly

# For a transaction that may pause for long, unlike the server's writes.
TAKE_TIME = "SET LOCAL idle_in_transaction_session_timeout = '60s'"
_BEGIN = {"write": "BEGIN", "snapshot": f"BEGIN ISOLATION LEVEL REPEATABLE READ; {TAKE_TIME}"}
# A URL's own values win. These make a vanished database an error in seconds, not hours.
_DEFAULTS = {
    "application_name": "cavoke",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
# A machine that loses power closes nothing. PostgreSQL must free its locks before the others
# give up waiting for them, and its connections before it comes back for new ones.
_SETTINGS = """
    SELECT set_config('lock_timeout', '5s', false),
        set_config('idle_in_transaction_session_timeout', '4s', false),
        set_config('tcp_keepalives_idle', '10', false),
        set_config('tcp_keepalives_interval', '5', false),
        set_config('tcp_keepalives_count', '2', false),
        set_config('tcp_user_timeout', '20000', false),
        CASE WHEN current_setting('synchronous_commit') = 'off'
            THEN set_config('synchronous_commit', 'on', false) END
"""


def describe(url: str) -> str:
    """Where the database is, without its password."""
    parts = _parts(url)
    port = f":{parts['port']}" if "port" in parts else ""
    return f"{parts.get('dbname', 'by default')} at {parts.get('host', 'this computer')}{port}"


def open_engine(url: str) -> Engine:
    _parts(url)
    engine = create_engine(
        "postgresql+psycopg://",
        creator=lambda: connect(url),
        hide_parameters=True,
        use_native_hstore=False,
    )

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := _BEGIN.get(connection.get_execution_options().get("purpose", "snapshot")):
            run_directly(connection, statement)

    return engine


def _parts(url: str) -> dict[str, str]:
    try:
        return {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except psycopg.Error:
        # The driver's message would quote the URL, password and all.
        raise CannotStart(
            "The database's address must look like postgresql://USER:PASSWORD@HOST/NAME. "
            "Write special characters in a password as %40 and the like."
        ) from None


def connect(url: str) -> psycopg.Connection:
    parts = {**_DEFAULTS, **_parts(url), "client_encoding": "UTF8"}
    # Transactions are begun by hand, so that a lone query needs no more than one trip.
    connection = psycopg.connect(psycopg.conninfo.make_conninfo("", **parts), autocommit=True)
    connection.prepared_max = 512
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        connection.close()
        raise CannotStart(f"The database must be created with ENCODING 'UTF8', not {encoding}.")
    connection.execute(_SETTINGS)
    return connection
