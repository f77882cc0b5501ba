"""What a player is shown of a game: its frame and its panel, in a window, a terminal or a page."""

from dataclasses import dataclass, field
from typing import Any

SPECTATOR = -1


@dataclass(frozen=True)
class GamePlayer:
    seat: int
    name: str
    role: str = ""
    bot: bool = False
    avatar: str = ""


@dataclass(frozen=True)
class GameResult:
    winners: list[int]
    note: str = ""
    decided: bool = True
    # By seat, as text, since JSON has no other keys.
    scores: dict[str, float] | None = None
    ranks: dict[str, int] | None = None
    reason: str = ""


@dataclass(frozen=True)
class LogEntry:
    # None for what no player did.
    seat: int | None
    text: str


@dataclass(frozen=True)
class GameFrame:
    """All that the game's QML is told: one seat's view of one position."""

    state: str
    # The `get_state` body, as `receiveUpdate` carries it. Empty in a snapshot of no position.
    body: str
    seat: int
    players: list[GamePlayer] = field(default_factory=list)
    turn: list[int] | None = None
    my_turn: bool = False
    result: GameResult | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    legal_moves: list[str] = field(default_factory=list)
    # These two are by seat, as text. A clock is {"seconds": 12.5, "running": True}.
    scores: dict[str, float] | None = None
    clocks: dict[str, dict[str, float | bool]] = field(default_factory=dict)
    teams: list[list[int]] = field(default_factory=list)
    preferences: dict[str, Any] = field(default_factory=dict)
    log: list[LogEntry] = field(default_factory=list)


@dataclass(frozen=True)
class SeatCard:
    seat: int
    name: str
    bot: bool = False
    # The seat whose view the window shows.
    shown: bool = False
    can_switch_to: bool = False
    to_move: bool = False
    winner: bool = False
    wants_rematch: bool = False
    # Such as "Bot", "Away" or "Resigned".
    marks: list[str] = field(default_factory=list)
    absent: bool = False
    grace_seconds: float | None = None
    clock_seconds: float | None = None
    # False for a bank that stands still.
    clock_runs: bool = True
    score: str = ""
    rank: int | None = None
    # Its team's name, and the score if the whole team has the same. `score` is then empty.
    team: str = ""
    team_score: str = ""
    # One of those in `avatars.py`, or empty.
    avatar: str = ""
    # The one that the rules have given in play. It is among the marks too.
    role: str = ""


@dataclass(frozen=True)
class ChatEntry:
    name: str
    text: str
    mine: bool


@dataclass(frozen=True)
class ReplayPosition:
    step: int
    last_step: int
    # Whether the other players' hands show. None where there are none that may.
    all_hands: bool | None = None


@dataclass(frozen=True)
class Curtain:
    """Hides the game until the person in this seat has the screen to themselves."""

    seat: int
    name: str


@dataclass(frozen=True)
class Hurry:
    """What the player can do about someone who does not move."""

    # "nudge", "start_clock" or "call_off"
    how: str
    label: str
    # Until they may.
    seconds: float = 0


@dataclass(frozen=True)
class OfferButton:
    # "draw", "takeback", "pause" or "resume"
    kind: str
    label: str
    # False while the server would refuse it, as with no move to take back.
    enabled: bool = True


@dataclass(frozen=True)
class OfferCard:
    """An offer that waits for its answers."""

    kind: str
    number: int
    text: str
    note: str = ""
    can_answer: bool = False
    can_withdraw: bool = False


@dataclass(frozen=True)
class PreferencesPane:
    # As the settings form shows them.
    fields: list[dict[str, Any]]
    problem: str = ""


@dataclass(frozen=True)
class Panel:
    title: str = ""
    headline: str = ""
    detail: str = ""
    # "plain", "turn", "paused" or "won"
    mood: str = "plain"
    finished: bool = False
    # Empty while all is well.
    link_problem: str = ""
    seats: list[SeatCard] = field(default_factory=list)
    can_resign: bool = False
    hurry: Hurry | None = None
    can_offer: list[OfferButton] = field(default_factory=list)
    offer: OfferCard | None = None
    can_save: bool = False
    # "" (not on offer), "open" or "agreed"
    rematch: str = ""
    rematch_note: str = ""
    # Empty while there is no reason to go back.
    back_label: str = ""
    # Shown in the game's place when there is no view to show.
    waiting_text: str = ""
    curtain: Curtain | None = None
    replay: ReplayPosition | None = None
    # What one click says in the chat.
    reactions: list[str] = field(default_factory=list)
    # How many other games wait for the player's move, if this one can be left for them.
    games_waiting: int = 0
    # The seats whose players can be asked to be friends.
    can_befriend: list[int] = field(default_factory=list)
    can_keep: bool = False


@dataclass(frozen=True)
class DisplayButton:
    # "start", "stand_up", "open_seat" or "next_game"
    action: str
    label: str
    enabled: bool = True


@dataclass(frozen=True)
class Display:
    """What a table display shows besides the public view and the panel."""

    # No game is on, so the invitation has the whole screen.
    waiting: bool
    # What a phone opens, and its QR code in rows of "0" and "1". Both may be empty.
    address: str = ""
    qr: list[str] = field(default_factory=list)
    # What a launcher joins by.
    code: str = ""
    note: str = ""
    buttons: list[DisplayButton] = field(default_factory=list)
