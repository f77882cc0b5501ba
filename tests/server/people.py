"""Users who talk to a server in raw HTTP and WebSocket frames, without our client."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import requests
from websockets.sync.client import connect

WINNING_MOVES = ["X0", "O3", "X1", "O4", "X2"]


class Person:
    def __init__(self, server, name="Guest", token=None):
        self.server = server
        self.http = requests.Session()
        self.http.trust_env = False
        # Everything this person was ever sent, for tests that look for leaks.
        self.heard = []
        self.token = token
        if token is None:
            self.token = self.post("/auth/guest", display_name=name)["token"]
        self.id = self.get("/profile/get_me")["user_id"]

    def request(self, method, path, body=None, **params):
        response = self.http.request(
            method,
            self.server.url + path,
            params=params,
            json=body,
            headers={"Authorization": f"Bearer {self.token}"},
            timeout=30,
        )
        self.heard.append(response.text)
        return response

    def get(self, path, **params):
        return _ok(self.request("GET", path, **params))

    def post(self, path, body=None, **params):
        return _ok(self.request("POST", path, body, **params))

    def refused(self, method, path, body=None, **params):
        """The status and the message of an error."""
        response = self.request(method, path, body, **params)
        assert response.status_code >= 400, response.text
        return response.status_code, response.json()["message"]

    def move(self, session_id, move, **more):
        return self.post(f"/play/{session_id}/send_move", {"move": move, **more})

    def state(self, session_id, **params):
        return self.get(f"/play/{session_id}/get_state", **params)

    def update(self, session_id):
        return self.get(f"/play/{session_id}/get_update")

    def session(self, session_id):
        return self.get(f"/sessions/{session_id}/get_info")

    def room(self, room):
        return self.get(f"/rooms/{room['room_id']}/get_info")

    def join(self, room):
        return self.post("/rooms/join", invite_code=room["invite_code"], sit=True)

    def inbox(self):
        return self.get("/inbox/list")["entries"]

    def challenge(self, other, game="tictactoe", **options):
        made = self.post("/challenges/create", options, other_id=other.id, game_id=game)
        return made["challenge_id"]

    @contextmanager
    def live(self, session=None, room=None, watch=None):
        with connect(self.server.url.replace("http", "ws") + "/live", proxy=None) as socket:
            live = Live(socket, self.heard)
            live.send("hello", token=self.token)
            live.until("welcome")
            if room:
                live.send("watch_room", room_id=room["room_id"])
            if session:
                live.send("watch_session", session_id=session)
            if watch:
                live.send("watch_list", name=watch)
            yield live


class Live:
    def __init__(self, socket, heard):
        self.socket = socket
        self.heard = heard

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, kind, matches=lambda message: True):
        deadline = time.monotonic() + 30
        while True:
            self.heard.append(self.socket.recv(timeout=max(deadline - time.monotonic(), 0)))
            message = json.loads(self.heard[-1])
            if message["type"] == kind and matches(message):
                return message

    def entries(self, *kinds):
        """The inbox, once it holds exactly these."""
        return self.until("inbox", lambda inbox: kinds_in(inbox["entries"]) == [*kinds])["entries"]

    def result(self):
        return self.until("update", lambda update: "result" in update)["result"]


def kinds_in(entries):
    return [entry["kind"] for entry in entries]


def befriend(one, other):
    """Leaves a note in the first one's inbox."""
    one.post("/friends/add", other_id=other.id)
    other.post("/friends/add", other_id=one.id)


def open_room(host, *guests, game="tictactoe"):
    """A room with everyone in it, and the id of its waiting session."""
    room = host.post("/rooms/create", display_name="Games night")
    session = host.post(f"/rooms/{room['room_id']}/create_session", game_id=game)
    for guest in guests:
        guest.join(room)
    return room, session["session_id"]


def start_game(host, *guests, game="tictactoe", bots=0, **options):
    room, session_id = open_room(host, *guests, game=game)
    for _ in range(bots):
        host.post(f"/sessions/{session_id}/add_bot")
    host.post(f"/sessions/{session_id}/start", options)
    return room, session_id


def win_as_crosses(crosses, noughts, session_id):
    for number, move in enumerate(WINNING_MOVES):
        assert (crosses, noughts)[number % 2].move(session_id, move)["accepted"]


def seating(session):
    return {player["player_id"]: player["user"]["display_name"] for player in session["players"]}


def all_at_once(action, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(action, items))


def _ok(response):
    assert response.status_code == 200, f"{response.status_code} {response.text}"
    return response.json() if response.content else None
