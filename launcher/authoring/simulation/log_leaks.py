"""Finding a line of the log that tells a seat more than its view does.

The last step is taken again with something secret changed: the move, or the deal. If a seat's view
then stays the same and its line does not, the line gives that secret away.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from msgspec import structs

from launcher.authoring.offline import OfflineGame
from launcher.authoring.played import Played
from launcher.protocol.games import Feature
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Position
from launcher.rules.logic import Inspector, LogicFailed

_ADVICE = "To keep a secret, have describe_move return {None: public text, seat: that seat's text}."
_BY_DEAL = "The log may leak: it tells seat {} something that redeal changes, unlike its view."
_BY_MOVE = "Only the log tells seat {} which move was made. That is fine if the move is public."


async def leaks_in_log(
    game: OfflineGame, played: Played, redealing: Inspector | None, rng: Random
) -> dict[str, str]:
    """Words for the author, by kind. A game may mean to tell these, so they are no faults."""
    before, step, real = played.previous, played.step, played.position
    if before is None or step is None or not (real.game.said or real.game.said_to):
        return {}
    if not (readers := [seat for seat in game.engine.seats if seat != step.seat]):
        return {}
    reader, others = rng.choice(readers), {}
    # What fails here may never happen in a game. The other checks find what does.
    with suppress(IllegalMove, LogicFailed):
        if redealing:
            known = before.position.game
            state = await redealing.redealt(known.state, reader, rng.getrandbits(64))
            position = structs.replace(before.position, game=structs.replace(known, state=state))
            dealt = replace(before, position=position)
            others[_BY_DEAL] = (await game.after(dealt, step, played.time)).position
    with suppress(IllegalMove, LogicFailed):
        if step.seat is not None and Feature.LEGAL_MOVES in game.info.features:
            moves = await game.engine.legal_moves(before.position, step.seat)
            other_step = step.model_copy(update={"move": rng.choice(moves or [step.move])})
            other = (await game.after(before, other_step, played.time)).position
            if other.view(step.seat) != real.view(step.seat):
                others[_BY_MOVE] = other
    line = _line_for(real, reader)
    return {
        kind: f"{kind.format(reader)} It read {line!r:.120} where it could have read "
        f"{_line_for(other, reader)!r:.120}. {_ADVICE}"
        for kind, other in others.items()
        if other.view(reader) == real.view(reader) and _line_for(other, reader) != line
    }


def _line_for(position: Position, seat: int) -> str:
    return (position.game.said_to or {}).get(seat, position.game.said or "")
