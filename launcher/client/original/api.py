"""The original's routes, answering as ours do. Each change returns once it can be read back."""

import json
import threading
from contextlib import suppress

from pydantic import JsonValue

from launcher.client.account.identity import Identity
from launcher.client.api.routes import route
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest, Parameter
from launcher.client.original.sessions import OriginalSessions
from launcher.client.original.settling import settled
from launcher.protocol.errors import Reason
from launcher.protocol.rooms import Activity, Room
from launcher.protocol.scene import listed
from launcher.protocol.sessions import Session, Status


class OriginalApi(OriginalSessions):
    def __init__(self, identity: Identity) -> None:
        super().__init__(identity)
        # For each room entered, whether to take a seat in its games.
        self._sits_in: dict[str, bool] = {}
        # A seat is taken by hand once a session, so that standing up again lasts.
        self._sat_in: set[str] = set()
        self._seating = threading.Lock()
        # For each room, the last game that was seen to have started, and our seat in it.
        self._last_games: dict[str, Session] = {}
        self._last_seats: dict[tuple[str, str], int] = {}

    def create_room(self, display_name: str, listed: bool = False) -> Room:
        room = self._room("POST", "/rooms/create", display_name=display_name)
        return self._enter(room.room_id, sit=True)

    def join_room(self, invite_code: str, sit: bool = True) -> Room:
        room = self._room("POST", "/rooms/join", invite_code=invite_code)
        return self._enter(room.room_id, sit)

    def get_room_by_code(self, invite_code: str) -> Room:
        return self._room("GET", "/rooms/get_info_by_invite_code", invite_code=invite_code)

    def get_room(self, room_id: str) -> Room:
        room = self._read_room(room_id)
        if room.session is None:
            last = self._last_games.get(room_id)
            if last is None or not (broken := self._positions_of(last.session_id).broken):
                return room
            return room.model_copy(update={"session": broken, "session_id": broken.session_id})
        self._room_ids[room.session_id] = room_id
        session = self._take_free_seat(room.session) if self._sits_in.get(room_id) else room.session
        return room.model_copy(update={"session": self._completed(session)})

    def leave_room(self, room_id: str) -> None:
        self._sits_in.pop(room_id, None)
        session = self._read_room(room_id).session
        if session is not None and session.seats_of(self._user_id):
            self.leave_session(session.session_id)
        super().leave_room(room_id)

    def create_room_session(self, room_id: str, game_id: str, replace: bool = False) -> Session:
        self.get_room(room_id)
        settled(lambda: not _is_running(self._read_room(room_id).session))
        current = self._read_room(room_id).session
        if current is not None and _is_running(current):
            names = listed([player.user.display_name for player in current.players])
            message = f"On this server the room is busy until {names} can finish or leave its game."
            raise ClientError(message, Reason.FORBIDDEN)
        if replace and current is not None and current.status == Status.WAITING:
            self._drop(current)
        path = route("rooms", room_id, "create_session")
        session_id = self._post(Session, path, game_id=game_id).session_id
        self._room_ids[session_id] = room_id
        settled(lambda: self._read_room(room_id).session_id == session_id)
        return self._completed(self._take_free_seat(self._read_session(session_id)))

    def next_session(self, room_id: str) -> Room:
        """Only the host can do that here. The others get their seats once the host has."""
        room = self.get_room(room_id)
        if (
            room.host_id == self._user_id
            and room.session
            and room.session.status == Status.FINISHED
        ):
            self.create_room_session(room_id, room.session.game_id)
        return self.get_room(room_id)

    def my_activity(self) -> Activity:
        """The original keeps no such list, so this holds the rooms entered since connecting."""
        rooms = []
        for room_id in reversed(list(self._sits_in)):
            try:
                rooms.append(self.get_room(room_id))
            except ClientError as error:
                if error.is_temporary:
                    raise
        sessions = [room.session for room in rooms if room.session]
        mine = [session for session in sessions if session.seats_of(self._user_id)]
        return Activity(
            rooms=rooms, running=[each for each in mine if each.status == Status.RUNNING]
        )

    def _enter(self, room_id: str, sit: bool) -> Room:
        settled(
            lambda: self._user_id in [each.user_id for each in self._read_room(room_id).members]
        )
        self._sits_in[room_id] = sit
        return self.get_room(room_id)

    def _take_free_seat(self, session: Session) -> Session:
        with self._seating:
            if session.status != Status.WAITING or session.session_id in self._sat_in:
                return session
            has_room = len(session.players) < self._game(session.game_id).players_num
            if has_room and not session.seats_of(self._user_id):
                # Someone else may be quicker. The next reading tries again.
                with suppress(ClientError):
                    session = self.join_session(session.session_id, self._usual_seat(session))
            if session.seats_of(self._user_id):
                self._sat_in.add(session.session_id)
            return session

    def _described(self, session: Session) -> Session:
        room_id = self._room_ids.get(session.session_id, "")
        if session.status == Status.WAITING:
            self._last_games.pop(room_id, None)
        else:
            self._last_games[room_id] = session
            for seat in session.seats_of(self._user_id):
                self._last_seats[room_id, session.game_id] = seat
        return super()._described(session)

    def _usual_seat(self, session: Session) -> int | None:
        """The one that we had in this game in this room, if it is free."""
        seat = self._last_seats.get((self._room_ids.get(session.session_id, ""), session.game_id))
        return None if any(player.player_id == seat for player in session.players) else seat

    def _drop(self, session: Session) -> None:
        """A waiting session ends when its last player stands up."""
        if len(session.players) > len(session.seats_of(self._user_id)):
            raise ClientError(
                "On this server the game can be changed only after the others have stood up.",
                Reason.FORBIDDEN,
            )
        self.leave_session(session.session_id)

    def _read_room(self, room_id: str) -> Room:
        return self._room("GET", route("rooms", room_id, "get_info"))

    def _room(self, method: str, path: str, **parameters: Parameter) -> Room:
        transport = self.identity.transport
        reply = self.identity.send(HttpRequest(method, path, parameters))
        # A new room carries a blank session, which is no valid one.
        fields = transport.parse(dict[str, JsonValue], reply)
        if not fields.get("session_id"):
            fields.pop("session", None)
        return transport.parse(Room, json.dumps(fields).encode())


def _is_running(session: Session | None) -> bool:
    return session is not None and session.status == Status.RUNNING
