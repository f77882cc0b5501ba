"""A stand-in for the original Cavoke server, faults included, that plays tic-tac-toe."""

import copy
import json
import re
import threading
import time
import uuid

from tests.support.scripted_server import Reply, ScriptedServer

CONFIG = {
    "id": "tictactoe",
    "display_name": "Tic-tac-toe",
    "description": "Three in a row, on an original server.",
    "players_num": 2,
    "role_names": ["Crosses", "Noughts"],
    "default_settings": {"board_size": 3},
    "app_type": "LOCAL",
    "url": "",
}
WAITING, RUNNING, FINISHED = range(3)
_LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
_BLANK_SESSION = {"session_id": "", "game_id": "", "host_id": "", "status": 0, "players": []}


class OriginalServer(ScriptedServer):
    """Use as a context manager. A write shows only `commit_seconds` after its reply.

    `crashed` turns true, for good, when a state is asked for with any gap in the seats.
    """

    def __init__(self, client_zip=b"", commit_seconds=0.05, demands_sign_in=False, seats=2):
        super().__init__(self._answer)
        self.client_zip = client_zip
        self.commit_seconds = commit_seconds
        self.demands_sign_in = demands_sign_in
        self.crashed = False
        self.config = CONFIG | {"players_num": seats}
        self._rows = {}
        self._uncommitted = []
        self._lock = threading.Lock()

    def commit(self):
        """Makes every write so far show."""
        with self._lock:
            self._uncommitted = [(0, rows) for _, rows in self._uncommitted]

    def reset_database(self):
        with self._lock:
            self._rows, self._uncommitted = {}, []

    def _answer(self, request):
        with self._lock:
            while self._uncommitted and self._uncommitted[0][0] <= time.monotonic():
                self._rows.update(self._uncommitted.pop(0)[1])
            if self.crashed:
                return None
            routes = _Routes(self, request, copy.deepcopy(self._rows))
            try:
                reply = Reply(routes.dispatch() or b"") if routes.is_known() else _NO_ROUTE
            except _Refused as refusal:
                return refusal.reply
            # Whole rows are written back, so of two quick moves the second overwrites the first.
            changed = {key: row for key, row in routes.rows.items() if row != self._rows.get(key)}
            self._uncommitted.append((time.monotonic() + self.commit_seconds, changed))
            return None if self.crashed else reply


_NO_ROUTE = Reply(b"<html><body>404 Not Found</body></html>", 404)


class _Refused(Exception):
    def __init__(self, status, message=""):
        code = {400: 1, 404: 2}.get(status, 0)
        self.reply = Reply({"code": code, "message": message} if message else b"", status)


