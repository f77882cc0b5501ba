"""Two server processes on one PostgreSQL, with no disk in common."""

import json
import threading
from contextlib import ExitStack, contextmanager

import psutil
import psycopg
import pytest
import requests

from tests.server.people import (
    WINNING_MOVES,
    Person,
    all_at_once,
    befriend,
    open_room,
    seating,
    start_game,
    win_as_crosses,
)
from tests.server.several import serving
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.postgres import query
from tests.support.systems import ON_WINDOWS
from tests.support.waiting import wait_for

TIMING = {"restart_allowance_seconds": 0, "gather_seconds": 0.3, "bot_offer_seconds": 0.3}


@pytest.fixture(scope="module")
def pair(tmp_path_factory, games, postgres):
    with serving(tmp_path_factory, [games], [postgres.new_database()] * 2, **TIMING) as servers:
        yield servers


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


def test_both_are_one_server(pair):
    ids = {requests.get(f"{server.url}/server/info").json()["server_id"] for server in pair}
    assert len(ids) == 1


def test_a_room_and_its_game_are_the_same_through_either(pair, ann, ben):
    room, session_id = open_room(ann)
    with ann.live(room=room, session=session_id) as anns:
        ben.join(room)
        assert seating(ann.session(session_id)) == {0: "Ann", 1: "Ben"}
        ben.post(f"/rooms/{room['room_id']}/chat", {"text": "Hello"})
        anns.until("room", lambda push: push["room"]["chat"])
        with ben.live(session=session_id) as bens:
            bens.until("session")
            ann.post(f"/sessions/{session_id}/start")
            for number, move in enumerate(WINNING_MOVES):
                # Sent at once, maybe before this process has heard of the move before.
                mover = (anns, bens)[number % 2]
                mover.send("move", session_id=session_id, move=move)
                assert mover.until("move_answer")["accepted"]
            assert bens.result()["winners"] == [0]
    for person in (ann, ben):
        pushes = map(json.loads, (text for text in person.heard if '"type":"update"' in text))
        assert [push["version"] for push in pushes] == list(range(6))
    [entry] = through(pair[1], ann).get("/profile/my_history")
    assert entry["outcome"] == "win"


def test_moves_and_chat_sent_to_both_at_once_each_apply_once(pair, ann, ben):
    room, session_id = start_game(ann, ben, game="free")
    doors = [through(server, person) for server in pair for person in (ann, ben)]

    def act(door):
        for number in range(8):
            # The same id goes through both processes.
            move = f"{door.id} {number}"
            assert door.move(session_id, move, move_id=str(number))["accepted"]
            door.post(f"/rooms/{room['room_id']}/chat", {"text": move})

    all_at_once(act, doors)
    expected = [f"{person.id} {number}" for person in (ann, ben) for number in range(8)]
    assert sorted(log_of(ann.update(session_id))) == sorted(expected)
    assert sorted(line["text"] for line in ben.room(room)["chat"]) == sorted(expected * 2)


def test_a_step_too_large_for_a_notice_still_crosses(ann, ben):
    _, session_id = start_game(ann, ben, game="free")
    with ben.live(session=session_id) as live:
        live.until("update")
        assert ann.move(session_id, "ж" * 9000)["accepted"]
        assert log_of(live.until("update")) == ["ж" * 9000]


def test_a_rematch_without_a_room_is_the_same_through_either(ann, ben):
    first = ann.post("/sessions/create", game_id="tictactoe")["session_id"]
    ben.post(f"/sessions/{first}/join")
    ann.post(f"/sessions/{first}/start")
    win_as_crosses(ann, ben, first)
    ann.post(f"/sessions/{first}/rematch")
    second = ben.post(f"/sessions/{first}/rematch")["rematch_id"]
    with ann.live(session=second) as live:
        live.until("update")
        assert ben.move(second, "X0")["accepted"]
        assert ann.update(second)["version"] == live.until("update")["version"] == 1


