"""What a player or a spectator may see."""

from dataclasses import asdict
from typing import Any

from cards import playable, winner_of
from state import State

View = dict[str, Any]


def public_view(state: State) -> View:
    deal, phase = state.deal, state.phase
    return {
        "seat": None,
        "hand": [],
        "playable": [],
        "phase": phase,
        "turn": deal.turn if phase in ("bidding", "playing") else None,
        "dealer": deal.dealer,
        "bids": deal.bids,
        "tricks": deal.tricks,
        "plays": [play._asdict() for play in deal.plays],
        "trick": [play._asdict() for play in deal.trick],
        "last_trick": [play._asdict() for play in deal.last_trick],
        "last_winner": winner_of(deal.last_trick) if deal.last_trick else None,
        "spades_broken": deal.spades_broken,
        "target": state.target,
        "totals": state.totals,
        "bags": state.bags,
        "sheet": [[score._asdict() for score in row] for row in state.sheet],
        "ready": deal.ready,
        "event": asdict(state.event),
    }


def roles(public: View) -> dict[int, str]:
    return {public["dealer"]: "Dealer"}


def view(state: State, seat: int) -> View:
    seen, deal = public_view(state), state.deal
    # Between deals all views are alike, so pass and play need not hide the score sheet.
    if seen["turn"] is None:
        return seen
    hand = deal.hands[seat]
    if seen["phase"] == "playing" and seat == deal.turn:
        seen["playable"] = playable(hand, deal.trick, deal.spades_broken)
    return seen | {"seat": seat, "hand": hand}