class _Routes:
    """One request. A route's method is named after its path, less the id in the middle."""

    def __init__(self, server, request, rows):
        self.server, self.request, self.query, self.rows = server, request, request.query, rows
        parts = request.path.strip("/").split("/")
        self.id = parts.pop(1) if len(parts) == 3 else ""
        self.route = getattr(self, "_".join([request.method.lower(), *parts]), None)
        self.is_public = parts[0] in ("health", "games")
        self.me = self.query.get("user_id")

    def is_known(self):
        return self.route is not None

    def dispatch(self):
        if not self.is_public and (self.server.demands_sign_in or not self.me):
            raise _Refused(401)
        return self.route()

    def get_health(self):
        return b"OK"

    def get_games_list(self):
        return [self.server.config]

    def get_games_get_config(self):
        return self._game(self.id)

    def get_games_get_client(self):
        self._game(self.id)
        return self.server.client_zip

    def get_profile_get_me(self):
        return self._user(self.me)

    def post_profile_change_name(self):
        self.rows["user", self.me] = self._parameter("new_name")
        return self._user(self.me)

    def get_profile_my_user_statistics(self):
        mine = [each for each in self._all("session") if self.me in each["seats"].values()]
        played = sum(each["status"] == FINISHED for each in mine)
        return {"total_time_played_sec": 0, "total_games_played": played}

    def post_rooms_create(self):
        room_id = str(uuid.uuid4())
        room = self.rows["room", room_id] = {
            "room_id": room_id,
            "invite_code": f"c{room_id[:5]}",
            "display_name": self._parameter("display_name"),
            "host_id": self.me,
            "members": [self.me],
            "session_id": "",
        }
        return self._shown_room(room) | {"session": _BLANK_SESSION}

    def post_rooms_join(self):
        room = self._invited_room()
        room["members"] = list(dict.fromkeys([*room["members"], self.me]))
        return self._shown_room(room)

    def get_rooms_get_info_by_invite_code(self):
        return self._shown_room(self._invited_room())

    def get_rooms_get_info(self):
        return self._shown_room(self._row("room"))

    def post_rooms_leave(self):
        room = self._row("room")
        room["members"] = [member for member in room["members"] if member != self.me]
        if not room["members"]:
            self.rows["room", self.id] = None
        elif room["host_id"] == self.me:
            room["host_id"] = room["members"][0]

    def post_rooms_create_session(self):
        room = self._row("room")
        current = self.rows.get(("session", room["session_id"]))
        if room["host_id"] != self.me or (current and current["status"] != FINISHED):
            raise _Refused(403)
        session = self.post_sessions_create()
        room["session_id"] = session["session_id"]
        # Unlike a session by itself, a room's begins with nobody seated.
        self.rows["session", session["session_id"]]["seats"] = {}
        return session | {"players": []}

    def post_sessions_create(self):
        self._game(self._parameter("game_id"))
        session_id = str(uuid.uuid4())
        session = {"id": session_id, "host": self.me, "status": WAITING, "seats": {0: self.me}}
        self.rows["session", session_id] = session
        return self._shown_session(session)

    def post_sessions_join(self):
        session = self._row("session", missing=400)
        if session["status"] != WAITING:
            raise _Refused(400, "session has already started")
        if self.me not in session["seats"].values():
            self._seat(session, self.query.get("position"))
        return self._shown_session(session)

    def post_sessions_change_role(self):
        self._row("session")
        for session in self._all("session"):
            if self.me in session["seats"].values():
                self._unseat(session)
                self._seat(session, self._parameter("new_role"))

    def post_sessions_leave(self):
        session = self._row("session")
        self._unseat(session)
        if not session["seats"]:
            self.rows["session", self.id] = None
        elif session["host"] == self.me:
            session["host"] = next(iter(session["seats"].values()), self.me)

    def get_sessions_get_info(self):
        return self._shown_session(self._row("session"))

    def post_sessions_validate(self):
        session = self._row("session")
        self._my_seat(session)
        if len(session["seats"]) < 2:
            return {"success": False, "message": "Not enough players"}
        return {"success": True}

    def post_sessions_start(self):
        session = self._row("session")
        if session["status"] != WAITING or not self.post_sessions_validate()["success"]:
            raise _Refused(400, "cannot start")
        session.update(status=RUNNING, board=" " * 9)

    def post_play_send_move(self):
        session = self._row("session", missing=400)
        seat = self._my_seat(session)
        if session["status"] != RUNNING:
            raise _Refused(404 if session["status"] == WAITING else 403)
        board = session["board"]
        move = re.fullmatch(r"[A-Za-z] *([0-8])", json.loads(self.request.body)["move"])
        if move and seat == (9 - board.count(" ")) % 2 and board[cell := int(move[1])] == " ":
            board = session["board"] = board[:cell] + "XO"[seat] + board[cell + 1 :]
            lines = ["".join(board[int(each)] for each in line) for line in _LINES]
            if " " not in board or {"XXX", "OOO"} & set(lines):
                session["status"] = FINISHED

    def get_play_get_state(self):
        session = self._row("session")
        self.server.crashed = sorted(session["seats"]) != list(range(len(session["seats"])))
        if self.server.crashed:
            return None
        self._my_seat(session)
        if session["status"] == WAITING:
            raise _Refused(404, "session has not started")
        state = {"state": session["board"], "is_terminal": session["status"] == FINISHED}
        return state | (
            {"winners": list(session["seats"].values())} if state["is_terminal"] else {}
        )

    def _parameter(self, name):
        if name not in self.query:
            raise _Refused(400, f"{name} is required")
        return self.query[name]

    def _game(self, game_id):
        if game_id != CONFIG["id"]:
            raise _Refused(404, "no such game")
        return self.server.config

    def _all(self, kind):
        return [row for key, row in self.rows.items() if key[0] == kind and row]

    def _row(self, kind, missing=404):
        if not re.fullmatch(r"[0-9a-f-]{36}", self.id):
            raise _Refused(500)
        if not self.rows.get((kind, self.id)):
            raise _Refused(missing, f"no such {kind}")
        return self.rows[kind, self.id]

    def _invited_room(self):
        for room in self._all("room"):
            if room["invite_code"] == self._parameter("invite_code"):
                return room
        raise _Refused(404, "no such room")

    def _seat(self, session, position):
        free = [
            seat
            for seat in range(self.server.config["players_num"])
            if seat not in session["seats"]
        ]
        if not free or (position is not None and int(position) not in free):
            raise _Refused(400, "that position is not free")
        session["seats"][free[0] if position is None else int(position)] = self.me

    def _unseat(self, session):
        session["seats"] = {seat: who for seat, who in session["seats"].items() if who != self.me}

    def _my_seat(self, session):
        for seat, user_id in session["seats"].items():
            if user_id == self.me:
                return seat
        raise _Refused(403)

    def _user(self, user_id):
        return {"user_id": user_id, "display_name": self.rows.get(("user", user_id), "Guest")}

    def _shown_session(self, session):
        seats = sorted(session["seats"].items())
        return {
            "session_id": session["id"],
            "game_id": CONFIG["id"],
            "host_id": session["host"],
            "status": session["status"],
            "players": [{"player_id": seat, "user": self._user(who)} for seat, who in seats],
        }

    def _shown_room(self, room):
        shown = room | {"members": [self._user(member) for member in room["members"]]}
        if session := self.rows.get(("session", room["session_id"])):
            return shown | {"session": self._shown_session(session)}
        return shown | {"session_id": ""}
