"""The move log. Everything in it was done in front of all three players."""

from collections.abc import Iterable

from cards import ranks_of
from state import Deal, Match

_SHOWN = {"T": "10", "B": "black joker", "R": "red joker"}


def describe_move(before: Match, seat: int, move: str, after: Match) -> str:
    deal, event = after.deal, after.event
    if before.phase == "scored":
        return f"is ready. Deal {after.deal_number} begins" if event.type == "deal" else "is ready"
    if event.type == "redeal":
        return "passed. Nobody bid, so the cards are dealt again"
    if event.type == "play":
        played = f"played {_spelled(deal.history[-1][1])}"
        return f"{played} and went out. {_verdict(deal)}" if deal.is_done else played
    said = f"bid {deal.bid}" if deal.bid > before.deal.bid else "passed"
    if event.type != "landlord":
        return said
    return f"{said}. Player {event.seat + 1} is the landlord, and takes {_spelled(deal.kitty)}"


def _spelled(cards: Iterable[str]) -> str:
    ranks = [card[0] for card in cards]
    if ranks_of(ranks) == "BR":
        return "the rocket"
    words = " ".join(_SHOWN.get(rank, rank) for rank in ranks)
    return f"the {words}" if ranks in (["B"], ["R"]) else words


def _verdict(deal: Deal) -> str:
    if deal.landlord_won:
        return f"The landlord wins {2 * deal.stake}"
    return f"The peasants win {deal.stake} each"
