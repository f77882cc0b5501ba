"""Two server processes on one PostgreSQL, when one of the three fails."""

import threading
from contextlib import ExitStack

import psutil
import psycopg
import pytest
import requests

from tests.server.people import (
    Person,
    befriend,
    start_game,
)
from tests.server.several import (
    TIMING,
    is_present,
    log_of,
    notices_held_up,
    process_of,
    serving,
    through,
    waiting_for_a_lock,
)
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.postgres import query
from tests.support.systems import ON_WINDOWS
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def cable(postgres):
    """Between the second of `hasty_pair` and the database."""
    with CuttableProxy(postgres.port) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def hasty_pair(tmp_path_factory, games, postgres, cable):
    """Only for tests that wait for a failure to be noticed: a mere pause can pass for one."""
    direct = postgres.new_database()
    databases = [direct, direct.replace(f":{postgres.port}/", f":{cable.port}/")]
    with serving(
        tmp_path_factory, [games], databases, peer_silence_seconds=1.5, **TIMING
    ) as servers:
        yield servers


@pytest.fixture
def ann(pair):
    return Person(pair[0], "Ann")


@pytest.fixture
def ben(pair):
    return Person(pair[1], "Ben")


def test_a_process_that_lost_its_listener_catches_up(pair, ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ben.live(session=session_id) as live:
        live.until("update")
        listeners = "datname = current_database() AND application_name = 'cavoke link'"
        ended = f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listeners}"
        assert len(query(pair[0].database, ended)) == 2
        assert ann.move(session_id, "unheard")["accepted"]
        assert log_of(live.until("update")) == ["unheard"]


def test_a_process_that_halts_in_mid_write_keeps_no_game_locked(pair, ann, ben):
    """As when its machine loses power: PostgreSQL sees no connection close."""
    _, session_id = start_game(ann, ben, game="free")
    process, database = psutil.Process(pair[0].process.pid), pair[0].database
    with ann.live() as live, ExitStack() as halt:
        with psycopg.connect(database) as obstacle:
            obstacle.execute("LOCK TABLE steps IN SHARE MODE")
            live.send("move", session_id=session_id, move="never committed")
            [(writer,)] = waiting_for_a_lock(database)
            process.suspend()
            halt.callback(process.resume)
            wait_for(lambda: ON_WINDOWS or process.status() == psutil.STATUS_STOPPED)
        wait_for(lambda: not query(database, "SELECT 1 FROM pg_locks WHERE pid = %s", writer))
        assert ben.move(session_id, "win")["accepted"]
    assert log_of(ann.update(session_id)) == ["win"]
    assert ann.update(session_id)["result"]["winners"] == [1]


def test_a_match_that_could_not_be_stored_is_made_later(pair, ann, ben):
    database, failures = pair[0].database, pair[0].log.count("database failed")
    query(database, "ALTER TABLE steps RENAME TO hidden")
    with ann.live() as anns, ben.live() as bens:
        try:
            anns.send("join_queue", game_id="tictactoe")
            anns.until("queue")
            bens.send("join_queue", game_id="tictactoe")
            wait_for(lambda: pair[0].log.count("database failed") > failures)
        finally:
            query(database, "ALTER TABLE hidden RENAME TO steps")
        assert anns.until("match_found") == bens.until("match_found")


class StubbornPlayer(threading.Thread):
    """Sends each move until it is acknowledged, turning to the other process on any trouble."""

    def __init__(self, doors, session_id, go_on):
        super().__init__(daemon=True)
        self.doors, self.session_id, self.go_on = doors, session_id, go_on
        self.acknowledged = []
        self.start()

    def run(self):
        while self.go_on.is_set() and len(self.acknowledged) < 2000:
            move = f"{self.doors[0].id} {len(self.acknowledged)}"
            wait_for(lambda move=move: self._try(move), f"{move} to be acknowledged")
            self.acknowledged.append(move)

    def _try(self, move):
        body = {"move": move, "move_id": move}
        try:
            if self.doors[0].request("POST", f"/play/{self.session_id}/send_move", body).ok:
                return True
        except requests.RequestException:
            pass
        self.doors.reverse()
        return False


def test_the_lobby_counts_someone_on_both_processes_once(hasty_pair):
    ann, ben, cy = map(Person, (*hasty_pair, hasty_pair[0]))
    with ben.live(watch="lobby") as bens, ann.live(), through(hasty_pair[1], ann).live():
        with cy.live():
            bens.until("lobby", lambda lobby: lobby["online"] == 3)
        bens.until("lobby", lambda lobby: lobby["online"] == 2)


