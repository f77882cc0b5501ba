"""What a seat's copy of the game is told where no server runs, built as it is for players."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from datetime import date

from launcher.authoring.played import Played
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import Bank, Player, Result, Session, Status, Update
from launcher.protocol.table import SPECTATOR, GameFrame
from launcher.protocol.translation import Translation
from launcher.protocol.users import User

_NAMES = "Ada Ben Cleo Dev Elsa Finn Gus Hana Ivo Jade Kai Lena Max Nia Otto Pia Quinn Rui Sam Tess"


def name_of(seat: int) -> str:
    if seat == SPECTATOR:
        return "Spectator"
    names = _NAMES.split()
    return names[seat] if seat < len(names) else f"Player {seat + 1}"


def pretend_session(
    info: GameInfo, seats: Iterable[int], settings: Settings, bots: Container[int] = ()
) -> Session:
    return Session(
        session_id="",
        game_id=info.id,
        host_id="",
        status=Status.RUNNING,
        players=[
            Player(
                player_id=seat,
                user=User(user_id=str(seat), display_name=name_of(seat)),
                is_bot=seat in bots,
            )
            for seat in seats
        ],
        role_names=info.role_names,
        settings=settings,
        features=info.features,
        teams=info.teams,
        clock=info.clock,
        preferences_schema=info.preferences_schema,
    )


def about_game(played: Played, info: GameInfo, seats: list[int]) -> Settings:
    """What `export` is told besides the state."""
    game = played.position.game
    return {
        "players": {str(seat): name_of(seat) for seat in seats},
        "winners": list(game.winners) if game.finished and not played.position.called_off else None,
        "reason": game.reason or _ending_note(played),
        "date": date.today().isoformat(),
        "clock": info.clock.model_dump() if info.clock else None,
    }


@dataclass(frozen=True)
class Showing:
    """A position, and all else that decides what its seats are told."""

    played: Played
    info: GameInfo
    seats: list[int]
    settings: Settings
    bots: Container[int] = ()
    preferences: Settings | None = None
    # For the clocks, if it is later than the step.
    now: float = 0
    clocks_run: bool = False
    translation: Translation = field(default_factory=Translation)

    def scenes(self) -> dict[int, Scene]:
        """For each seat, and last the spectator."""
        session = pretend_session(self.info, self.seats, self.settings, self.bots)
        update = self._update()
        return {
            seat: Scene(session, update, seat, self.translation)
            for seat in (*self.seats, SPECTATOR)
        }

    def frames(self) -> dict[int, GameFrame | None]:
        """The spectator has None unless there is a public view."""
        lines = self.played.log()
        return {
            seat: scene.frame(True, scene.log(lines), self.preferences)
            for seat, scene in self.scenes().items()
        }

    def _update(self) -> Update:
        position = self.played.position
        game = position.game
        result = Result(
            winners=game.winners,
            note=_ending_note(self.played),
            decided=not position.called_off,
            scores=game.scores,
            ranks=game.ranks,
            reason=game.reason or None,
            teams=game.teams,
        )
        return Update(
            session_id="",
            version=position.version,
            views={seat: position.view(seat) for seat in self.seats},
            public_view=game.public_view,
            turn=game.turn,
            result=result if game.finished else None,
            scores=game.scores,
            roles=game.roles,
            clocks=self._clocks(),
            legal_moves=game.legal_moves,
        )

    def _clocks(self) -> dict[int, Bank]:
        position, now = self.played.position, max(self.now, self.played.time)
        return {
            seat: Bank(
                seconds=round(position.bank_left(seat, now), 2),
                running=self.clocks_run and seat in (position.flags_at or ()),
            )
            for seat in position.banks or ()
            if seat not in self.bots
        }


def _ending_note(played: Played) -> str:
    step = played.step
    if not (played.position.game.finished and step and step.seat is not None):
        return ""
    if step.kind == "move" or step.seat not in played.departed:
        return ""
    return f"{name_of(step.seat)} {'ran out of time' if step.kind == 'flag' else 'left'}."
