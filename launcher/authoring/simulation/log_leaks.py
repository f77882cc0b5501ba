"""Finding a line of the log that tells a seat more than its view does.

The last step is taken again with something secret changed: the move, or the deal. If a seat's view
then stays the same and its line does not, the line gives that secret away.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random

from launcher.authoring.offline import OfflineGame
from launcher.authoring.played import Played
from launcher.protocol.games import Feature
from launcher.rules.api import IllegalMove
from launcher.rules.engine import Position
from launcher.rules.logic import Inspector, LogicFailed


async def leak_in_log(
    game: OfflineGame, played: Played, redealing: Inspector | None, rng: Random
) -> str:
    """In words for the author, or "". A game may mean to tell this, so it is no fault."""
    before, step, real = played.previous, played.step, played.position
    if before is None or step is None or not (real.game.said or real.game.said_to):
        return ""
    if not (readers := [seat for seat in game.engine.seats if seat != step.seat]):
        return ""
    reader = rng.choice(readers)
    # What fails here may never happen in a game. The other checks find what does.
    with suppress(IllegalMove, LogicFailed):
        if step.seat is not None and Feature.LEGAL_MOVES in game.info.features:
            moves = await game.engine.legal_moves(before.position, step.seat)
            other_step = step.model_copy(update={"move": rng.choice(moves or [step.move])})
            other = (await game.after(before, other_step, played.time)).position
            is_secret = other.view(step.seat) != real.view(step.seat)
            if is_secret and (leak := _difference(real, other, reader, "which move was made")):
                return leak
    with suppress(IllegalMove, LogicFailed):
        if redealing:
            known = before.position.game
            state = await redealing.redealt(known.state, reader, rng.getrandbits(64))
            dealt = replace(
                before, position=replace(before.position, game=replace(known, state=state))
            )
            other = (await game.after(dealt, step, played.time)).position
            return _difference(real, other, reader, "something that redeal changes")
    return ""


def _difference(real: Position, other: Position, reader: int, secret: str) -> str:
    one, another = _line_for(real, reader), _line_for(other, reader)
    if one == another or real.view(reader) != other.view(reader):
        return ""
    return (
        f"The log may leak: it tells seat {reader} {secret}, which its view does not. It read "
        f"{one!r:.120} where it could have read {another!r:.120}. To keep a secret, have "
        "describe_move return {None: public text, seat: that seat's text}."
    )


def _line_for(position: Position, seat: int) -> str:
    return (position.game.said_to or {}).get(seat, position.game.said or "")
