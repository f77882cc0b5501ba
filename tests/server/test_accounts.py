import uuid

import pytest

from tests.server.people import Person, start_game, win_as_crosses
from tests.support.administering import admin_of

PASSWORD = "crème brûlée"


@pytest.fixture
def account(ann):
    login = {"name": f"Ann {uuid.uuid4().hex[:8]}", "password": PASSWORD}
    ann.post("/auth/register", login)
    return login


def sign_in(someone, login):
    return Person(someone.server, token=someone.post("/auth/sign_in", login)["token"])


def test_an_account_keeps_the_guests_history_and_signs_in_elsewhere(ann, ben):
    win_as_crosses(ann, ben, start_game(ann, ben)[1])
    name = f"Ann {uuid.uuid4().hex[:8]}"
    assert ann.post("/auth/register", {"name": name, "password": PASSWORD})["account_name"] == name
    decomposed = "cre\u0300me bru\u0302le\u0301e"
    elsewhere = sign_in(ben, {"name": f" {name.upper()}", "password": decomposed})
    assert elsewhere.id == ann.id
    [entry] = elsewhere.get("/profile/my_history")
    assert (entry["outcome"], entry["opponents"]) == ("win", ["Ben"])


def test_bad_registrations_and_sign_ins_say_why(ben, account):
    taken = {**account, "name": account["name"].lower()}
    assert ben.refused("POST", "/auth/register", taken) == (400, "That account name is taken.")
    assert "at least 8" in ben.refused("POST", "/auth/register", {"name": "B", "password": "x"})[1]
    assert ben.get("/profile/get_me")["account_name"] == ""
    for wrong in ({**account, "password": "guess"}, {**account, "name": "nobody"}):
        assert ben.refused("POST", "/auth/sign_in", wrong)[0] == 403


def test_a_new_password_signs_out_everywhere_else(ann, ben, account):
    elsewhere = sign_in(ann, account)
    change = {"old_password": PASSWORD, "new_password": "something new"}
    assert ann.refused("POST", "/auth/change_password", {**change, "old_password": "x"})[0] == 403
    with elsewhere.live() as live:
        ann.post("/auth/change_password", change)
        assert live.until("problem")["reason"] == "no_user"
    assert elsewhere.refused("GET", "/profile/get_me")[0] == 401
    ann.post("/auth/sign_out")
    assert ann.refused("GET", "/profile/get_me")[0] == 401
    assert sign_in(ben, {**account, "password": "something new"}).id == ann.id


def test_deleting_an_account_ends_its_games_and_frees_its_name(ann, ben, account):
    room, session_id = start_game(ann, ben)
    assert ann.refused("POST", "/auth/delete_account", {"password": "guess"})[0] == 403
    ann.post("/auth/delete_account", {"password": PASSWORD})
    assert ann.refused("GET", "/profile/get_me")[0] == 401
    assert ben.update(session_id)["result"]["note"] == "Deleted player resigned."
    assert ben.room(room)["host_id"] == ben.id
    assert ben.get(f"/statistics/user/{ann.id}")["total_games_played"] == 0
    assert ben.refused("POST", "/auth/sign_in", account)[0] == 403
    ben.post("/auth/register", account)


def test_tokens_and_passwords_are_stored_only_as_hashes(server, ann, account, tmp_path):
    admin_of(server)("backup", tmp_path / "all")
    stored = (tmp_path / "all").read_bytes()
    assert account["name"].encode() in stored and b"$argon2id$" in stored
    assert ann.token.encode() not in stored and PASSWORD.encode() not in stored


def test_only_games_between_people_are_rated(ann, ben):
    win_as_crosses(ann, ben, start_game(ann, ben)[1])
    ann.post(f"/sessions/{start_game(ann, bots=1)[1]}/leave")

    against_bot, against_ben = ann.get("/profile/my_history")
    assert against_bot["outcome"] == "loss" and "rating" not in against_bot
    assert against_ben["rating"] > 1000 > ben.get("/profile/my_history")[0]["rating"]
    assert ann.get("/profile/my_history", before=against_bot["finished_at"]) == [against_ben]
    [totals] = ann.get("/profile/my_games")
    assert (totals["games_played"], totals["win_rate"], totals["rated_games"]) == (2, 0.5, 1)
    assert totals["rating"] == against_ben["rating"]
    board = ann.get("/statistics/leaderboard/tictactoe", limit=200)
    ranked = [row["user"]["user_id"] for row in board]
    assert ranked.index(ann.id) < ranked.index(ben.id)


def test_a_game_that_ends_after_an_account_was_deleted_leaves_no_record_of_it(ann, ben, cy):
    _, session_id = start_game(ann, ben, cy, game="secrets", settings={"passes": 0})
    cy.post("/auth/delete_account")
    ann.move(session_id, "claim")
    assert ann.get("/profile/my_history")[0]["rating"]
    assert ann.get(f"/statistics/user/{cy.id}")["total_games_played"] == 0
    assert cy.id not in str(ann.get("/statistics/leaderboard/secrets", limit=200))


def test_text_that_a_database_cannot_hold_is_dropped_or_refused(ann, ben):
    login = {"name": f"a\0{uuid.uuid4().hex}", "password": "nul \0 in a password"}
    assert ann.post("/auth/register", login)["account_name"] == login["name"].replace("\0", "")
    assert sign_in(ben, login).id == ann.id
    assert ben.refused("POST", "/auth/sign_in", {**login, "name": "\0"})[0] == 400
    for field in login:
        assert (
            ben.refused("POST", "/auth/register", {**login, field: "long \ud800 enough"})[0] == 400
        )
    assert ben.refused("GET", "/users/get_user", req_user_id="a\0")[0] in (400, 404)
