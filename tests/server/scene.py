"""A room at some stage of its game, with a user in each relation to it."""

import json
import uuid
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.support.commands import cavoke
from tests.support.waiting import wait_for

WAITING, RUNNING, FINISHED = "waiting", "running", "finished"
# In every seat's view once the game has started, and in no onlooker's.
SECRET = "for-players-only"
# The server's options that a scene needs: neither bots nor time may change it.
STILL = {"bot_pace_seconds": 3600, "grace_seconds": 3600, "wrong_guesses_per_minute": 10**6}


@dataclass
class Caller:
    """Lighter than `Person`, since scenes are built by the hundred."""

    id: str = ""
    token: str = ""
    # Sends its id as the `user_id` parameter.
    claims: bool = False

    def ask(self, door, request, body=None):
        """The status and the text of the answer to a request like "GET /health"."""
        method, target = request.split(" ")
        if self.claims:
            target += "?&"["?" in target] + urlencode({"user_id": self.id})
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with closing(HTTPConnection(door.url.removeprefix("http://"), timeout=60)) as http:
            http.request(method, target, body and json.dumps(body).encode(), headers)
            response = http.getresponse()
            return response.status, response.read().decode(errors="replace")

    def do(self, door, request, body=None):
        status, text = self.ask(door, request, body)
        assert status == 200, f"{request}: {text}"
        return json.loads(text or "null")


def new_guest(door):
    credentials = Caller().do(door, "POST /auth/guest")
    return Caller(credentials["user_id"], credentials["token"])


class Scene:
    """The member only watches. Those who were kicked and left had seats when it happened."""

    def __init__(self, server, stage, player_claims=False):
        self.server = server
        kinds = ("host", "player", "kicked", "left", "member", "stranger")
        self.users = {kind: new_guest(server) for kind in kinds}
        if player_claims:
            self.users["player"] = Caller(str(uuid.uuid4()), claims=True)
        self.names = {f"{kind}_id": user.id for kind, user in self.users.items()}
        self.names.update(
            user_id=self.names["host_id"], name="page.js", challenge_id="none", number=0
        )
        self.room = self._do("host", "POST /rooms/create?display_name=Room")
        self.names.update(room_id=self.room["room_id"], invite_code=self.room["invite_code"])
        session = self._do("host", "POST /rooms/{room_id}/create_session?game_id=ledger")
        self.names.update({key: session[key] for key in ("session_id", "game_id", "client_hash")})
        for kind in kinds[1:5]:
            self._do(kind, f"POST /rooms/join?invite_code={{invite_code}}&sit={kind != 'member'}")
        if stage != WAITING:
            self._do("host", "POST /sessions/{session_id}/start")
            self._do("host", "POST /play/{session_id}/send_move", {"move": SECRET})
        if stage == FINISHED:
            for kind in kinds[:4]:
                self._do(kind, "POST /play/{session_id}/send_move", {"move": "sign"})
        self._do("host", "POST /rooms/{room_id}/kick?member_id={kicked_id}")
        self._do("left", "POST /rooms/{room_id}/leave")
        if stage == WAITING:
            self._do("host", "POST /sessions/{session_id}/add_bot?position=3")

    def as_it_stands(self):
        """All that the host can see, but for who is present, which mere reading changes."""
        # A pause that was agreed shows in "pause".
        passing = ("present", "grace_seconds_left", "paused")
        requests = ("GET /rooms/{room_id}/get_info", "GET /play/{session_id}/get_update")
        return [
            json.loads(
                self.users["host"].ask(self.server, request.format(**self.names))[1],
                object_pairs_hook=lambda pairs: [pair for pair in pairs if pair[0] not in passing],
            )
            for request in requests
        ]

    def _do(self, kind, request, body=None):
        return self.users[kind].do(self.server, request.format(**self.names), body)


class Scenes:
    """Hands out scenes, and builds one anew only once a test may have changed it."""

    def __init__(self, server, data, **options):
        self.server, self._options = server, options
        self._scenes = {}
        self._banned = new_guest(server)
        cavoke("admin", "ban", self._banned.id, "--reason", "Rude", "--data-dir", data)
        wait_for(lambda: self._banned.ask(server, "GET /profile/get_me")[0] == 403)

    def at(self, stage):
        if stage not in self._scenes:
            scene = self._scenes[stage] = Scene(self.server, stage, **self._options)
            scene.users.update(
                nobody=Caller(),
                bad_token=Caller(token="made-up"),
                impostor=Caller(scene.users["host"].id, claims=True),
                banned=self._banned,
            )
        return self._scenes[stage]

    def discard(self, stage):
        self._scenes.pop(stage, None)
