"""Several server processes at once."""

import json
from contextlib import ExitStack, contextmanager

import psycopg

from tests.server.people import Person, all_at_once
from tests.support.postgres import query
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

TIMING = {"restart_allowance_seconds": 0, "gather_seconds": 0.3, "bot_offer_seconds": 0.3}


@contextmanager
def serving(tmp_path_factory, folders, databases, **timing):
    servers = [
        ServerProcess(tmp_path_factory.mktemp("process"), folders, database=database, **timing)
        for database in databases
    ]
    with ExitStack() as stack:
        # Together, so that they also race to create the tables.
        all_at_once(stack.enter_context, servers)
        yield servers
    assert not [server.log for server in servers if "Traceback" in server.log]


def through(server, person):
    return Person(server, token=person.token)


def log_of(update):
    return json.loads(next(iter(update["views"].values())))


def is_present(session, person):
    return next(p["present"] for p in session["players"] if p["user"]["user_id"] == person.id)


def process_of(person):
    finding = "SELECT process_id FROM visits WHERE user_id = %s"
    return wait_for(lambda: query(person.server.database, finding, person.id))[0][0]


def waiting_for_a_lock(database):
    held_up = """SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    return wait_for(lambda: query(database, held_up), "a statement to wait")


@contextmanager
def notices_held_up(server):
    """The process goes on storing moves, but neither tells nor hears anything."""
    passer_by = Person(server)
    with psycopg.connect(server.database) as obstacle:
        with passer_by.live():
            process_of(passer_by)
            obstacle.execute("SELECT FROM visits WHERE user_id = %s FOR UPDATE", [passer_by.id])
        waiting_for_a_lock(server.database)
        yield
