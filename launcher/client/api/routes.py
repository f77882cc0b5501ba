"""A typed method for each route that a launcher uses. Those of identity are on `Identity`."""

from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel

from launcher.client.account.identity import Identity
from launcher.client.errors import ClientError
from launcher.client.http.transport import HttpRequest, Parameter
from launcher.protocol.crashes import Crashes
from launcher.protocol.errors import Reason
from launcher.protocol.friends import Challenge, Friend, Friends
from launcher.protocol.games import GameInfo, Submission
from launcher.protocol.inbox import EntryIds, Inbox
from launcher.protocol.lobby import Lobby
from launcher.protocol.rooms import Activity, ChatText, Room, RoomSummary
from launcher.protocol.sessions import (
    Export,
    GameState,
    LogLine,
    Move,
    MoveResult,
    Replay,
    Session,
    SessionOptions,
    SessionPlan,
    TextView,
    Update,
    Validation,
)
from launcher.protocol.tournaments import TournamentOptions
from launcher.protocol.users import (
    HeadToHead,
    HistoryEntry,
    LeaderboardRow,
    RatingPoint,
    User,
    UserGameStatistics,
)

T = TypeVar("T")


def route(*parts: str) -> str:
    """A path in which an id stays one segment, whatever it holds."""
    return "".join(f"/{quote(part, safe='', errors='replace')}" for part in parts)


