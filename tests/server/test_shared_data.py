"""Users and packages, through two processes that share only PostgreSQL."""

import hashlib
from contextlib import ExitStack

import pytest

from tests.server.people import Person, all_at_once, start_game
from tests.support.administering import admin_of, renamed, served, upload, with_account
from tests.support.postgres import query
from tests.support.sample_games import build_secrets_game
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def pair(tmp_path_factory, games, postgres):
    """Only the first is given the sample games."""
    database = postgres.new_database()
    servers = [
        ServerProcess(tmp_path_factory.mktemp("process"), given, database=database)
        for given in ([games], [])
    ]
    with ExitStack() as stack:
        all_at_once(stack.enter_context, servers)
        yield servers
    assert not [server.log for server in servers if "Traceback" in server.log]


@pytest.fixture
def server(pair):
    return pair[0]


def far(pair, person):
    return Person(pair[1], token=person.token)


@pytest.mark.parametrize(("game", "move"), [("secrets", "pass"), ("race", "2")])
def test_a_process_referees_a_game_that_only_the_other_was_given(pair, ann, ben, game, move):
    _, session_id = start_game(ann, ben, game=game)
    assert game not in served(pair[1])
    client_hash = ann.get(f"/games/{game}/get_config")["client_hash"]
    client = far(pair, ann).request("GET", f"/clients/{client_hash}").content
    assert hashlib.sha256(client).hexdigest() == client_hash
    assert far(pair, ann).move(session_id, move)["accepted"]


def test_a_large_upload_to_one_is_approved_from_anywhere_and_served_by_both(pair, ann, tmp_path):
    game = renamed(build_secrets_game(tmp_path))
    (game / "words.txt").write_bytes(words := hashlib.shake_128().digest(2_500_000))
    senders = [with_account(ann), far(pair, ann)] * 2
    numbers = [each.json()["number"] for each in all_at_once(lambda p: upload(p, game), senders)]
    verdicts = [each["verdict"] for each in ann.get("/submissions/mine")]
    assert verdicts == ["replaced"] * 3 + ["pending"]
    admin_of(ServerProcess(tmp_path, database=pair[0].database))("approve", max(numbers))
    far(pair, ann).post("/sessions/create", game_id=game.name)
    for server in pair:
        assert game.name in served(server)
        assert next(server.folder.glob("data/cache/*/words.txt")).read_bytes() == words


def test_a_rename_reaches_those_who_watch_through_the_other(pair, ann, ben):
    room, _ = start_game(ann, ben)
    with far(pair, ben).live(room=room) as live:
        live.until("room")
        ann.post("/profile/change_name", new_name="Annika")
        live.until("room", lambda message: "Annika" in str(message["room"]["members"]))


@pytest.mark.parametrize("ending", ["sign_out", "delete_account", "ban"])
def test_an_ended_token_is_ended_on_the_other_too(pair, ann, ending):
    elsewhere = far(pair, ann)
    with elsewhere.live() as live:
        if ending == "ban":
            admin_of(pair[0])("ban", ann.id, "--reason", "Rude")
        else:
            ann.post(f"/auth/{ending}")
        live.until("problem")
    assert elsewhere.refused("GET", "/profile/get_me")[0] == (403 if ending == "ban" else 401)


def test_edits_through_both_at_once_undo_nothing(pair, ann):
    elsewhere = [far(pair, ann) for _ in range(4)]

    def edit(person):
        if person is ann:
            return with_account(ann)
        return [person.post("/profile/change_name", new_name="Annika") for _ in range(5)]

    all_at_once(edit, [ann, *elsewhere])
    me = ann.get("/profile/get_me")
    assert (me["display_name"], me["account_name"]) == ("Annika", ann.login["name"])


def test_a_known_token_needs_no_reading_while_changes_are_followed(pair, ann):
    def status():
        return ann.request("GET", "/profile/my_user_statistics").status_code

    database = pair[0].database
    wait_for(lambda: status() == 200)
    query(database, "ALTER TABLE tokens RENAME TO away")
    try:
        wait_for(lambda: status() == 200)
        query(database, "ALTER TABLE counters RENAME TO gone")
        wait_for(lambda: status() == 503, "the remembered token to lapse")
    finally:
        query(database, "ALTER TABLE away RENAME TO tokens")
        query(database, "ALTER TABLE IF EXISTS gone RENAME TO counters")
