"""What a player or a spectator may see."""

from dataclasses import asdict
from random import Random
from typing import Any

from state import State, roll

View = dict[str, Any]
HIDDEN = 0


def public_view(state: State) -> View:
    shown = state.challenge
    return {
        "seat": None,
        "phase": state.phase,
        "round": state.round,
        "turn": None if shown else state.turn,
        "wild_ones": state.wild_ones,
        "total": state.total,
        "players": [
            {
                "seat": seat,
                "dice": dice if shown else [HIDDEN] * len(dice),
                "count": state.counts[seat],
                "rank": state.ranks.get(seat),
            }
            for seat, dice in state.dice.items()
        ],
        "bids": [{"seat": seat, "count": count, "face": face} for seat, count, face in state.bids],
        "challenge": asdict(shown) if shown else None,
        "event": asdict(state.event),
    }


def view(state: State, seat: int) -> View:
    seen = public_view(state)
    # Once the dice are shown all views are alike, so pass and play need not hide them.
    if not state.challenge:
        seen["seat"] = seat
        next(each for each in seen["players"] if each["seat"] == seat)["dice"] = state.dice[seat]
    return seen


def redeal(state: State, seat: int, rng: Random) -> State:
    for other, dice in state.dice.items():
        if other != seat and not state.challenge:
            state.dice[other] = roll(len(dice), rng)
    return state
