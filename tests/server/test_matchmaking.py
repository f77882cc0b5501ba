import time

import pytest

from tests.server.people import seating


def match(*people, game):
    with people[0].live() as first, people[1].live() as second:
        for live in (first, second):
            live.send("join_queue", game_id=game)
        found = first.until("match_found")
        assert second.until("match_found") == found
    return people[0].session(found["session_id"])


def test_two_waiting_players_are_seated_at_random(ann, ben):
    starters = set()
    for _ in range(40):
        session = match(ann, ben, game="tictactoe")
        assert session["status"] == 1 and session["room_id"]
        starters.add(seating(session)[0])
        if len(starters) == 2:
            break
    assert starters == {"Ann", "Ben"}


def test_a_larger_game_starts_with_enough_players_after_a_moment(ann, ben):
    assert sorted(seating(match(ann, ben, game="secrets")).values()) == ["Ann", "Ben"]


@pytest.mark.parametrize("disconnects", [False, True])
def test_cancelling_or_disconnecting_leaves_the_queue(ann, ben, cy, disconnects):
    with ann.live() as waiting, ben.live() as leaving:
        leaving.send("join_queue", game_id="tictactoe")
        leaving.until("queue")
        if disconnects:
            leaving.socket.close()
        else:
            leaving.send("leave_queue")
            # That has no answer, but this has, and comes after it.
            leaving.send("watch_room", room_id="none")
            leaving.until("gone")
        waiting.send("join_queue", game_id="tictactoe")
        assert waiting.until("queue")["waiting"] == 1
        with cy.live() as other:
            other.send("join_queue", game_id="tictactoe")
            session = cy.session(other.until("match_found")["session_id"])
    assert sorted(seating(session).values()) == ["Ann", "Cy"]


def test_nobody_is_matched_with_themselves(ann):
    with ann.live() as first, ann.live() as second:
        first.send("join_queue", game_id="tictactoe")
        first.until("queue")
        second.send("join_queue", game_id="tictactoe")
        assert first.until("gone")["id"] == "tictactoe"
        assert second.until("queue")["waiting"] == 1


def test_bots_are_offered_after_a_wait(ann):
    with ann.live() as live:
        earliest = time.time() + ann.server.timing["bot_offer_seconds"]
        live.send("join_queue", game_id="secrets")
        live.until("queue", lambda status: status["bots_offered"])
        assert time.time() >= earliest
        live.send("accept_bots")
        session = ann.session(live.until("match_found")["session_id"])
    assert sorted(player["is_bot"] for player in session["players"]) == [False, True, True]


def test_an_unknown_game_has_no_queue(ann):
    with ann.live() as live:
        live.send("join_queue", game_id="nope")
        assert live.until("gone")["reason"] == "not_found"
