"""What a seat's copy of the game is told where no server runs, built as it is for players."""

from collections.abc import Container, Iterable

from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import Player, Result, Session, Status, Update
from launcher.protocol.users import User
from launcher.protocol.window import SPECTATOR, GameFrame
from launcher.rules.engine import Position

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
    )


def frames_at(
    position: Position,
    info: GameInfo,
    seats: list[int],
    settings: Settings,
    bots: Container[int] = (),
) -> dict[int, GameFrame | None]:
    """For each seat, and last the spectator, who has None unless there is a public view."""
    session = pretend_session(info, seats, settings, bots)
    game = position.game
    result = Result(winners=game.winners, decided=not position.called_off)
    update = Update(
        session_id="",
        version=position.version,
        views={seat: position.view(seat) for seat in seats},
        public_view=game.public_view,
        turn=game.turn,
        result=result if game.finished else None,
    )
    return {seat: Scene(session, update, seat).frame(may_move=True) for seat in (*seats, SPECTATOR)}
