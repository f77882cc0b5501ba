"""What each seat's copy of the game is told, built as it is for players."""

from dataclasses import replace

from launcher.authoring.studio.play import Rules
from launcher.authoring.studio.timeline import Branch
from launcher.protocol.scene import Scene
from launcher.protocol.sessions import Player, Result, Session, Status, Update
from launcher.protocol.studio import SeatView
from launcher.protocol.table import SPECTATOR
from launcher.protocol.users import User

_NAMES = "Ada Ben Cleo Dev Elsa Finn Gus Hana Ivo Jade Kai Lena Max Nia Otto Pia Quinn Rui Sam Tess"


def name_of(seat: int) -> str:
    if seat == SPECTATOR:
        return "Spectator"
    names = _NAMES.split()
    return names[seat] if seat < len(names) else f"Player {seat + 1}"


def seat_views(rules: Rules, branch: Branch, bots: dict[int, str]) -> list[SeatView]:
    seats, position = branch.scenario.seats, branch.position
    if position is None:
        return [SeatView(seat, None) for seat in (*seats, SPECTATOR)]
    session = Session(
        session_id="",
        game_id=rules.game.id,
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
        role_names=rules.game.role_names,
        settings=branch.scenario.settings,
    )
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
    views = []
    for seat in (*seats, SPECTATOR):
        frame = Scene(session, update, seat).frame(may_move=True)
        if frame and rules.is_bare and not frame.state:
            # Nothing has been typed for this seat yet.
            frame = replace(frame, body="")
        views.append(SeatView(seat, frame))
    return views
