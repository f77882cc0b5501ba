"""Getting notices to only the processes that need them, by the tables of holders and visits.

Each process listens to a channel of its own, and to one for all. It stores what it holds before it
reads, and a sender looks for its audience after it has committed. So either the reader sees the
change, or the sender sees the reader.
"""

from collections import defaultdict
from collections.abc import Iterable

import psycopg
from pydantic_core import to_json

from launcher.server.store import notifications
from launcher.server.store.notifications import (
    ANYWHERE,
    DROPPED,
    Address,
    Audience,
    Outgoing,
    Survey,
    Visit,
)

_CHANNEL = "cavoke"
# Nothing here outlives its process, so nothing waits for the disk. The tables fill faster than
# their statistics follow, so each statement leaves the planner one index and no choice of joins.
_PREPARE = f"""
    SET synchronous_commit = off; SET application_name = 'cavoke link';
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan;
    LISTEN {_CHANNEL}; LISTEN {{}}
"""
_DROP = """
    WITH rooms AS (DELETE FROM holders WHERE process_id = %(id)s RETURNING 1),
        people AS (DELETE FROM visits WHERE process_id = %(id)s RETURNING 1)
    SELECT EXISTS (TABLE rooms) OR EXISTS (TABLE people)
"""
_GIVEN = "jsonb_array_elements(CAST(%(given)s AS jsonb) -> {})"
_KEYS = "ARRAY(SELECT jsonb_array_elements_text(CAST(%(given)s AS jsonb) -> {!r}))"
_STORE = f"""
    WITH held AS (
            INSERT INTO holders (room_id, process_id)
            SELECT unnest({_KEYS.format(0)}), %(own)s ON CONFLICT DO NOTHING),
        released AS (
            DELETE FROM holders WHERE room_id = ANY({_KEYS.format(1)}) AND process_id = %(own)s),
        arrived AS (
            INSERT INTO visits (user_id, place_id, process_id, room_id)
            SELECT one ->> 0, one ->> 1, one ->> 2, one ->> 3 FROM {_GIVEN.format(2)} AS one
            ON CONFLICT DO NOTHING)
    DELETE FROM visits WHERE ctid = ANY(ARRAY(
        SELECT (SELECT ctid FROM visits
            WHERE (user_id, place_id, process_id) = (one ->> 0, one ->> 1, one ->> 2))
        FROM {_GIVEN.format(3)} AS one))
"""
_VISIT = "visit"
_LOOK_UP = f"""
    SELECT * FROM (
        SELECT '{Audience.ROOM}', room_id, process_id, '', '' FROM holders
        WHERE room_id = ANY({_KEYS.format(Audience.ROOM.value)})
    UNION ALL
        SELECT '{Audience.USER}', user_id, process_id, '', '' FROM visits
        WHERE user_id = ANY({_KEYS.format(Audience.USER.value)}) AND place_id = '{ANYWHERE}'
    UNION ALL
        SELECT '{Audience.FRIENDS}', other_id, unnest(ARRAY(
            SELECT process_id FROM visits
            WHERE user_id = relations.user_id AND place_id = '{ANYWHERE}')), '', ''
        FROM relations
        WHERE other_id = ANY({_KEYS.format(Audience.FRIENDS.value)}) AND kind = 'friend'
    UNION ALL
        SELECT '{_VISIT}', room_id, process_id, user_id, place_id FROM visits
        WHERE room_id = ANY({_KEYS.format(_VISIT)})
    ) AS found WHERE process_id <> %(own)s
"""
_LOOKED_UP = (Audience.ROOM, Audience.USER, Audience.FRIENDS)
# One that writes nothing else holds NOTIFY's lock only for a moment, and never across a sync.
_NOTIFY = "SELECT pg_notify(one ->> 0, one ->> 1) FROM jsonb_array_elements(%s::jsonb) AS one"


class Router:
    """Each call is one statement that commits, so a process that halts keeps nothing locked."""

    def __init__(self, connection: psycopg.Connection, own_id: str) -> None:
        self._connection = connection
        self._own_id = own_id
        connection.execute(_PREPARE.format(_channel_of(own_id)))

    def store(self, outgoing: Outgoing) -> bool:
        """Returns whether there was anything to store."""
        if outgoing.dropped:
            # Together, or a process that stores all it has again would seem empty meanwhile.
            with self._connection.transaction():
                self._drop(outgoing.dropped)
                return self._store(outgoing)
        return self._store(outgoing)

    def send(self, outgoing: Outgoing) -> dict[str, Survey]:
        """Returns the surveys that it asks for, by room."""
        found, surveys = self._look_up(outgoing)
        lines: dict[str, list[str]] = defaultdict(list)
        for_all = []
        for line, addresses in outgoing.notices:
            listeners: set[str] = set()
            for audience, key in addresses:
                if audience is Audience.EVERYONE:
                    for_all.append(line)
                listeners.update([key] if audience is Audience.PROCESS else found[audience, key])
            for process_id in listeners:
                lines[_channel_of(process_id)].append(line)
        # Last, so that nothing follows a farewell.
        self._notify({**lines, _CHANNEL: for_all})
        return surveys

    def _drop(self, process_ids: Iterable[str]) -> None:
        for process_id in sorted(process_ids):
            [(had_any,)] = self._connection.execute(_DROP, {"id": process_id})
            if had_any and process_id != self._own_id:
                self._notify({_channel_of(process_id): [DROPPED]})

    def _store(self, outgoing: Outgoing) -> bool:
        lists = [
            [key for key, begins in changes.items() if begins is wanted]
            for changes in (outgoing.holds, outgoing.visits)
            for wanted in (True, False)
        ]
        if has_any := any(lists):
            self._run(_STORE, lists)
        return has_any

    def _look_up(self, outgoing: Outgoing) -> tuple[dict[Address, set[str]], dict[str, Survey]]:
        keys: dict[str, set[str]] = {kind: set() for kind in (_VISIT, *_LOOKED_UP)}
        keys[_VISIT].update(outgoing.surveyed)
        keys[Audience.ROOM].update(outgoing.surveyed)
        for _, addresses in outgoing.notices:
            for audience, key in addresses:
                if audience in keys:
                    keys[audience].add(key)
        found: dict[Address, set[str]] = defaultdict(set)
        surveys = {key: Survey(found[Audience.ROOM, key]) for key in outgoing.surveyed}
        if any(keys.values()):
            for kind, key, process_id, user_id, place_id in self._run(_LOOK_UP, keys).fetchall():
                if kind == _VISIT:
                    surveys[key].visits.add(Visit(user_id, place_id, process_id, key))
                else:
                    found[Audience(kind), key].add(process_id)
        return found, surveys

    def _notify(self, lines_by_channel: dict[str, list[str]]) -> None:
        if payloads := [
            (channel, payload)
            for channel, lines in lines_by_channel.items()
            for payload in notifications.pack(self._own_id, lines)
        ]:
            self._connection.execute(_NOTIFY, [to_json(payloads).decode()], prepare=True)

    def _run(self, sql: str, lists: object) -> psycopg.Cursor:
        values = {"own": self._own_id, "given": to_json(lists).decode()}
        return self._connection.execute(sql, values, prepare=True)


def _channel_of(process_id: str) -> str:
    return f"{_CHANNEL}_{process_id}"