def test_a_process_that_was_taken_for_dead_is_heard_again(hasty_pair):
    ann, ben = map(Person, hasty_pair)
    _, session_id = start_game(ann, ben, game="free")
    process = psutil.Process(hasty_pair[0].process.pid)
    with ann.live(session=session_id) as anns, ben.live(session=session_id) as bens:
        bens.until("session", lambda push: is_present(push["session"], ann))
        process.suspend()
        try:
            bens.until("session", lambda push: not is_present(push["session"], ann))
            assert ben.move(session_id, "meanwhile")["accepted"]
        finally:
            process.resume()
        bens.until("session", lambda push: is_present(push["session"], ann))
        anns.until("update", lambda update: log_of(update) == ["meanwhile"])
        assert ben.move(session_id, "win")["accepted"]
        assert anns.result()["winners"] == [1]


def test_a_process_that_is_cut_off_sends_its_players_to_another(hasty_pair, cable):
    ann, ben = map(Person, hasty_pair)
    _, session_id = start_game(ann, ben)
    with ben.live(session=session_id) as live:
        live.until("update")
        cable.freeze()
        try:
            assert live.until("problem")["reason"] == "unavailable"
        finally:
            cable.restore()
    wait_for(lambda: requests.get(f"{hasty_pair[1].url}/ready").ok)


@pytest.mark.parametrize("victim", ["process", "postgresql"])
def test_every_game_finishes_with_no_move_lost_after_a_kill(hasty_pair, postgres, victim):
    pair = hasty_pair
    go_on = threading.Event()
    go_on.set()
    tables = []
    for _ in range(3):
        ann, ben = Person(pair[0]), Person(pair[1])
        _, session_id = start_game(ann, ben, game="free", settings={"tick": 0.2})
        doors = [[ann, through(pair[1], ann)], [ben, through(pair[0], ben)]]
        tables.append((ben, session_id, [StubbornPlayer(two, session_id, go_on) for two in doors]))
    players = [player for *_, two in tables for player in two]
    # Nobody touches these: only the process that is about to die has ever held them.
    loner = Person(pair[0])
    _, ticking = start_game(loner, Person(pair[0]), game="free", settings={"tick": 0.05})

    def everyone_moves_on():
        goals = {player: len(player.acknowledged) + 3 for player in players}
        wait_for(lambda: all(len(p.acknowledged) >= goal for p, goal in goals.items()), "moves")

    def ticks():
        counting = "SELECT count(*) FROM steps WHERE session_id = %s"
        return query(pair[0].database, counting, ticking)[0][0]

    everyone_moves_on()
    (pair[0].kill if victim == "process" else postgres.restart)()
    ticks_at_the_kill = ticks()
    everyone_moves_on()
    go_on.clear()
    wait_for(lambda: ticks() > ticks_at_the_kill + 3, "the wake-ups to go on")
    through(pair[1], loner).move(ticking, "win")
    for ben, session_id, two in tables:
        for player in two:
            player.join()
        assert ben.move(session_id, "win")["accepted"]
        final = ben.update(session_id)
        assert final["result"]["winners"] == [1]
        for player in two:
            own = [move for move in log_of(final) if move.startswith(player.doors[0].id)]
            assert own == player.acknowledged
    if victim == "process":
        pair[0].start()


def test_a_process_dies_between_a_commit_and_its_notice(hasty_pair):
    """Its move still arrives, its people are seen to leave, and its rows are removed."""
    dying, other = hasty_pair
    ann, ben, cy, di = map(Person, (dying, other, dying, other))
    befriend(di, cy)
    _, session_id = start_game(ann, ben, game="free")
    _, attended = start_game(cy, di)
    with (
        cy.live(session=attended),
        ben.live(session=session_id) as bens,
        di.live(session=attended) as dis,
        di.live(watch="friends") as friends,
    ):
        bens.until("update")
        dis.until("session", lambda push: is_present(push["session"], cy))
        friends.until("friends", lambda push: push["friends"][0]["online"])
        process_id = process_of(cy)
        mover = through(dying, ben)
        mover.session(session_id)
        with notices_held_up(dying):
            assert mover.move(session_id, "untold")["accepted"]
            dying.kill()
        assert log_of(bens.until("update")) == ["untold"]
        dis.until("session", lambda push: not is_present(push["session"], cy))
        friends.until("friends", lambda push: not push["friends"][0]["online"])
    rows = "SELECT 1 FROM visits FULL JOIN holders USING (process_id) WHERE process_id = %s"
    wait_for(lambda: not query(other.database, rows, process_id))
