"""The pipe between the launcher and a game window. `lines.py` encodes these messages.

The window runs a stranger's QML, so what it sends are requests that the launcher checks.
"""

from dataclasses import dataclass, field
from typing import cast

from launcher.protocol.lines import decode
from launcher.protocol.table import (
    ChatEntry,
    Display,
    GameFrame,
    LogEntry,
    Panel,
    PreferencesPane,
)

USUAL_SIZE = (1100, 720)


# From the launcher to the window.


@dataclass(frozen=True)
class Open:
    """The first message. The window confines itself to `bundle`, the folder of `app.qml`.

    The folder may stay empty until the first `Show`.
    """

    bundle: str
    # Given a size, the window draws the game alone and answers `Picture`. [] is the game's own.
    snapshot_size: list[int] | None = None
    # The `.qm` file of the player's language.
    translation: str = ""


@dataclass(frozen=True)
class Show:
    """The window's whole state."""

    # The game's QML is loaded afresh whenever this changes.
    load_number: int = 0
    dark: bool = False
    reduced_motion: bool = False
    # The player has a touch screen: a finger, and no mouse or keys.
    touch: bool = False
    game: GameFrame | None = None
    panel: Panel = field(default_factory=Panel)
    # None where there is no chat.
    chat: list[ChatEntry] | None = None
    # These two are None for a game that has none.
    log: list[LogEntry] | None = None
    preferences: PreferencesPane | None = None
    # As the player last left this game's window. Only the first counts.
    window_size: list[int] | None = None
    # Where on the screen it opens, as x, y, width and height. Only the first counts.
    window_place: list[int] | None = None
    maximized: bool = False
    # The launcher's question stands over this window.
    asking: bool = False
    # Set for a table display, which has this in place of the side panel.
    display: Display | None = None
    # What the game's `qsTr` answers, by the text that its author wrote. None keeps the last.
    texts: dict[str, str] | None = None


@dataclass(frozen=True)
class MoveRefused:
    reason: str


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class HowToPlay:
    """Both are empty for a game that does not say."""

    rich_text: str
    problem: str = ""


@dataclass(frozen=True)
class ComeForward:
    pass


@dataclass(frozen=True)
class AskAttention:
    pass


@dataclass(frozen=True)
class Ping:
    pass


# From the window to the launcher.


@dataclass(frozen=True)
class Pong:
    pass


@dataclass(frozen=True)
class Shown:
    """The window is on the screen."""


@dataclass(frozen=True)
class InFront:
    active: bool


@dataclass(frozen=True)
class Resized:
    width: int
    height: int


@dataclass(frozen=True)
class Placed:
    """Where the window is. Sent ahead of a request that the launcher may ask about."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class CancelQuestion:
    pass


@dataclass(frozen=True)
class AskHowToPlay:
    """Answered by `HowToPlay`."""


@dataclass(frozen=True)
class PressOnDisplay:
    action: str


@dataclass(frozen=True)
class PlayMove:
    move: str
    # The seat on show when the move was made. A move for any other seat is refused.
    seat: int


@dataclass(frozen=True)
class PlaySound:
    # Relative to the bundle.
    path: str


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class AskRematch:
    agree: bool


@dataclass(frozen=True)
class AskResign:
    pass


@dataclass(frozen=True)
class AskHurry:
    how: str


@dataclass(frozen=True)
class AskOffer:
    kind: str


@dataclass(frozen=True)
class AskAnswer:
    """Declining one's own offer withdraws it."""

    # Of the offer on show.
    number: int
    accept: bool


@dataclass(frozen=True)
class AskFriend:
    seat: int


@dataclass(frozen=True)
class AskKeep:
    pass


@dataclass(frozen=True)
class GoToNextGame:
    pass


@dataclass(frozen=True)
class AskSave:
    pass


@dataclass(frozen=True)
class EditPreference:
    key: str
    text: str


@dataclass(frozen=True)
class GoBack:
    pass


@dataclass(frozen=True)
class SwitchSeat:
    seat: int


@dataclass(frozen=True)
class LiftCurtain:
    pass


@dataclass(frozen=True)
class Seek:
    step: int


@dataclass(frozen=True)
class ShowAllHands:
    on: bool


@dataclass(frozen=True)
class Picture:
    # Empty if the game did not load.
    png_base64: str
    problems: list[str]


ToWindow = Open | Show | MoveRefused | Notice | HowToPlay | ComeForward | AskAttention | Ping
FromWindow = (
    Pong
    | Shown
    | InFront
    | Resized
    | Placed
    | CancelQuestion
    | AskHowToPlay
    | PressOnDisplay
    | PlayMove
    | PlaySound
    | Say
    | AskRematch
    | AskResign
    | AskHurry
    | AskOffer
    | AskAnswer
    | AskFriend
    | AskKeep
    | GoToNextGame
    | AskSave
    | EditPreference
    | GoBack
    | SwitchSeat
    | LiftCurtain
    | Seek
    | ShowAllHands
    | Picture
)


def decode_to_window(line: bytes) -> ToWindow:
    return cast(ToWindow, decode(line, ToWindow))


def decode_from_window(line: bytes) -> FromWindow:
    """Raises `ValueError` for anything but a well-formed message."""
    return cast(FromWindow, decode(line, FromWindow))