def test_presence_crosses(ann, ben):
    room, session_id = start_game(ann, ben, game="free")
    ann.post(f"/rooms/{room['room_id']}/configure", listed=True)
    with ann.live(session=session_id) as live:
        wait_for(lambda: room["invite_code"] in json.dumps(ben.get("/rooms/list")))
        with ben.live(session=session_id):
            live.until("session", lambda push: is_present(push["session"], ben))
        away = live.until("session", lambda push: not is_present(push["session"], ben))
    assert away["session"]["players"][1]["grace_seconds_left"] > 0


def test_a_process_hears_only_of_its_own_rooms_and_of_its_users_friends(pair, ann, ben):
    cy, di = Person(pair[0], "Cy"), Person(pair[0], "Di")
    befriend(ben, di)
    with ben.live(watch="friends") as bens, psycopg.connect(pair[1].database) as tap:
        tap.execute(f"LISTEN cavoke; LISTEN cavoke_{process_of(ben)}")
        tap.commit()
        room, session_id = start_game(ann, cy)
        with ann.live(session_id, room) as anns, cy.live(session_id, watch="inbox"):
            ann.post(f"/rooms/{room['room_id']}/chat", {"text": "Hello"})
            win_as_crosses(ann, cy, session_id)
            anns.result()
        with di.live():
            bens.until("friends", lambda push: push["friends"][0]["online"])
        heard = ""
        # Notices keep their order, and Di came last.
        while di.id not in heard:
            heard += "".join(each.payload for each in tap.notifies(timeout=30, stop_after=1))
    assert [key for key in (room["room_id"], session_id, ann.id, cy.id) if key in heard] == []


def test_a_watcher_who_arrives_unnoticed_misses_no_move(pair, ann):
    cy = Person(pair[0], "Cy")
    _, session_id = start_game(ann, cy, game="free")
    with cy.live(session=session_id) as first, ExitStack() as stack:
        first.until("update")
        with notices_held_up(pair[0]):
            second = stack.enter_context(through(pair[1], cy).live(session=session_id))
            second.until("update")
            # Ann's arrival would be news too, and have the other process read the room anyway.
            assert cy.move(session_id, "untold")["accepted"]
        assert log_of(second.until("update")) == ["untold"]


def test_a_process_that_comes_to_a_room_knows_who_is_there(pair, ann):
    cy = Person(pair[0], "Cy")
    _, session_id = start_game(ann, cy)
    with cy.live(session=session_id):
        finding = "SELECT 1 FROM visits WHERE place_id = %s"
        wait_for(lambda: query(pair[0].database, finding, session_id))
        assert is_present(through(pair[1], ann).session(session_id), cy)


def test_quick_match_seats_each_person_once(pair):
    people = [Person(pair[number % 2]) for number in range(8)]
    with ExitStack() as stack:
        lives = [stack.enter_context(person.live()) for person in people]
        for live in lives:
            live.send("join_queue", game_id="tictactoe")
        found = [live.until("match_found")["session_id"] for live in lives]
    assert [found.count(session_id) for session_id in found] == [2] * 8
    for person, session_id in zip(people, found, strict=True):
        [running] = person.get("/profile/my_activity")["running"]
        assert running["session_id"] == session_id


def test_a_search_through_the_other_process_replaces_the_first(pair, ann):
    with ann.live() as first, through(pair[1], ann).live() as second:
        first.send("join_queue", game_id="tictactoe")
        first.until("queue")
        second.send("join_queue", game_id="tictactoe")
        assert "another search" in first.until("gone")["message"]
        assert second.until("queue", lambda status: status["bots_offered"])["waiting"] == 1
        second.send("accept_bots")
        second.until("match_found")


def test_games_that_end_on_both_at_once_are_rated_one_after_another(pair, ann, ben):
    games = [(through(server, ann), start_game(ann, ben, game="free")[1]) for server in pair * 4]
    for _, session_id in games:
        ben.update(session_id)
    all_at_once(lambda game: game[0].move(game[1], "win"), games)
    assert len({entry["rating"] for entry in ann.get("/profile/my_history")}) == len(games)


def test_a_clock_that_both_watch_runs_out_once(ann, ben):
    _, session_id = start_game(ann, ben, turn_seconds=1)
    with ann.live(session=session_id) as anns, ben.live(session=session_id) as bens:
        assert anns.result() == bens.result()
    assert ann.update(session_id)["version"] == 1
    assert len(ben.get("/profile/my_history")) == 1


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
