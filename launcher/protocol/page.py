"""What the page in a browser asks of the gateway, beside the input that `stream.py` lists.

The gateway answers with the parts of the page's view that have changed: see `phones/views.py`.
"""

from dataclasses import dataclass
from typing import cast

from launcher.protocol import window
from launcher.protocol.lines import decode

# In the place of a room's code, for a page that asks for a new game.
NEW_GAME = "new"


@dataclass(frozen=True)
class Look:
    dark: bool
    reduced_motion: bool
    # The game as text, where its rules have that.
    as_text: bool


@dataclass(frozen=True)
class Hello:
    """The first message. What the browser does not have is empty."""

    token: str
    # The room that this address led to before, whose code may have been renewed since.
    room_id: str
    # For a new game: its id, and "bots", "quick" or "friends".
    game_id: str
    mode: str
    # The page's own address, up to the code.
    base: str
    languages: list[str]
    look: Look


@dataclass(frozen=True)
class Enter:
    name: str


@dataclass(frozen=True)
class Probe:
    """Any answer shows that the link still works."""


@dataclass(frozen=True)
class Sit:
    seat: int


@dataclass(frozen=True)
class StandUp:
    pass


@dataclass(frozen=True)
class SetReady:
    ready: bool


@dataclass(frozen=True)
class AddBot:
    seat: int


@dataclass(frozen=True)
class RemoveBot:
    seat: int


@dataclass(frozen=True)
class StartGame:
    pass


@dataclass(frozen=True)
class ShowGame:
    pass


@dataclass(frozen=True)
class WatchTable:
    """In the room's tournament."""

    session_id: str


@dataclass(frozen=True)
class AcceptBots:
    pass


@dataclass(frozen=True)
class TypedMove:
    text: str


@dataclass(frozen=True)
class DrawAgain:
    """After the seat's process has ended."""


@dataclass(frozen=True)
class Leave:
    pass


FromPage = (
    Hello
    | Look
    | Enter
    | Probe
    | Sit
    | StandUp
    | SetReady
    | AddBot
    | RemoveBot
    | StartGame
    | ShowGame
    | WatchTable
    | AcceptBots
    | TypedMove
    | DrawAgain
    | Leave
    | window.Say
    | window.AskRematch
    | window.AskResign
    | window.AskHurry
    | window.AskOffer
    | window.AskAnswer
    | window.AskSave
    | window.GoBack
)


def decode_from_page(text: str) -> FromPage:
    """Raises `ValueError` for anything but a well-formed message."""
    return cast(FromPage, decode(text.encode(errors="replace"), FromPage))
