"""Who may use each route and each WebSocket message. A new one needs a row here."""

from dataclasses import dataclass

from tests.server.scene import FINISHED, RUNNING, WAITING

OWNER_ONLY = ()
HOST = ("host",)
PLAYERS = (*HOST, "player")
MEMBERS = (*PLAYERS, "member")
NOT_KICKED = (*MEMBERS, "left", "stranger")
USERS = (*NOT_KICKED, "kicked")
# The impostor sends the host's `user_id` and no token.
UNKNOWN = ("nobody", "bad_token", "impostor")
ANYONE = (*USERS, "banned", *UNKNOWN)


@dataclass(frozen=True)
class Route:
    request: str
    allowed: tuple[str, ...]
    stage: str = RUNNING
    body: dict | None = None
    # Open on the port that a launcher hosts its room on.
    guests: bool = False
    # Not 200 where a good request would be costly: this one gets past the guard, and no further.
    status: int = 200
    # What a known user who is not allowed gets. Nothing may change either way.
    refusals: tuple[int, ...] = (403,)
    # Leaves the scene unfit for the next request.
    spoils: bool = False

    @property
    def name(self):
        return self.request.partition("?")[0]


def guests_too(*arguments, **options):
    return Route(*arguments, **options, guests=True)


_ROOM, _SESSION, _PLAY = "/rooms/{room_id}", "/sessions/{session_id}", "/play/{session_id}"
_NO_NAME = {"name": " ", "password": "long enough"}

