"""SQL on the path of a move, where building a statement would cost more than running it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, text


class Statement:
    """Written with `:name` parameters, in SQL that both databases read."""

    def __init__(self, sql: str) -> None:
        self._sql = sql
        self._by_dialect: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[Mapping[str, object]]) -> int:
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


class Insert(Statement):
    def __init__(self, table: str, *columns: str, on_conflict: str = "") -> None:
        values = ", ".join(f":{column}" for column in columns)
        ending = f" ON CONFLICT {on_conflict}" if on_conflict else ""
        super().__init__(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({values}){ending}")