class Api:
    def __init__(self, identity: Identity) -> None:
        self.identity = identity

    def list_games(self) -> list[GameInfo]:
        return self._get(list[GameInfo], "/games/list")

    def get_game(self, game_id: str) -> GameInfo:
        return self._get(GameInfo, route("games", game_id, "get_config"))

    def publish(self, game_id: str, package_zip: bytes) -> Submission:
        call = HttpRequest("POST", "/submissions/publish", {"game_id": game_id}, package_zip)
        return self.identity.transport.parse(Submission, self.identity.send(call))

    def my_submissions(self) -> list[Submission]:
        return self._get(list[Submission], "/submissions/mine")

    def roll_back(self, game_id: str, number: int | None = None) -> Submission:
        return self._post(Submission, "/submissions/roll_back", game_id=game_id, number=number)

    def withdraw_game(self, game_id: str) -> None:
        self._do("/submissions/withdraw", game_id=game_id)

    def my_crashes(self, game_id: str) -> Crashes:
        return self._get(Crashes, "/submissions/crashes", game_id=game_id)

    # Rooms

    def create_room(self, display_name: str, listed: bool = False) -> Room:
        return self._post(Room, "/rooms/create", display_name=display_name, listed=listed)

    def create_room_with_session(
        self, display_name: str, game_id: str, plan: SessionPlan, listed: bool = False
    ) -> Room:
        path = "/rooms/create_with_session"
        return self._post(
            Room, path, plan, display_name=display_name, game_id=game_id, listed=listed
        )

    def join_room(self, invite_code: str, sit: bool = True) -> Room:
        return self._post(Room, "/rooms/join", invite_code=invite_code, sit=sit)

    def get_room_by_code(self, invite_code: str) -> Room:
        return self._get(Room, "/rooms/get_info_by_invite_code", invite_code=invite_code)

    def list_rooms(self) -> list[RoomSummary]:
        return self._get(list[RoomSummary], "/rooms/list")

    def get_room(self, room_id: str) -> Room:
        return self._get(Room, route("rooms", room_id, "get_info"))

    def leave_room(self, room_id: str) -> None:
        self._do(route("rooms", room_id, "leave"))

    def create_room_session(self, room_id: str, game_id: str, replace: bool = False) -> Session:
        path = route("rooms", room_id, "create_session")
        return self._post(Session, path, game_id=game_id, replace=replace)

    def next_session(self, room_id: str) -> Room:
        return self._post(Room, route("rooms", room_id, "next_session"))

    def set_ready(self, room_id: str, ready: bool) -> None:
        self._do(route("rooms", room_id, "set_ready"), ready=ready)

    def configure_room(
        self, room_id: str, listed: bool | None = None, display_name: str | None = None
    ) -> None:
        self._do(route("rooms", room_id, "configure"), listed=listed, display_name=display_name)

    def set_locked(self, room_id: str, locked: bool) -> None:
        self._do(route("rooms", room_id, "set_locked"), locked=locked)

    def renew_code(self, room_id: str) -> None:
        self._do(route("rooms", room_id, "renew_code"))

    def may_kick(self, room_id: str, member_id: str) -> bool:
        """An older server cannot tell beforehand."""
        path = route("rooms", room_id, "may_kick")
        try:
            self.identity.send(HttpRequest("GET", path, {"member_id": member_id}))
        except ClientError as error:
            return error.reason != Reason.FORBIDDEN
        return True

    def kick(self, room_id: str, member_id: str) -> None:
        self._do(route("rooms", room_id, "kick"), member_id=member_id)

    def hand_over(self, room_id: str, member_id: str) -> None:
        self._do(route("rooms", room_id, "hand_over"), member_id=member_id)

    def chat(self, room_id: str, text: str) -> None:
        self._do(route("rooms", room_id, "chat"), ChatText(text=text))

    def clear_tally(self, room_id: str) -> None:
        self._do(route("rooms", room_id, "clear_tally"))

    def start_tournament(self, room_id: str, game_id: str, options: TournamentOptions) -> Room:
        path = route("rooms", room_id, "start_tournament")
        return self._post(Room, path, options, game_id=game_id)

    def leave_tournament(self, room_id: str) -> None:
        self._do(route("rooms", room_id, "leave_tournament"))

    def end_tournament(self, room_id: str) -> None:
        self._do(route("rooms", room_id, "end_tournament"))

    # Sessions

    def create_session(self, game_id: str) -> Session:
        return self._post(Session, "/sessions/create", game_id=game_id)

    def start_new(self, game_id: str, plan: SessionPlan) -> Session:
        return self._post(Session, "/sessions/start_new", plan, game_id=game_id)

    def join_session(self, session_id: str, position: int | None = None) -> Session:
        return self._post(Session, route("sessions", session_id, "join"), position=position)

    def take_seat(self, session_id: str, position: int | None = None) -> Session:
        return self._post(Session, route("sessions", session_id, "take_seat"), position=position)

    def change_role(self, session_id: str, new_role: int) -> None:
        self._do(route("sessions", session_id, "change_role"), new_role=new_role)

    def add_bot(self, session_id: str, position: int | None = None, level: str = "") -> Session:
        path = route("sessions", session_id, "add_bot")
        return self._post(Session, path, position=position, level=level or None)

    def remove_bot(self, session_id: str, position: int) -> Session:
        return self._post(Session, route("sessions", session_id, "remove_bot"), position=position)

    def configure_session(self, session_id: str, options: SessionOptions) -> Session:
        return self._post(Session, route("sessions", session_id, "configure"), options)

    def get_session(self, session_id: str) -> Session:
        return self._get(Session, route("sessions", session_id, "get_info"))

    def validate(self, session_id: str) -> Validation:
        return self._post(Validation, route("sessions", session_id, "validate"))

    def start(self, session_id: str, options: SessionOptions | None = None) -> None:
        self._do(route("sessions", session_id, "start"), options)

    def stand_up(self, session_id: str) -> None:
        """Gives up the seat in a room's waiting session, to watch."""
        self._do(route("sessions", session_id, "stand_up"))

    def leave_session(self, session_id: str) -> None:
        """Resigns a running session. A waiting one ends when its last player leaves."""
        self._do(route("sessions", session_id, "leave"))

    def rematch(self, session_id: str, agree: bool = True) -> Session:
        return self._post(Session, route("sessions", session_id, "rematch"), agree=agree)

    def hurry(self, session_id: str, how: str) -> Session:
        """`how` is "nudge", or what may follow one: "start_clock" or "call_off"."""
        return self._post(Session, route("sessions", session_id, how))

    def offer(self, session_id: str, kind: str) -> Session:
        return self._post(Session, route("sessions", session_id, "offer"), kind=kind)

    def answer_offer(self, session_id: str, accept: bool, number: int | None = None) -> Session:
        """With `number`, it is refused if another offer has taken that one's place."""
        path = route("sessions", session_id, "answer_offer")
        return self._post(Session, path, accept=accept, number=number)

    def pause(self, session_id: str, seconds: int | None = None) -> Session:
        """Asks for a pause, or agrees to the one that is asked for."""
        return self._post(Session, route("sessions", session_id, "pause"), seconds=seconds)

    def resume(self, session_id: str) -> Session:
        """Asks to go on. Before a pause has begun, declines or withdraws it."""
        return self._post(Session, route("sessions", session_id, "resume"))

    def spectate(self, session_id: str) -> Session:
        """After this, a friend's game or a public one can be watched like any session."""
        return self._post(Session, route("sessions", session_id, "spectate"))

    def get_export(self, session_id: str) -> Export:
        return self._get(Export, route("sessions", session_id, "get_export"))

    def get_log(self, session_id: str) -> list[LogLine]:
        return self._get(list[LogLine], route("play", session_id, "get_log"))

    def get_replay(self, session_id: str, all_hands: bool | None = None) -> Replay:
        return self._get(Replay, route("sessions", session_id, "get_replay"), all_hands=all_hands)

    def send_move(self, session_id: str, move: Move) -> MoveResult:
        return self._post(MoveResult, route("play", session_id, "send_move"), move)

    def get_state(
        self, session_id: str, legal_moves: bool | None = None, seat: int | None = None
    ) -> GameState:
        path = route("play", session_id, "get_state")
        return self._get(GameState, path, legal_moves=legal_moves, seat=seat)

    def get_update(self, session_id: str, public: bool | None = None) -> Update:
        """With `public`, as a spectator gets it."""
        return self._get(Update, route("play", session_id, "get_update"), public=public)

    def get_text(self, session_id: str, seat: int | None = None) -> TextView:
        return self._get(TextView, route("play", session_id, "get_text"), seat=seat)

    # Friends

    def list_friends(self) -> list[Friend]:
        return self._get(list[Friend], "/friends/list")

    def friends_overview(self) -> Friends:
        return self._get(Friends, "/friends/overview")

    def find_users(self, name: str) -> list[User]:
        return self._get(list[User], "/friends/find", name=name)

    def add_friend(self, other_id: str) -> Friends:
        """Asks them, or agrees to their request."""
        return self._post(Friends, "/friends/add", other_id=other_id)

    def remove_friend(self, other_id: str) -> Friends:
        """Also declines their request, or withdraws ours."""
        return self._post(Friends, "/friends/remove", other_id=other_id)

    def block(self, other_id: str) -> Friends:
        return self._post(Friends, "/friends/block", other_id=other_id)

    def unblock(self, other_id: str) -> Friends:
        return self._post(Friends, "/friends/unblock", other_id=other_id)

    def challenge(
        self, other_id: str, game_id: str, options: SessionOptions | None = None
    ) -> Challenge:
        path = "/challenges/create"
        return self._post(Challenge, path, options, other_id=other_id, game_id=game_id)

    def accept_challenge(self, challenge_id: str) -> Session:
        return self._post(Session, route("challenges", challenge_id, "accept"))

    def decline_challenge(self, challenge_id: str) -> None:
        self._do(route("challenges", challenge_id, "decline"))

    def withdraw_challenge(self, challenge_id: str) -> None:
        self._do(route("challenges", challenge_id, "withdraw"))

    def get_inbox(self) -> Inbox:
        return self._get(Inbox, "/inbox/list")

    def mark_read(self, entry_ids: list[str]) -> Inbox:
        return self._post(Inbox, "/inbox/mark_read", EntryIds(entry_ids=entry_ids))

    # Records

    def my_activity(self) -> Activity:
        return self._get(Activity, "/profile/my_activity")

    def my_history(
        self,
        game_id: str | None = None,
        before: float | None = None,
        limit: int | None = None,
        other_id: str | None = None,
    ) -> list[HistoryEntry]:
        shape, path = list[HistoryEntry], "/profile/my_history"
        return self._get(
            shape, path, game_id=game_id, before=before, limit=limit, other_id=other_id
        )

    def my_ratings(self, game_id: str) -> list[RatingPoint]:
        return self._get(list[RatingPoint], route("profile", "my_ratings", game_id))

    def head_to_head(self, other_id: str) -> list[HeadToHead]:
        return self._get(list[HeadToHead], "/profile/head_to_head", other_id=other_id)

    def get_lobby(self) -> Lobby:
        return self._get(Lobby, "/server/lobby")

    def my_games(self) -> list[UserGameStatistics]:
        return self._get(list[UserGameStatistics], "/profile/my_games")

    def my_game_statistics(self, game_id: str) -> UserGameStatistics:
        return self._get(UserGameStatistics, route("profile", "my_user_game_statistics", game_id))

    def leaderboard(self, game_id: str, limit: int | None = None) -> list[LeaderboardRow]:
        path = route("statistics", "leaderboard", game_id)
        return self._get(list[LeaderboardRow], path, limit=limit)

    def _get(self, shape: type[T], path: str, **parameters: Parameter) -> T:
        # Reads are quick, and polling learns of a dead link only by their timeout.
        reply = self.identity.send(HttpRequest("GET", path, parameters, timeout_seconds=10))
        return self.identity.transport.parse(shape, reply)

    def _post(
        self, shape: type[T], path: str, body: BaseModel | None = None, **parameters: Parameter
    ) -> T:
        return self.identity.transport.parse(shape, self._do(path, body, **parameters))

    def _do(self, path: str, body: BaseModel | None = None, **parameters: Parameter) -> bytes:
        return self.identity.send(HttpRequest("POST", path, parameters, body))
