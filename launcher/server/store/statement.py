"""SQL on the path of a move, where building a statement would cost more than running it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

Row = Mapping[str, object]
_MOST_ROWS_AT_ONCE = 64


def run_directly(connection: Connection, sql: str, values: Sequence[object] = ()) -> Any:
    """Returns the driver's cursor. Going through SQLAlchemy would cost more than a small write."""
    driver: Any = connection.connection.dbapi_connection
    try:
        return driver.execute(sql, values)
    except connection.dialect.loaded_dbapi.Error as error:
        raise _as_sqlalchemy_would(error, connection) from None


def commit_directly(connection: Connection) -> None:
    """Ends a transaction that `run_directly` began."""
    driver: Any = connection.connection.dbapi_connection
    try:
        driver.commit()
    except connection.dialect.loaded_dbapi.Error as error:
        raise _as_sqlalchemy_would(error, connection) from None


def _as_sqlalchemy_would(error: Any, connection: Connection) -> Exception:
    dialect = connection.dialect
    if was_cut := dialect.is_disconnect(error, connection.connection, None):
        connection.invalidate(error)
    base = dialect.loaded_dbapi.Error
    wrapped: Exception = DBAPIError.instance(None, None, error, base, False, was_cut, dialect)
    return wrapped


class Statement:
    """Written with `:name` parameters, in SQL that both databases read."""

    def __init__(self, sql: str) -> None:
        self._sql = sql
        self._by_dialect: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[Row]) -> int:
        """Once for each row. Returns how many rows of the table were touched."""
        if not rows:
            return 0
        return connection.exec_driver_sql(self._compiled(connection), rows).rowcount

    def rows(self, connection: Connection, **values: object) -> Sequence[Any]:
        return connection.exec_driver_sql(self._compiled(connection), values).all()

    def _compiled(self, connection: Connection) -> str:
        dialect = connection.dialect
        if dialect.name not in self._by_dialect:
            self._by_dialect[dialect.name] = str(text(self._sql).compile(dialect=dialect))
        return self._by_dialect[dialect.name]


class Bulk:
    """One statement for many rows, which are listed where its SQL has `{}`.

    Row by row, a driver would give up the interpreter and fight to get it back each time.
    The caller has begun a transaction.
    """

    def __init__(self, sql: str, *columns: str) -> None:
        self._sql = sql
        self._width = len(columns)
        self._values_of = itemgetter(*columns)

    def run(self, connection: Connection, rows: Sequence[Row]) -> int:
        """Returns how many rows of the table were touched."""
        touched = 0
        for part in _parts(rows):
            touched += self._run_part(connection, part).rowcount
        return touched

    def rows(self, connection: Connection, rows: Sequence[Row]) -> list[Any]:
        """What the query finds, as plain tuples."""
        return [found for part in _parts(rows) for found in self._run_part(connection, part)]

    def _run_part(self, connection: Connection, part: Sequence[Row]) -> Any:
        sql = _listing(self._sql, connection.dialect.name, self._width, len(part))
        values: Iterable[Any] = map(self._values_of, part)
        # For one column, the getter gives no tuple.
        listed = list(values if self._width == 1 else chain.from_iterable(values))
        return run_directly(connection, sql, listed)


class Insert(Bulk):
    def __init__(self, table: str, *columns: str, on_conflict: str = "") -> None:
        names = ", ".join(columns)
        start = f"INSERT INTO {table} ({names})"
        ending = f" ON CONFLICT {on_conflict}" if on_conflict else ""
        super().__init__(f"{start} VALUES {{}}{ending}", *columns)
        rows = f"json_populate_recordset(NULL::{table}, %s::json)"
        self._from_json = f"{start} SELECT {names} FROM {rows}{ending}"

    def run(self, connection: Connection, rows: Sequence[Row]) -> int:
        if not rows or connection.dialect.name == "sqlite":
            return super().run(connection, rows)
        # Psycopg spends more on each parameter than PostgreSQL spends on reading JSON.
        return int(run_directly(connection, self._from_json, [to_json(rows).decode()]).rowcount)


def replacing(columns: Sequence[str]) -> list[str]:
    """Assignments for `DO UPDATE SET`."""
    return [f"{column} = excluded.{column}" for column in columns]


def _parts(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    # Few different sizes, so that the drivers' prepared statements are used again.
    first = 0
    while left := len(rows) - first:
        size = left if left <= 8 else min(left - left % 8, _MOST_ROWS_AT_ONCE)
        yield rows[first : first + size]
        first += size


@lru_cache(maxsize=1024)
def _listing(sql: str, dialect: str, width: int, count: int) -> str:
    row = ", ".join(["?" if dialect == "sqlite" else "%s"] * width)
    return sql.format(", ".join([f"({row})"] * count))
