"""One game from its seating to its result."""

from enum import IntEnum, StrEnum

from pydantic import Field

from launcher.protocol.base import Settings, WireModel
from launcher.protocol.games import Clock
from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.protocol.users import User

DAY_SECONDS = 24 * 3600
MAX_DAYS_PER_TURN = 14
MAX_PAUSE_SECONDS = 7 * DAY_SECONDS


class Status(IntEnum):
    WAITING = 0
    RUNNING = 1
    FINISHED = 2


class Departure(StrEnum):
    """Why a person no longer plays their seat."""

    RESIGNED = "resigned"
    DROPPED = "dropped"
    TIMED_OUT = "timed_out"
    KICKED = "kicked"


class Player(WireModel):
    # The seat. One user may hold several, to pass and play.
    player_id: int
    user: User
    # Also true while a bot stands in for someone who left.
    is_bot: bool = False
    bot_level: str = ""
    present: bool = True
    # While absent from a running game: the time left to come back.
    grace_seconds_left: float | None = None
    departure: Departure | None = None
    wants_rematch: bool = False
    # No clock limits this person, so the others may nudge them while the game waits for them.
    can_be_nudged: bool = False


class Nudge(WireModel):
    """A reminder to move. It lasts until the turn ends or, without turns, someone else moves."""

    by: User
    seats: list[int]
    # What the others may do next: "start_clock" or "call_off". Empty once the clock runs.
    then: str
    # How long until they may.
    seconds_left: float


class Offer(WireModel):
    # "draw" or "takeback"
    kind: str
    by: User
    # The ids of those who have yet to accept.
    waiting: list[str] = []
    # It counts the session's offers, so that an answer can name the one that it is meant for.
    number: int = 0
    # If it is accepted, the game is no longer rated.
    unrates: bool = False


class Pause(WireModel):
    """A pause that the players have agreed to, or are asked to."""

    by: User
    # How long it lasts at most.
    seconds: int
    # Set once it has begun.
    seconds_left: float | None = None
    # The ids of those who have yet to agree to it or, once it has begun, to going on.
    waiting: list[str] = []


class Session(WireModel):
    session_id: str
    game_id: str
    host_id: str
    status: Status
    players: list[Player]

    # The original's servers send none of the rest.
    room_id: str = ""
    # These describe the package version that this session uses.
    game_name: str = ""
    role_names: list[str] = []
    features: list[str] = []
    client_hash: str = ""
    settings: Settings = {}
    # 0 means no clock.
    turn_seconds: int = 0
    # The same in whole days. It is 0 for a live game.
    days_per_turn: int = 0
    # While waiting: why the game cannot start yet. Empty when it can.
    obstacle: str = ""
    # While waiting: it starts by itself once it has this many players.
    starts_with: int | None = None
    # Once finished: the rematch that everyone agreed to.
    rematch_id: str = ""
    # Set when the rematch cannot keep these settings. Asking for it again agrees to the change.
    rematch_question: str = ""
    # No time runs: the players agreed to that, the only person is away, or hosting is off.
    paused: bool = False
    pause: Pause | None = None
    nudge: Nudge | None = None
    teams: list[list[int]] = []
    clock: Clock | None = None
    # The kinds of offer that this game has.
    offers: list[str] = []
    hidden_information: bool = True
    # Its replay can show all hands.
    open_replay: bool = False
    preferences_schema: Settings = {}
    # Those that the game's client has a translation for.
    languages: list[str] = []
    offer: Offer | None = None
    # The last one that was refused, until the next move.
    declined: Offer | None = None
    # A takeback has undone chance, or may have shown a secret.
    unrated: bool = False

    def seats_of(self, user_id: str) -> list[int]:
        return [player.player_id for player in self.players if player.user.user_id == user_id]


