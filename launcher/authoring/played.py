"""A position together with the steps that led to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from launcher.protocol.scenario import ScenarioStep
from launcher.protocol.sessions import LogLine
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Position


@dataclass(slots=True, eq=False, repr=False)
class Played:
    position: Position
    # Seconds since the game began.
    time: float = 0
    # These two are None at the start.
    step: ScenarioStep | None = None
    previous: "Played | None" = None
    # The seats that have left, or have run out of time by the usual rule.
    departed: tuple[int, ...] = ()

    def standing(self) -> Iterator["Played"]:
        """From the latest to the start, without takebacks and what they undid."""
        played: Played | None = self
        latest = self.position.version
        while played:
            if played.position.version <= latest:
                if (back_to := played.position.back_to) is None or _changed_nothing(played):
                    yield played
                else:
                    latest = back_to
            played = played.previous

    def undone_for(self, seat: int) -> list["Played"]:
        """What a takeback undoes, ending with the seat's last move. Raises `IllegalMove`."""
        undone = []
        for played in self.standing():
            if played.step is None:
                break
            if played.step.kind not in ("move", "tick"):
                raise IllegalMove("Someone has left or run out of time since that seat's move.")
            undone.append(played)
            if played.step.seat == seat:
                return undone
        raise IllegalMove("That seat has no move to take back.")

    def log(self) -> list[LogLine]:
        """Oldest first, with every seat's own lines."""
        return [
            LogLine(
                version=played.position.version,
                seat=played.step and played.step.seat,
                text=game.said or "",
                own=game.said_to or {},
            )
            for played in reversed([*self.standing()])
            if ((game := played.position.game).said or game.said_to)
            and not _changed_nothing(played)
        ]


def _changed_nothing(played: Played) -> bool:
    """As when a bot takes the seat of someone who left."""
    return played.previous is not None and played.previous.position is played.position
