"""Numbered turns, for writes that must have one order across processes."""

from typing import Literal

from sqlalchemy import Connection

from launcher.server.store.statement import Statement

_NEXT = Statement(
    "INSERT INTO counters (name, value) VALUES (:name, 1) "
    "ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value"
)


def take_turn(connection: Connection, name: Literal["users", "submissions"]) -> int:
    """The row stays locked until the commit, so turns become visible in the order of number."""
    return int(_NEXT.rows(connection, name=name)[0].value)
