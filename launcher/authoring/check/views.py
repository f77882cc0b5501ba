"""The positions of a trial game, as a client is told them."""

from launcher.protocol.games import GameInfo
from launcher.protocol.sessions import GameState
from launcher.protocol.table import SPECTATOR, GameFrame, GamePlayer, GameResult
from launcher.rules.engine import Position

_OPENING_STEPS = 4


def frames_of(info: GameInfo, positions: list[Position]) -> list[list[GameFrame]]:
    """The opening and the last position, for the first seat, the last seat and a spectator."""
    if not positions:
        return []
    shown = positions[:_OPENING_STEPS] + positions[_OPENING_STEPS:][-1:]
    seats = sorted({0, info.usual_players - 1})
    if positions[0].game.public_view is not None:
        seats.append(SPECTATOR)
    return [[_frame(info, position, seat) for position in shown] for seat in seats]


def _frame(info: GameInfo, position: Position, seat: int) -> GameFrame:
    game, seats = position.game, range(info.usual_players)
    state = (game.public_view or "") if seat == SPECTATOR else position.view(seat)
    winners = list(map(str, game.winners)) if game.finished else None
    body = GameState(state=state, is_terminal=game.finished, winners=winners)
    return GameFrame(
        state=state,
        body=body.model_dump_json(exclude_none=True),
        seat=seat,
        players=[GamePlayer(each, f"Player {each + 1}", info.role_names[each]) for each in seats],
        turn=game.turn,
        my_turn=not game.finished and seat in (seats if game.turn is None else game.turn),
        result=GameResult(game.winners) if game.finished else None,
        settings=info.default_settings,
    )
