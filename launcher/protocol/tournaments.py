"""A round robin or a knockout among a room's members, two to a table."""

from enum import StrEnum

from pydantic import Field

from launcher.protocol.base import WireModel
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import User


class Format(StrEnum):
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class TournamentOptions(SessionOptions):
    format: Format
    # If left out: the host, and the members who want a seat.
    player_ids: list[str] | None = None
    # Before each round but the first, and before a drawn match is played again.
    break_seconds: int = Field(default=10, ge=0, le=3600)


class Ending(StrEnum):
    """How a match was settled."""

    PLAYED = "played"
    BYE = "bye"
    # One of its players had left the tournament, or both had.
    WALKOVER = "walkover"
    # In a knockout, after three draws.
    LOT = "lot"


class Match(WireModel):
    # Only one for a bye.
    players: list[User]
    # Its games so far. There are several only after draws in a knockout.
    session_ids: list[str] = []
    # The last of them is running.
    playing: bool = False
    # An `Ending`, or empty until it is settled.
    ending: str = ""
    # Empty after a draw.
    winner_id: str = ""


class Standing(WireModel):
    # Players who are level share it.
    rank: int
    user: User
    # 1 for a match won and a half for a draw. A bye gives none.
    points: float
    wins: int
    draws: int
    losses: int
    # They have been knocked out, or have left.
    out: bool = False
    left: bool = False


class Tournament(WireModel):
    format: str
    game_id: str
    game_name: str
    # The rounds that have been paired, of `round_count` in all.
    rounds: list[list[Match]]
    round_count: int
    standings: list[Standing]
    # During a break: how long until the next games start.
    seconds_left: float | None = None
    finished: bool = False
    winners: list[User] = []
    # Why it ended early, in which case nobody has won.
    note: str = ""

    @property
    def is_under_way(self) -> bool:
        """Also while the last games of one that was ended early are played."""
        playing = any(match.playing for matches in self.rounds[-1:] for match in matches)
        return playing or not self.finished

    def session_of(self, user_id: str) -> str:
        """The id of the game that this user is playing in it, if any."""
        for match in self.rounds[-1] if self.rounds else ():
            if match.playing and any(player.user_id == user_id for player in match.players):
                return match.session_ids[-1]
        return ""