ROUTES = [
    guests_too("GET /health", ANYONE),
    guests_too("GET /server/info", ANYONE),
    Route("GET /openapi.json", ANYONE),
    guests_too("GET /games/list", ANYONE),
    guests_too("GET /games/{game_id}/get_config", ANYONE),
    guests_too("GET /games/{game_id}/get_client", ANYONE),
    guests_too("GET /games/{game_id}/get_cover", ANYONE, status=404),
    guests_too("GET /games/{game_id}/screenshots/{number}", ANYONE, status=404),
    guests_too("GET /games/{game_id}/library_entry", ANYONE, status=403),
    guests_too("GET /games/{game_id}/get_package", ANYONE, status=403),
    guests_too("GET /clients/{client_hash}", ANYONE),
    # Identity
    guests_too("POST /auth/guest", ANYONE),
    Route("POST /auth/sign_in", ANYONE, body=_NO_NAME, status=400),
    Route("POST /auth/register", USERS, body=_NO_NAME, status=400),
    Route(
        "POST /auth/change_password",
        USERS,
        body={"old_password": "", "new_password": "long enough"},
        status=400,
    ),
    guests_too("POST /auth/sign_out", USERS, spoils=True),
    Route("POST /auth/delete_account", USERS, spoils=True),
    guests_too("GET /profile/get_me", USERS),
    guests_too("POST /profile/change_name?new_name=Sam", USERS),
    guests_too("POST /profile/change_avatar?avatar=fox", USERS),
    Route("GET /users/get_user?req_user_id={host_id}", USERS),
    # Rooms
    Route("POST /rooms/create?display_name=Another", USERS),
    Route("POST /rooms/create_with_session?display_name=Another&game_id=ledger", USERS),
    Route("GET /rooms/list", USERS),
    guests_too("GET /invites/{invite_code}", ANYONE),
    guests_too("GET /rooms/get_info_by_invite_code?invite_code={invite_code}", NOT_KICKED),
    guests_too("POST /rooms/join?invite_code={invite_code}", NOT_KICKED, spoils=True),
    guests_too(f"GET {_ROOM}/get_info", MEMBERS),
    guests_too(f"POST {_ROOM}/leave", MEMBERS, refusals=(200,), spoils=True),
    Route(f"POST {_ROOM}/create_session?game_id=ledger&replace=true", HOST, WAITING, spoils=True),
    guests_too(f"POST {_ROOM}/next_session", MEMBERS, FINISHED, spoils=True),
    guests_too(f"POST {_ROOM}/set_ready?ready=true", MEMBERS, WAITING),
    Route(f"POST {_ROOM}/configure?listed=true", HOST),
    guests_too(f"POST {_ROOM}/set_locked?locked=false", HOST),
    guests_too(f"POST {_ROOM}/renew_code", HOST, spoils=True),
    guests_too(f"GET {_ROOM}/may_kick?member_id={{member_id}}", HOST),
    guests_too(f"POST {_ROOM}/kick?member_id={{member_id}}", HOST, spoils=True),
    guests_too(f"POST {_ROOM}/hand_over?member_id={{player_id}}", HOST, spoils=True),
    guests_too(f"POST {_ROOM}/chat", MEMBERS, body={"text": "Hello"}),
    guests_too(f"POST {_ROOM}/clear_tally", HOST),
    Route(
        f"POST {_ROOM}/start_tournament?game_id=ledger",
        HOST,
        WAITING,
        {"format": "knockout"},
        spoils=True,
    ),
    guests_too(f"POST {_ROOM}/leave_tournament", MEMBERS, status=400),
    guests_too(f"POST {_ROOM}/end_tournament", HOST, status=400),
    # Sessions
    Route("POST /sessions/create?game_id=ledger", USERS),
    Route("POST /sessions/start_new?game_id=ledger&open_seats=1", USERS),
    guests_too(f"POST {_SESSION}/join", MEMBERS, WAITING, spoils=True),
    Route(f"POST {_SESSION}/take_seat", HOST, WAITING, spoils=True),
    guests_too(
        f"POST {_SESSION}/change_role?new_role=2",
        PLAYERS,
        WAITING,
        refusals=(400, 403),
        spoils=True,
    ),
    guests_too(f"POST {_SESSION}/stand_up", MEMBERS, WAITING, spoils=True),
    guests_too(f"POST {_SESSION}/add_bot", HOST, WAITING, spoils=True),
    guests_too(f"POST {_SESSION}/remove_bot?position=3", HOST, WAITING, spoils=True),
    guests_too(f"POST {_SESSION}/configure", HOST, WAITING, {"turn_seconds": 60}),
    guests_too(f"GET {_SESSION}/get_info", MEMBERS, WAITING),
    guests_too(f"GET {_SESSION}/get_info", (*MEMBERS, "left")),
    guests_too(f"POST {_SESSION}/validate", PLAYERS, WAITING),
    guests_too(f"POST {_SESSION}/start", PLAYERS, WAITING, spoils=True),
    guests_too(f"POST {_SESSION}/start", HOST, WAITING, {"turn_seconds": 60}, spoils=True),
    guests_too(f"POST {_SESSION}/leave", PLAYERS, refusals=(200,), spoils=True),
    guests_too(f"POST {_SESSION}/rematch", PLAYERS, FINISHED, spoils=True),
    guests_too(f"POST {_SESSION}/nudge", PLAYERS, spoils=True),
    guests_too(f"POST {_SESSION}/start_clock", PLAYERS, status=400),
    guests_too(f"POST {_SESSION}/call_off", PLAYERS, status=400),
    guests_too(f"POST {_SESSION}/offer?kind=draw", PLAYERS, status=400),
    guests_too(f"POST {_SESSION}/answer_offer?accept=true", PLAYERS, status=400),
    guests_too(f"POST {_SESSION}/pause", PLAYERS, spoils=True),
    guests_too(f"POST {_SESSION}/resume", PLAYERS),
    guests_too(f"POST {_SESSION}/spectate", (*MEMBERS, "left")),
    guests_too(f"GET {_SESSION}/get_export", (*PLAYERS, "left", "kicked"), FINISHED, status=400),
    guests_too(f"GET {_PLAY}/get_log", (*MEMBERS, "left")),
    guests_too(f"GET {_SESSION}/get_replay", (*PLAYERS, "left", "kicked"), FINISHED),
    guests_too(f"POST {_PLAY}/send_move", PLAYERS, body={"move": "hello"}),
    guests_too(f"GET {_PLAY}/get_state", PLAYERS),
    guests_too(f"GET {_PLAY}/get_text", (*MEMBERS, "left")),
    guests_too(f"GET {_PLAY}/get_update", (*MEMBERS, "left")),
    # Records
    guests_too("GET /profile/my_activity", USERS),
    Route("GET /server/lobby", USERS),
    guests_too("GET /profile/my_history", USERS),
    Route("GET /profile/my_ratings/{game_id}", USERS),
    Route("GET /profile/head_to_head?other_id={host_id}", USERS),
    Route("GET /profile/my_games", USERS),
    Route("GET /profile/my_user_statistics", USERS),
    Route("GET /profile/my_user_game_statistics/{game_id}", USERS),
    Route("GET /statistics/game/{game_id}", ANYONE),
    Route("GET /statistics/user/{user_id}", ANYONE),
    Route("GET /statistics/user/{user_id}/game/{game_id}", ANYONE),
    Route("GET /statistics/leaderboard/{game_id}", ANYONE),
    # Friends. Nobody in a scene has any.
    guests_too("GET /friends/list", USERS),
    guests_too("GET /friends/overview", USERS),
    Route("GET /friends/find?name=Sam", USERS),
    # A guest can add only the host.
    Route("POST /friends/add?other_id=nobody", USERS, status=404),
    guests_too("POST /friends/remove?other_id=nobody", USERS),
    guests_too("POST /friends/block?other_id=nobody", USERS, status=404),
    guests_too("POST /friends/unblock?other_id=nobody", USERS),
    Route("POST /challenges/create?other_id={host_id}&game_id=ledger", USERS, status=403),
    Route("POST /challenges/{challenge_id}/accept", USERS, status=404),
    Route("POST /challenges/{challenge_id}/decline", USERS, status=404),
    Route("POST /challenges/{challenge_id}/withdraw", USERS, status=404),
    guests_too("GET /inbox/list", USERS),
    guests_too("POST /inbox/mark_read", USERS, body={"entry_ids": ["none"]}),
    # Publishing. Nobody in a scene has an account, which an upload needs.
    Route("POST /submissions/publish?game_id=mine", USERS, status=403),
    Route("GET /submissions/mine", USERS),
    Route("POST /submissions/roll_back?game_id={game_id}", USERS, status=403),
    Route("POST /submissions/withdraw?game_id={game_id}", USERS, status=403),
    Route("GET /submissions/crashes?game_id={game_id}", USERS, status=403),
    Route("POST /submit_game", ANYONE, status=403),
    # The launcher's own, which ask for its key and know no users.
    Route("POST /local/add_package", OWNER_ONLY, body={"path": "missing"}),
    Route("POST /local/start_hosting", OWNER_ONLY, body={"room_id": "missing"}),
    Route("POST /local/use_relay", OWNER_ONLY, body={"relays": []}),
    Route("POST /local/let_phones", OWNER_ONLY, body={}),
    Route("POST /local/let_friends", OWNER_ONLY, body={}),
    Route("POST /local/stop_hosting", OWNER_ONLY),
    Route("GET /local/hosting", OWNER_ONLY),
]
# Only `cavoke serve` has these.
SITE_ROUTES = [
    Route("GET /", ANYONE),
    Route("GET /web/{name}", ANYONE),
    Route("GET /index.json", ANYONE),
    Route("GET /files/{name}", ANYONE, status=404),
    Route("GET /ready", ANYONE),
    # It goes by the address, here this computer's, or else by a token of its own.
    Route("GET /metrics", ANYONE),
]


@dataclass(frozen=True)
class Message:
    name: str
    fields: dict[str, str]
    allowed: tuple[str, ...]
    # The type of the answer, for a message that has one.
    answer: str | None = None
    guests: bool = True


MESSAGES = [
    # Every connection of the tests begins with one, so this is a second.
    Message("hello", {"token": "again"}, ()),
    Message("watch_room", {"room_id": "{room_id}"}, MEMBERS, "room"),
    Message("watch_session", {"session_id": "{session_id}"}, (*MEMBERS, "left"), "session"),
    Message(
        "start_new",
        {"request_id": "new", "game_id": "ledger", "open_seats": "1"},
        USERS,
        "session",
        guests=False,
    ),
    Message("watch_list", {"name": "lobby"}, USERS, "lobby", guests=False),
    Message("unwatch", {"id": "{session_id}"}, USERS),
    Message("move", {"session_id": "{session_id}", "move": "hello"}, PLAYERS, "move_answer"),
    Message("join_queue", {"game_id": "ledger"}, USERS, "queue", guests=False),
    Message("leave_queue", {}, USERS),
    Message("accept_bots", {}, USERS),
]
