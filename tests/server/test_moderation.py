"""The operator's commands on users, while the server runs."""

import uuid

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.people import Person, start_game, win_as_crosses
from tests.support.administering import admin_of, with_account
from tests.support.waiting import wait_for


@pytest.fixture
def admin(server):
    return admin_of(server)


def status(person):
    return person.request("GET", "/profile/get_me").status_code


def test_a_ban_says_why_ends_games_and_hides_a_rating_until_it_is_lifted(admin, ann, ben):
    def is_ranked():
        return ann.id in str(ben.get("/statistics/leaderboard/tictactoe", limit=200))

    win_as_crosses(with_account(ann), ben, start_game(ann, ben)[1])
    room, session_id = start_game(ann, ben)
    assert is_ranked()
    why = "You are banned from this server: Спам"
    with ann.live(session=session_id) as live:
        admin("ban", ann.login["name"].upper(), "--reason", "Спам\udcff")
        assert live.until("problem")["message"] == why
        with pytest.raises(ConnectionClosed):
            live.until("nothing more")
    assert ann.refused("GET", "/profile/get_me") == (403, why)
    assert ben.refused("POST", "/auth/sign_in", ann.login) == (403, why)
    assert wait_for(lambda: ben.update(session_id).get("result"))["note"] == "Ann resigned."
    wait_for(lambda: ben.room(room)["host_id"] == ben.id)
    assert not is_ranked()
    assert ann.id in (banned := admin("users", "--banned")) and ben.id not in banned
    shown = admin("user", ann.id)
    assert "Games played  2" in shown and "Спам" in shown

    admin("unban", ann.id)
    assert status(ann) == 200 and is_ranked()
    assert "is not banned" in admin("unban", ann.id, exit_code=1)


def test_a_reset_password_and_a_deletion_end_every_sign_in(server, admin, ann, ben):
    assert "is a guest" in admin("reset-password", ann.id, exit_code=1)
    _, session_id = start_game(with_account(ann), ben)
    password = admin("reset-password", ann.id).split()[-1]
    wait_for(lambda: status(ann) == 401)
    assert ben.refused("POST", "/auth/sign_in", ann.login)[0] == 403
    ann.token = ben.post("/auth/sign_in", {**ann.login, "password": password})["token"]

    assert "--yes" in admin("delete-user", ann.id, exit_code=1)
    with ann.live() as live:
        admin("delete-user", ann.id, "--yes")
        assert live.until("problem")["reason"] == "no_user"
    assert status(ann) == 401
    ended = wait_for(lambda: ben.update(session_id).get("result"))
    assert ended["note"] == "Deleted player resigned."
    assert "Nobody is called" in admin("user", ann.id, exit_code=1)


def test_users_are_found_by_name_in_any_case_and_namesakes_are_not_guessed(server, admin):
    name = f"Анна 100% {uuid.uuid4().hex[:6]}"
    first = Person(server, name)
    assert first.id in admin("user", name.upper())
    second = with_account(Person(server, name))
    listed = admin("users", name[2:].upper()).splitlines()
    assert [line.split()[0] for line in listed] == ["ID", second.id, first.id]
    assert "There are more" in admin("users", name, "--limit", 1)
    refusal = admin("ban", name, "--reason", "Which?", exit_code=1)
    assert first.id in refusal and second.id in refusal
    assert "Nobody was found" in admin("users", "\udcff")
