"""Friends, blocks and challenges, on SQLite and across two processes."""

import uuid

import pytest

from tests.server.people import Person, all_at_once, befriend, kinds_in, seating, start_game
from tests.support.administering import admin_of, with_account
from tests.support.waiting import wait_for

NOT_A_FRIEND = (403, "You can challenge only a friend.")


def lists_of(person):
    overview = person.get("/friends/overview")
    return {key: [one["display_name"] for one in users] for key, users in overview.items() if users}


def challenges_of(person, key="challenges"):
    return [each["challenge_id"] for each in person.get("/profile/my_activity")[key]]


def refusal_of_challenge(person, other, game="tictactoe", **options):
    return person.refused("POST", "/challenges/create", options, other_id=other.id, game_id=game)


def test_both_must_agree_and_either_can_end_it(trio):
    ann, ben, _ = trio
    with ben.live(watch="friends") as live:
        for _ in range(2):
            ann.post("/friends/add", other_id=ben.id)
        assert live.until("friends", lambda now: now["received"])["friends"] == []
        assert (lists_of(ann), ann.get("/friends/list")) == ({"sent": ["Ben"]}, [])
        ben.post("/friends/add", other_id=ann.id)
        assert [friend["user_id"] for friend in ann.get("/friends/list")] == [ben.id]
        assert live.until("friends", lambda now: now["friends"])["received"] == []
        ann.post("/friends/remove", other_id=ben.id)
        live.until("friends", lambda now: not now["friends"])
    assert lists_of(ann) == lists_of(ben) == {}
    ann.post("/friends/add", other_id=ben.id)
    ben.post("/friends/remove", other_id=ann.id)
    assert lists_of(ann) == lists_of(ben) == {}


def test_only_another_real_user_can_be_added(trio):
    ann = trio[0]
    assert ann.refused("POST", "/friends/add", other_id=ann.id)[0] == 400
    for nobody in ("bot:Comet", "nobody", "a\tb\nc"):
        assert ann.refused("POST", "/friends/add", other_id=nobody)[0] == 404
        assert ann.post("/friends/remove", other_id=nobody)["friends"] == []


def test_people_are_found_by_a_whole_name_with_the_account_first(doors, trio):
    account = with_account(Person(doors[0], "Somebody"))
    name = account.login["name"]
    namesake = Person(doors[1], name.upper())
    found = trio[1].get("/friends/find", name=f" {name} ")
    assert [user["user_id"] for user in found] == [account.id, namesake.id]
    assert trio[1].get("/friends/find", name=name[:-1]) == []
    namesake.post("/profile/change_name", new_name=(new_name := f"Ёж {uuid.uuid4().hex}"))
    assert trio[0].get("/friends/find", name=new_name.lower())[0]["user_id"] == namesake.id
    assert namesake.get("/friends/find", name=new_name) == []


def test_a_block_stops_everything_and_looks_like_silence(trio):
    ann, ben, cy = trio
    befriend(ann, ben)
    challenge_ids = ben.challenge(ann), ann.challenge(ben)
    ann.post("/friends/block", other_id=ben.id)
    assert lists_of(ben) == {} and ben.inbox() == []
    assert ben.refused("POST", f"/challenges/{challenge_ids[1]}/accept")[0] == 404
    assert refusal_of_challenge(ben, ann) == refusal_of_challenge(cy, ann) == NOT_A_FRIEND

    assert ben.post("/friends/add", other_id=ann.id) == cy.post("/friends/add", other_id=ann.id)
    assert refusal_of_challenge(ben, ann) == NOT_A_FRIEND
    assert lists_of(ann) == {"received": ["Cy"], "blocked": ["Ben"]}
    assert [entry["by"]["user_id"] for entry in ann.inbox()] == [cy.id]
    assert challenges_of(ann) == []
    # Nothing that the blocked player does lifts it.
    for route in ("remove", "block", "unblock", "add"):
        ben.post(f"/friends/{route}", other_id=ann.id)
    assert "Unblock them first" in ann.refused("POST", "/friends/add", other_id=ben.id)[1]
    ann.post("/friends/unblock", other_id=ben.id)
    assert lists_of(ann) == {"received": ["Cy"]}


def test_a_friend_is_seen_to_come_play_and_go_and_can_be_watched(trio):
    ann, ben, cy = trio
    befriend(ann, ben)

    def until(matches):
        return live.until("friends", lambda now: matches(now["friends"][0]))["friends"][0]

    room, session_id = start_game(ann, cy)
    with ben.live(watch="friends") as live:
        until(lambda friend: not friend["online"])
        with ann.live() as playing, ben.live() as looking:
            assert "playing" not in until(lambda friend: friend["online"])
            playing.send("watch_session", session_id=session_id)
            game = until(lambda friend: "playing" in friend)["playing"]
            assert [player["display_name"] for player in game["players"]] == ["Ann", "Cy"]

            assert ben.refused("GET", f"/play/{session_id}/get_update")[0] == 403
            ben.post(f"/sessions/{game['session_id']}/spectate")
            looking.send("watch_session", session_id=session_id)
            ann.move(session_id, "X4")
            update = looking.until("update", lambda update: update["version"] == 1)
            assert update["views"] == {} and "X" in update["public_view"]
            assert ben.refused("GET", f"/rooms/{room['room_id']}/get_info")[0] == 403

            ann.post(f"/rooms/{room['room_id']}/set_locked", locked=True)
            assert looking.until("gone")["id"] == session_id
            game = until(lambda friend: not friend["playing"]["session_id"])["playing"]
            assert (game["game_id"], game["players"]) == ("tictactoe", [])
            cy.post(f"/sessions/{session_id}/leave")
            until(lambda friend: friend["online"] and "playing" not in friend)
        until(lambda friend: not friend["online"])


