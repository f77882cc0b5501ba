"""The pipe between the studio and its window, in the manner of `window.py`.

The window runs the game's QML, so none of its requests holds a path that is opened as given.
"""

from dataclasses import dataclass
from typing import Any, cast

from launcher.protocol.lines import decode
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open, Ping, PlayMove, PlaySound, Pong, Seek

# What the inspector can show besides a seat's view and the spectator's.
WHOLE_STATE = -2


@dataclass(frozen=True)
class SeatView:
    seat: int
    frame: GameFrame | None


@dataclass(frozen=True)
class ShowSeats:
    # The game's QML is loaded afresh whenever this changes.
    load_number: int
    # The name of the client's folder, within the one that `Open` named. They count from 1.
    client: str
    seats: list[SeatView]
    # What the game's `qsTr` answers.
    texts: dict[str, str] | None = None


@dataclass(frozen=True)
class ShowPanels:
    """The values around the seats that have changed."""

    values: dict[str, Any]


@dataclass(frozen=True)
class ShowSteps:
    """The timeline's rows: the first `kept` stay, and these follow."""

    kept: int
    added: list[dict[str, Any]]


@dataclass(frozen=True)
class LogLine:
    # "game", "rules", "move" or "studio"
    source: str
    text: str
    # "plain", "warning" or "error"
    tone: str = "plain"


@dataclass(frozen=True)
class Refuse:
    seat: int
    reason: str


# From the window to the studio.


@dataclass(frozen=True)
class Loaded:
    load_number: int
    # False when only the first seat has loaded.
    every_seat: bool


@dataclass(frozen=True)
class Reload:
    pass


@dataclass(frozen=True)
class NewGame:
    """What is None stays as it is. An empty seed asks for a new one."""

    seed: str | None
    players: int | None
    settings: dict[str, Any] | None


@dataclass(frozen=True)
class Fork:
    pass


@dataclass(frozen=True)
class SwitchBranch:
    number: int


@dataclass(frozen=True)
class SaveScenario:
    name: str


@dataclass(frozen=True)
class LoadScenario:
    name: str


@dataclass(frozen=True)
class TypeUpdate:
    text: str


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class Flag:
    seat: int


@dataclass(frozen=True)
class RunClockDown:
    seat: int


@dataclass(frozen=True)
class AgreeDraw:
    pass


@dataclass(frozen=True)
class TakeBack:
    seat: int


@dataclass(frozen=True)
class Export:
    pass


@dataclass(frozen=True)
class SetPreferences:
    values: dict[str, Any]


@dataclass(frozen=True)
class SetPlayer:
    seats: list[int]
    # None plays them by hand.
    bot_level: str | None


@dataclass(frozen=True)
class MoveByBot:
    seat: int


@dataclass(frozen=True)
class SetPaused:
    paused: bool


@dataclass(frozen=True)
class StepTimer:
    pass


@dataclass(frozen=True)
class SetPace:
    milliseconds: int


@dataclass(frozen=True)
class SetLatency:
    milliseconds: int


@dataclass(frozen=True)
class SetDark:
    dark: bool


@dataclass(frozen=True)
class Inspect:
    subject: int
    only_changes: bool


@dataclass(frozen=True)
class Unfold:
    path: str
    unfolded: bool


ToStudioWindow = Open | Ping | ShowSeats | ShowPanels | ShowSteps | LogLine | Refuse
Request = (
    Pong
    | Loaded
    | PlayMove
    | PlaySound
    | Seek
    | Reload
    | NewGame
    | Fork
    | SwitchBranch
    | SaveScenario
    | LoadScenario
    | TypeUpdate
    | Leave
    | Flag
    | RunClockDown
    | AgreeDraw
    | TakeBack
    | Export
    | SetPreferences
    | SetPlayer
    | MoveByBot
    | SetPaused
    | StepTimer
    | SetPace
    | SetLatency
    | SetDark
    | Inspect
    | Unfold
)


def decode_to_studio_window(line: bytes) -> ToStudioWindow:
    return cast(ToStudioWindow, decode(line, ToStudioWindow))


def decode_request(line: bytes) -> Request:
    """Raises `ValueError` for anything but a well-formed message."""
    return cast(Request, decode(line, Request))
