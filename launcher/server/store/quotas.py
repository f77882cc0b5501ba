"""The limit on a user's unfinished sessions, checked in the transaction that adds one."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection

from launcher.server.store.changes import Change
from launcher.server.store.statement import Bulk
from launcher.server.store.writer import Batch

_HELD = Bulk("SELECT user_id, count(*) FROM players WHERE user_id IN ({}) GROUP BY user_id", "id")


def write_within_quotas(
    write: Batch[Change], connection: Connection, changes: list[Change]
) -> Collection[int] | None:
    """A change that is past its quota is not written, like one that has lost to another."""
    quotas = {index: change.quota for index, change in enumerate(changes) if change.quota}
    if not quotas:
        return write(connection, changes)
    users = {user_id for user_id, _ in quotas.values()}
    held = Counter(dict(_HELD.rows(connection, [{"id": user_id} for user_id in users])))
    refused = set()
    for index, (user_id, most) in quotas.items():
        held[user_id] += 1
        if held[user_id] > most:
            refused.add(index)
    kept = [index for index in range(len(changes)) if index not in refused]
    lost = write(connection, [changes[index] for index in kept]) if kept else None
    return refused.union(kept[index] for index in lost or ())
