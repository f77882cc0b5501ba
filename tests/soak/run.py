"""Kills servers and cuts connections while clubs play."""

import random
import sqlite3
import time
from contextlib import ExitStack, closing

from launcher.server.model.settings import DataFolder
from tests.soak.club import Club, Evening
from tests.soak.games import LEDGER_GAME, Bingo, Ledger, TicTacToe
from tests.soak.lines import HttpLine, LiveLine
from tests.soak.witness import Broken
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.roomy import ROOMY
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

# The game, how each person connects, and the number of bots.
CLUBS = [
    (Ledger(ticks=15), [LiveLine, HttpLine], 1),
    (TicTacToe(), [LiveLine, HttpLine], 0),
    (Ledger(ticks=0), [LiveLine, LiveLine, LiveLine, HttpLine], 0),
    (TicTacToe(), [LiveLine], 1),
    (Bingo(), [LiveLine], 2),
]
# Damage done to SQLite after each kill, which a run must notice.
PLANTS = {
    "loss": """DELETE FROM steps WHERE version > 0 AND (session_id, version) IN (
        SELECT session_id, max(version) FROM steps
        WHERE session_id IN (SELECT id FROM sessions WHERE status = 1) GROUP BY session_id)""",
    "duplicate": "UPDATE steps SET move_id = ''",
}
_TIMEOUT_SECONDS = 300


def soak(folder, kills, seed, postgres=None, plant=None, clubs=CLUBS, tell=lambda counts: None):
    """Returns counts of what happened, or raises `Broken`. On `postgres`, two servers share it."""
    rng = random.Random(seed)
    database = postgres and postgres.new_database()
    # Nobody may lose a seat for being away, and a dead process should soon be noticed.
    options = {**ROOMY, "grace_seconds": 3600, "peer_silence_seconds": 3, "database": database}
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ServerProcess(folder / name, [LEDGER_GAME], **options))
            for name in (["first", "second"] if postgres else ["server"])
        ]
        doors = [stack.enter_context(CuttableProxy(server.port)) for server in servers]
        evening = Evening(doors)
        # Also ends the clubs' threads when something else goes wrong.
        stack.callback(evening.failures.append, Broken("The run has ended."))
        playing = [Club(evening, f"{seed}/{n}", *club) for n, club in enumerate(clubs)]
        for club in playing:
            club.start()

        for _ in range(kills):
            number = rng.randrange(len(servers))
            _let_play(evening, rng)
            _cut(evening, rng.choice(doors), rng)
            _let_play(evening, rng)
            if postgres and rng.random() < 0.25:
                postgres.restart()
                evening.count("crashes of PostgreSQL")
                _let_play(evening, rng)
            _kill(evening, servers[number], doors[number], rng, plant)
            tell(evening.counts)

        evening.last_orders.set()
        _wait(evening, lambda: not any(club.is_alive() for club in playing), "every game's end")
        for club in playing:
            club.check_history()
        for server in servers:
            _check_log(server)
        return evening.counts


def _let_play(evening, rng):
    enough = evening.counts["moves acknowledged"] + rng.randint(5, 30)
    _wait(evening, lambda: evening.counts["moves acknowledged"] >= enough, "play to go on")
    time.sleep(rng.uniform(0, 0.05))


def _lose_answers(door, rng):
    """Moves then arrive and are stored while their senders hear nothing, and send them again."""
    if rng.random() < 0.5:
        door.drops_answers = True
        time.sleep(rng.uniform(0.01, 0.1))


def _cut(evening, door, rng):
    _lose_answers(door, rng)
    door.cut()
    time.sleep(0.05)
    door.restore()
    evening.count("cuts")


def _kill(evening, server, door, rng, plant):
    _lose_answers(door, rng)
    server.kill()
    door.cut()
    _check_log(server)
    if plant:
        with closing(sqlite3.connect(DataFolder(server.folder / "data").database)) as database:
            database.execute(PLANTS[plant])
            database.commit()
    server.start()
    door.restore()
    evening.count("kills")


def _check_log(server):
    if "Traceback" in server.log:
        raise Broken(f"The server failed:\n{server.log}")


def _wait(evening, condition, what):
    wait_for(lambda: evening.failures or condition(), what, _TIMEOUT_SECONDS)
    if evening.failures:
        raise evening.failures[0]
