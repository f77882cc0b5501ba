"""Four users do anything, in any order, to one room on a real server."""

import json
import re
from contextlib import ExitStack

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.server.people import Person, open_room

someone = st.integers(0, 3)
seat = st.integers(-1, 4)


class OneRoom(RuleBasedStateMachine):
    def __init__(self, server, reached):
        super().__init__()
        self.reached = reached
        self.people = [Person(server, f"P{number}") for number in range(4)]
        self.room, self.session_id = open_room(*self.people[:3], game="secrets")
        self.people[0].post(f"/sessions/{self.session_id}/configure", {"settings": {"passes": 2}})
        # Only watches, and so keeps the room alive.
        self.witness = Person(server)
        self.witness.post("/rooms/join", invite_code=self.room["invite_code"])
        self.stack = ExitStack()
        self.live = self.stack.enter_context(self.witness.live(room=self.room))
        self.pushed = None
        self.members = {person.id for person in self.people[:3]}
        self.kicked = set()
        self.seen = {}
        self.accepted = {}

    def teardown(self):
        self.stack.close()

    def attempt(self, who, path, body=None, **params):
        response = self.people[who].request("POST", path, body, **params)
        assert response.status_code < 500, response.text
        assert response.ok or response.json()["message"]
        return response

    def in_room(self, who, route, **params):
        return self.attempt(who, f"/rooms/{self.room['room_id']}/{route}", **params)

    def in_session(self, who, route, **params):
        response = self.attempt(who, f"/sessions/{self.session_id or 'none'}/{route}", **params)
        assert route == "leave" or not response.ok or self.people[who].id in self.members
        return response

    @initialize(steps=st.sampled_from([3, 1, 0]))
    def begin_waiting_running_or_finished(self, steps):
        if steps:
            self.start(0)
        for move in ["pass", "claim"][: max(steps - 1, 0)]:
            self.everyone_tries(move)

    @rule(who=someone, sit=st.booleans())
    def join(self, who, sit):
        joined = self.attempt(who, "/rooms/join", invite_code=self.room["invite_code"], sit=sit)
        assert joined.ok == (self.people[who].id not in self.kicked)
        if joined.ok:
            self.members.add(self.people[who].id)

    @rule(who=someone, whom=someone, route=st.sampled_from(["leave", "kick", "hand_over"]))
    def part(self, who, whom, route):
        if self.in_room(who, route, member_id=self.people[whom].id).ok and route != "hand_over":
            self.members.discard(self.people[whom if route == "kick" else who].id)
            self.kicked.update([self.people[whom].id] if route == "kick" else [])

    @rule(who=someone, route=st.sampled_from(["next_session", "create_session"]))
    def new_game(self, who, route):
        self.in_room(who, route, game_id="secrets")

    @rule(
        who=someone,
        where=seat,
        route=st.sampled_from(
            ["join", "change_role", "stand_up", "take_seat", "add_bot", "remove_bot", "leave"]
        ),
    )
    def rearrange(self, who, where, route):
        self.in_session(who, route, position=where, new_role=where)

    @rule(who=someone)
    def start(self, who):
        self.in_session(who, "start")

    @rule(declining=st.sets(someone, max_size=1))
    def rematch(self, declining):
        for who in sorted({0, 1, 2, 3} - declining):
            if (answer := self.in_session(who, "rematch")).ok and answer.json()["rematch_id"]:
                self.reached.add("rematch")

    @rule(move=st.sampled_from(["pass", "claim"]))
    def everyone_tries(self, move):
        for who in range(4):
            answer = self.attempt(who, f"/play/{self.session_id}/send_move", {"move": move})
            if answer.ok and answer.json()["accepted"]:
                assert self.people[who].id in self.members
                self.accepted[self.session_id] = self.accepted.get(self.session_id, 0) + 1

    @invariant()
    def the_room_makes_sense(self):
        room = self.witness.room(self.room)
        self.session_id = room["session_id"]
        assert {member["user_id"] for member in room["members"]} == {*self.members, self.witness.id}
        assert room["host_id"] in {*self.members, self.witness.id}
        if session := room.get("session"):
            self.check_session(session)
        while self.pushed != without_presence(room):
            self.pushed = without_presence(self.live.until("room")["room"])

    def check_session(self, session):
        status, sitters = session["status"], [one["user"]["user_id"] for one in session["players"]]
        self.reached.add(status)
        old_status, old_sitters = self.seen.get(self.session_id, (0, sitters))
        self.seen[self.session_id] = (status, sitters)
        assert status >= old_status and (old_status == 0 or sitters == old_sitters)
        assert all(0 <= one["player_id"] < 4 for one in session["players"])
        playing = [
            one["user"]["user_id"]
            for one in session["players"]
            if not one["is_bot"] and "departure" not in one
        ]
        assert status == 2 or self.members.issuperset(playing)
        if status == 0:
            assert bool(session["obstacle"]) == (len(sitters) < 2)
            return

        update = self.witness.update(self.session_id)
        assert ("result" in update) == (status == 2) and update["views"] == {}
        # Bots never move here, so every step is a move that was acknowledged, or the ending.
        assert update["version"] - self.accepted.get(self.session_id, 0) in (0, status - 1)
        for person in self.people:
            text = person.request("GET", f"/play/{self.session_id}/get_update").text
            own = {
                str(one["player_id"])
                for one in session["players"]
                if one["user"]["user_id"] == person.id
            }
            assert own.issuperset(re.findall(r"secret-(\d)", text))


def without_presence(room):
    return re.sub(r'"(present|grace_seconds_left)": [^,]*, ', "", json.dumps(room))


def test_any_order_of_actions_keeps_the_room_sound(own_server):
    server, reached = own_server(bot_pace_seconds=3600), set()
    run_state_machine_as_test(
        lambda: OneRoom(server, reached), settings=settings(max_examples=25, stateful_step_count=16)
    )
    assert reached == {0, 1, 2, "rematch"}