class SessionOptions(WireModel):
    """What is left out stays as it is. Settings are laid over the current ones."""

    settings: Settings | None = None
    turn_seconds: int | None = Field(default=None, ge=0, le=7 * 24 * 3600)
    # In place of `turn_seconds` and `clock`. 0 goes back to live play.
    days_per_turn: int | None = Field(default=None, ge=0, le=MAX_DAYS_PER_TURN)
    clock: Clock | None = None


class SessionPlan(SessionOptions):
    """A new session's seats and options. It can seat nobody but the caller and bots."""

    # The caller's. With none, they get the first.
    seats: list[int] = []
    # Each bot's level by its seat. An empty one is the game's usual level.
    bots: dict[int, str] = {}


class GameInPlay(WireModel):
    """A running session, as someone outside its room hears of it."""

    game_id: str
    game_name: str
    # These are filled in only if it can be watched.
    session_id: str = ""
    players: list[User] = []


class Validation(WireModel):
    success: bool
    message: str | None = None


class Move(WireModel):
    move: str = Field(max_length=MAX_MOVE_LENGTH)
    # Needed only by a user who holds several seats.
    seat: int | None = None
    # A move sent again under the same id applies once.
    move_id: str = Field(default="", max_length=64)


class MoveResult(WireModel):
    accepted: bool
    message: str = ""


class GameState(WireModel):
    """The original's reply to `get_state`, which is also what `receiveUpdate` carries."""

    state: str
    is_terminal: bool = False
    winners: list[str] | None = None
    legal_moves: list[str] | None = None


class Result(WireModel):
    winners: list[int]
    # Set when something other than the rules ended the game, such as "Sam resigned."
    note: str = ""
    # False when the game was called off, and on a server whose winners cannot be trusted.
    decided: bool = True
    # By seat. Rank 1 is the best, and there are ranks only if the rules gave scores or ranks.
    scores: dict[int, int | float] | None = None
    ranks: dict[int, int] | None = None
    # The rules' own words, such as "Checkmate".
    reason: str | None = None
    teams: list[list[int]] | None = None


class Bank(WireModel):
    """What is left of a seat's time."""

    seconds: float
    running: bool = False


class LogLine(WireModel):
    version: int
    # None for a tick.
    seat: int | None = None
    # What anyone may read. It may be empty.
    text: str = ""
    # What the reader's own seats read in its place.
    own: dict[int, str] = {}


class Export(WireModel):
    """A finished game as a file. Its rules chose the name, so it is not safe as it is."""

    name: str = Field(max_length=200)
    text: str


class Update(WireModel):
    """All that one user may know of a position."""

    session_id: str
    version: int
    # One view for each seat that this user holds: none for a spectator.
    views: dict[int, str] = {}
    # For spectators, where the rules declare one.
    public_view: str | None = None
    # None when the logic does not say whose turn it is.
    turn: list[int] | None = None
    # Until the turn's clock or the bank runs out, whichever is sooner.
    seconds_left: dict[int, float] = {}
    result: Result | None = None
    scores: dict[int, int | float] | None = None
    # Only for the seats that people play.
    clocks: dict[int, Bank] | None = None
    # For this user's seats, where the game has the feature `listed_moves`.
    legal_moves: dict[int, list[str]] | None = None
    log: LogLine | None = None
    # After a takeback: the log's lines of later versions than this are gone.
    back_to: int | None = None
    # By seat, where the rules give roles as the game goes on.
    roles: dict[int, str] | None = None
    # Where the game has takebacks: whether this user has a move to take back. None if unknown.
    can_take_back: bool | None = None


class TextView(WireModel):
    """A position for a terminal."""

    version: int
    # Empty for a spectator where the rules have no public view.
    text: str
    # None where the rules list none, and for a spectator.
    legal_moves: list[str] | None = None


class ReplayStep(WireModel):
    # "start", "move", "tick", "leave", "flag", "draw", "takeback", or "end" when it was called off
    kind: str
    seat: int | None = None
    # Only for the seats that are shown: a move may be as secret as a hand.
    move: str | None = None
    seconds: float
    update: Update


class Replay(WireModel):
    format: int = 1
    session: Session
    steps: list[ReplayStep]
