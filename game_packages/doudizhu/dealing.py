"""Shuffling: a new deal, or the same position with other hidden cards."""

from random import Random

from cards import DECK, in_order
from state import SEATS, Deal, Match, Player

_HAND = 17


def new_deal(first_bidder: int, rng: Random) -> Deal:
    deck = rng.sample(DECK, len(DECK))
    players = [Player(in_order(deck[seat * _HAND : (seat + 1) * _HAND])) for seat in SEATS]
    return Deal(players, in_order(deck[len(SEATS) * _HAND :]), first_bidder, turn=first_bidder)


def redeal(match: Match, seat: int, rng: Random) -> Match:
    deal = match.deal
    if deal.is_done:
        return match
    piles = [deal.players[other].hand for other in SEATS if other != seat]
    if deal.landlord is None:
        piles.append(deal.kitty)
    # Everyone saw the landlord take these.
    shown = [] if deal.landlord is None else deal.kitty
    hidden = [card for pile in piles for card in pile if card not in shown]
    rng.shuffle(hidden)
    for pile in piles:
        pile[:] = in_order(card if card in shown else hidden.pop() for card in pile)
    return match