@pytest.mark.parametrize("ending", ["remove", "block"])
def test_a_spectator_goes_with_the_friendship_or_with_any_players_block(trio, ending):
    ann, ben, cy = trio
    _, session_id = start_game(ann, cy)
    refusal = (403, "This game cannot be watched.")
    assert ben.refused("POST", f"/sessions/{session_id}/spectate") == refusal
    befriend(ann, ben)
    ben.post(f"/sessions/{session_id}/spectate")
    with ben.live(session_id) as live:
        live.until("update")
        (ann if ending == "remove" else cy).post(f"/friends/{ending}", other_id=ben.id)
        assert live.until("gone")["reason"] == "forbidden"
    assert ben.refused("POST", f"/sessions/{session_id}/spectate") == refusal


def test_a_challenge_starts_one_game_with_its_options(doors, trio):
    ann, ben, cy = trio
    befriend(ben, ann)
    replaced, challenge_id = ann.challenge(ben), ann.challenge(ben, turn_seconds=300)
    assert challenges_of(ben) == challenges_of(ann, "sent_challenges") == [challenge_id]
    assert ben.refused("POST", f"/challenges/{replaced}/accept")[0] == 404
    accept = f"/challenges/{challenge_id}/accept"
    assert (ann.refused("POST", accept)[0], cy.refused("POST", accept)[0]) == (403, 404)

    bens = [Person(door, token=ben.token) for door in doors]
    with ann.live() as live:
        first, second = all_at_once(lambda one: one.post(accept), bens)
        assert live.until("alert")["session_id"] == first["session_id"] == second["session_id"]
    assert (first["status"], first["turn_seconds"]) == (1, 300)
    assert sorted(seating(first).values()) == ["Ann", "Ben"]
    activity = ben.get("/profile/my_activity")
    assert [len(activity[key]) for key in ("rooms", "running", "challenges")] == [1, 1, 0]
    assert cy.refused("POST", accept)[0] == 403


def test_a_challenge_is_declined_or_withdrawn(trio):
    ann, ben, _ = trio
    befriend(ben, ann)
    declined, withdrawn = ann.challenge(ben), ann.challenge(ben, "chess")
    assert ann.refused("POST", f"/challenges/{declined}/decline")[0] == 403
    assert ben.refused("POST", f"/challenges/{withdrawn}/withdraw")[0] == 403
    ben.post(f"/challenges/{declined}/decline")
    ann.post(f"/challenges/{withdrawn}/withdraw")
    for challenge_id in (declined, withdrawn):
        assert ben.refused("POST", f"/challenges/{challenge_id}/accept")[0] == 404
    [note] = ann.inbox()
    assert (note["kind"], note["challenge_id"]) == ("challenge_declined", declined)
    assert kinds_in(ben.inbox()) == ["friend_added"]


def test_a_challenge_that_could_not_start_is_refused_at_once(trio):
    ann, ben, _ = trio
    befriend(ann, ben)
    assert refusal_of_challenge(ann, ben, "nothing")[0] == 404
    refusal = refusal_of_challenge(ann, ben, "secrets", settings={"passes": -1})
    assert refusal == (400, "Passes must be from 0 to 1000.")
    assert "whose turn" in refusal_of_challenge(ann, ben, "free", days_per_turn=1)[1]
    assert challenges_of(ben) == []


def test_bots_fill_a_challenges_further_seats(sqlite_server):
    ann, ben = Person(sqlite_server, "Ann"), Person(sqlite_server, "Ben")
    befriend(ann, ben)
    session = ben.post(f"/challenges/{ann.challenge(ben, 'doudizhu')}/accept")
    assert sorted(player["is_bot"] for player in session["players"]) == [False, False, True]
    for person in (ann, ben):
        person.post(f"/sessions/{session['session_id']}/leave")


def test_a_ban_hides_a_friend_and_a_deletion_erases_them(doors, trio):
    ann, ben, _ = trio
    admin = admin_of(doors[0])
    befriend(ann, ben)
    challenge_id = ben.challenge(ann)
    admin("ban", ben.id, "--reason", "Rude")
    assert (lists_of(ann), ann.inbox()) == ({}, [])
    assert ann.refused("POST", f"/challenges/{challenge_id}/accept")[0] == 404
    admin("unban", ben.id)
    assert challenges_of(ann) == [challenge_id]

    wait_for(lambda: ben.request("GET", "/profile/get_me").ok)
    with ann.live(watch="inbox") as live:
        live.entries("challenge", "friend_added")
        ben.post("/auth/delete_account")
        live.entries()
    assert lists_of(ann) == {}
    assert ann.refused("POST", "/friends/add", other_id=ben.id)[0] == 404


def test_requests_and_challenges_are_limited(own_server):
    rates = {"challenges_per_minute": 3, "friend_requests_per_minute": 3}
    sizes = {"max_challenges_per_user": 1, "max_friends_per_user": 1}
    server = own_server(unlimited_addresses="none", **rates, **sizes)
    ann, ben, cy = (Person(server) for _ in range(3))
    befriend(ann, ben)
    assert "1 friends and requests" in ann.refused("POST", "/friends/add", other_id=cy.id)[1]
    ann.get("/friends/find", name="Sam")
    assert ann.refused("GET", "/friends/find", name="Sam")[0] == 429
    assert ann.refused("POST", "/friends/add", other_id=ben.id)[0] == 429

    ann.challenge(ben)
    assert "1 unanswered challenges" in refusal_of_challenge(ann, ben, "chess")[1]
    ann.challenge(ben)
    assert refusal_of_challenge(ann, ben)[0] == 429
    assert ben.challenge(ann)
