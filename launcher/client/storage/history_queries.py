"""Reading the history: a filter's games, their totals, and what there is to filter by."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from launcher.client.storage.history import UNFINISHED, History, Source
from launcher.protocol.users import HistoryEntry, Outcome, User

_MOST_CHART_POINTS = 200
_SHOWN = "games JOIN sources ON sources.id = source AND NOT hidden"
_STEPS = {Outcome.WIN: 1, Outcome.LOSS: -1, Outcome.DRAW: 0}


@dataclass(frozen=True)
class Wanted:
    """What is empty matches everything."""

    game_id: str = ""
    # As `Source.person` gives it.
    person: str = ""
    # As `Connection.key`.
    place: str = ""


@dataclass(frozen=True)
class PlayedGame:
    source: Source
    entry: HistoryEntry
    has_replay: bool
    is_finished: bool = True


@dataclass(frozen=True)
class Totals:
    played: int
    wins: int
    losses: int
    draws: int
    seconds: int


@dataclass(frozen=True)
class GameRecord:
    game_id: str
    name: str
    totals: Totals
    # The latest one of each source, the most recently rated first.
    ratings: list[tuple[Source, int]]


@dataclass(frozen=True)
class Person:
    id: str
    # As they were in the latest game together, which was at `source`.
    user: User
    source: Source
    games: int


@dataclass(frozen=True)
class Chart:
    # Oldest first.
    points: list[int]
    # Whose ratings they are. Without it they are the running sum of wins less losses.
    rated_at: Source | None


@dataclass(frozen=True)
class Found:
    # Newest first.
    games: list[PlayedGame]
    # With a person wanted, these count only the results against them.
    totals: Totals
    chart: Chart


@dataclass(frozen=True)
class Overview:
    """Of the whole history. In each list, the one with the most games is first."""

    totals: Totals
    records: list[GameRecord]
    people: list[Person]
    places: list[Source]


def find(history: History, wanted: Wanted, limit: int) -> Found:
    return history.file.read(lambda database: _find(database, wanted, limit))


def overview(history: History) -> Overview:
    return history.file.read(_overview)


def _find(database: sqlite3.Connection, wanted: Wanted, limit: int) -> Found:
    sources, (tables, values) = _sources(database), _matching(wanted)
    latest = "ORDER BY finished_at DESC, session_id LIMIT ?"
    rows = database.execute(
        "SELECT source, entry, id IN (SELECT game FROM replays), outcome FROM (SELECT games.id,"
        f" source, finished_at, session_id, games.outcome FROM {tables} {latest}) AS page"
        f" JOIN entries ON entries.game = page.id {latest}",
        (*values, limit, limit),
    )
    games = [
        PlayedGame(
            sources[at], HistoryEntry.model_validate_json(entry), bool(kept), how != UNFINISHED
        )
        for at, entry, kept, how in rows
    ]
    result = "games.outcome"
    if wanted.person:
        # Partners win together, and at a larger table both may lose to a third.
        pairs = "'winloss', 'losswin', 'drawdraw'"
        result = f"CASE WHEN games.outcome || people.outcome IN ({pairs}) THEN games.outcome END"
    counts = f"SELECT {result}, count(*), sum(seconds) FROM {tables} GROUP BY 1"
    totals = _totals(database.execute(counts, values).fetchall())

    kinds = database.execute(f"SELECT DISTINCT game_id FROM {tables} LIMIT 2", values).fetchall()
    rated = f"SELECT source, rating FROM {tables} AND rating IS NOT NULL"
    # Ratings of different games or servers do not compare, and depend on every opponent.
    is_one_game = len(kinds) == 1 and not wanted.person
    if is_one_game and (last := database.execute(f"{rated} {latest}", (*values, 1)).fetchone()):
        of_source = (*values, last[0], _MOST_CHART_POINTS)
        ratings = database.execute(f"{rated} AND source = ? {latest}", of_source).fetchall()
        if len(ratings) > 2:
            points = [int(rating) for _, rating in reversed(ratings)]
            return Found(games, totals, Chart(points, sources[last[0]]))
    decided = f"SELECT {result} FROM {tables} AND {result} IN ('win', 'loss', 'draw') {latest}"
    steps = [_STEPS[row[0]] for row in database.execute(decided, (*values, _MOST_CHART_POINTS))]
    start = totals.wins - totals.losses - sum(steps)
    return Found(games, totals, Chart(list(accumulate(reversed(steps), initial=start)), None))


def _matching(wanted: Wanted) -> tuple[str, tuple[str, ...]]:
    """What follows FROM, up to the end of its WHERE clause, and the values for that."""
    tables = _SHOWN
    values: tuple[str, ...] = (wanted.game_id, wanted.place)
    if wanted.person:
        tables += " JOIN people ON people.game = games.id AND person = ?"
        values = (wanted.person, *values)
    return f"{tables} WHERE ? IN ('', game_id) AND ? IN ('', key)", values


def _overview(database: sqlite3.Connection) -> Overview:
    sources = _sources(database)
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    counts = database.execute(
        "SELECT game_id, game_name, source, outcome, count(*), sum(seconds), max(finished_at)"
        f" AS latest FROM {_SHOWN} GROUP BY game_id, source, outcome ORDER BY latest"
    ).fetchall()
    ratings = database.execute(
        f"SELECT game_id, source, rating, max(finished_at) AS latest FROM {_SHOWN}"
        " WHERE rating IS NOT NULL GROUP BY game_id, source ORDER BY latest DESC"
    ).fetchall()
    people = database.execute(
        "SELECT person, people.user_id, people.name, avatar, source, count(*) AS played,"
        f" max(finished_at) AS latest FROM {_SHOWN} JOIN people ON game = games.id"
        " GROUP BY person ORDER BY played DESC, latest DESC"
    )
    records = [
        GameRecord(
            game_id,
            name,
            _totals([row[3:6] for row in counts if row[0] == game_id]),
            [(sources[row[1]], int(row[2])) for row in ratings if row[0] == game_id],
        )
        for game_id, name in dict(row[:2] for row in counts).items()
    ]
    played_at: Counter[str] = Counter()
    for row in counts:
        played_at[sources[row[2]].key] += row[4]
    places = {sources[row[2]].key: sources[row[2]] for row in counts}
    return Overview(
        _totals([row[3:6] for row in counts]),
        sorted(records, key=lambda record: (-record.totals.played, record.game_id)),
        [
            Person(person, User(user_id=user, display_name=name, avatar=avatar), sources[at], games)
            for person, user, name, avatar, at, games, _ in people
        ],
        [places[key] for key, _ in played_at.most_common()],
    )


def _sources(database: sqlite3.Connection) -> dict[int, Source]:
    rows = database.execute("SELECT id, key, server_id, user_id, name, is_host FROM sources")
    return {row[0]: Source(row[0], row[1], row[2], row[3], row[4], bool(row[5])) for row in rows}


def _totals(counts: list[tuple[str | None, int, float]]) -> Totals:
    """From an outcome, its number of games and their seconds, any number of times."""
    wins, losses, draws = (sum(n for each, n, _ in counts if each == kind) for kind in _STEPS)
    played, seconds = sum(row[1] for row in counts), sum(row[2] for row in counts)
    return Totals(played, wins, losses, draws, round(seconds))
