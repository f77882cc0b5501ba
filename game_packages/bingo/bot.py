"""A player who marks one number at a time and now and then looks away, as people do."""

from random import Random

from hall import unmarked
from views import View

_LOOKS_AWAY = 0.25


def bot_move(seen: View, moves: list[str], level: str, rng: Random) -> str | None:
    # With the drum empty, no further ball would bring it back.
    if seen["seat"] is None or (seen["balls_left"] and rng.random() < _LOOKS_AWAY):
        return None
    blank = unmarked(seen["card"], seen["marks"][seen["seat"]])
    is_full = set(blank) <= set(seen["called"])
    # Marking the number just called before shouting gives a person time to be first.
    is_fresh = blank == seen["called"][-1:] and seen["balls_left"] > 0
    if is_full and not is_fresh and "bingo" in moves:
        return "bingo"
    return next((move for move in moves if move != "bingo"), None)
