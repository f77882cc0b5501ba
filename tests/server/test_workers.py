"""Several processes on one port."""

import pytest
import requests

from tests.server.people import Person, start_game, win_as_crosses
from tests.support.children import children_of
from tests.support.confinement import has_ended
from tests.support.metrics import scrape, values
from tests.support.postgres import PASSWORD, query
from tests.support.server_process import ServerProcess, failed_start
from tests.support.waiting import wait_for


def workers_of(server):
    return children_of(server.process.pid, "server-worker", recursive=False)


@pytest.fixture(scope="module")
def server(tmp_path_factory, postgres):
    folder, database = tmp_path_factory.mktemp("workers"), postgres.new_database()
    with ServerProcess(folder, database=database, arguments=["--workers", "2"]) as process:
        yield process
    assert PASSWORD not in process.log and "Traceback" not in process.log


def test_workers_share_the_connections_and_any_one_gives_the_metrics_of_all(server):
    ann, ben = Person(server), Person(server)
    win_as_crosses(ann, ben, start_game(ann, ben)[1])
    sent = []

    def answered():
        return values(scrape(server.url), "cavoke_http_requests_total", route="health")

    def both_have_answered():
        sent.extend(requests.get(f"{server.url}/health") for _ in range(3))
        return len(answered()) == 2

    wait_for(both_have_answered)
    assert all(response.ok for response in sent)
    wait_for(lambda: sum(answered()) == len(sent))
    wait_for(lambda: sum(values(scrape(server.url), "cavoke_moves_total")) == 5)
    assert not any(PASSWORD in " ".join(worker.cmdline()) for worker in workers_of(server))


def test_without_its_database_it_is_alive_but_not_ready(server, postgres):
    name = server.database.rpartition("/")[2]
    query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    query(
        postgres.url(),
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s",
        name,
    )
    try:
        assert requests.get(f"{server.url}/ready").status_code == 503
        assert requests.get(f"{server.url}/health").ok
        assert values(scrape(server.url), "cavoke_ready") == [0]
        assert "cannot reach its database" in requests.get(server.url).text
    finally:
        query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    wait_for(lambda: all(requests.get(f"{server.url}/ready").ok for _ in range(4)))


def test_a_dead_worker_is_replaced_and_meanwhile_the_other_serves(server):
    def start_times():
        return values(scrape(server.url), "process_start_time_seconds")

    victim, survivor = workers_of(server)
    before = wait_for(lambda: len(times := start_times()) == 2 and times)
    victim.kill()
    wait_for(lambda: has_ended(victim))
    assert all(requests.get(f"{server.url}/health").ok for _ in range(10))
    wait_for(lambda: set(start_times()) - set(before), "another worker", 120)
    assert survivor in workers_of(server) and "is being replaced" in server.log


def test_workers_and_their_children_end_when_the_supervisor_is_killed(server):
    family = children_of(server.process.pid, "--child")
    server.kill()
    assert len(family) >= 2
    wait_for(lambda: all(map(has_ended, family)))


def test_workers_that_cannot_start_say_why(tmp_path, postgres):
    assert "need PostgreSQL" in failed_start("--workers", 2)
    said = failed_start("--workers", 2, CAVOKE_DATABASE=postgres.url("missing"))
    assert said.count('"missing" does not exist') == 1 and PASSWORD not in said
