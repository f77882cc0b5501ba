"""Dealing, and guessing the hands that a player cannot see."""

from random import Random

from cards import DECK, SEATS, SUITS, TRICKS, Play, in_order
from state import Deal, State


def new_deal(dealer: int, rng: Random) -> Deal:
    deck = rng.sample(DECK, len(DECK))
    return Deal(dealer, (dealer + 1) % 4, [in_order(deck[seat::4]) for seat in SEATS])


def redeal(state: State, seat: int, rng: Random) -> State:
    hands = Unseen(seat, state.deal.hands[seat], state.deal.plays).guess_hands(rng)
    state.deal.hands = [in_order(hand) for hand in hands]
    return state


class Unseen:
    """What one seat knows of the other three hands."""

    def __init__(self, seat: int, hand: list[str], plays: list[Play]) -> None:
        self._seat, self._hand = seat, hand
        seen = {*hand, *(play.card for play in plays)}
        self._cards = [card for card in DECK if card not in seen]
        self._lacks = _suits_lacked(plays)
        # A seat for each card that the others still hold.
        self._holders = [
            other
            for other in SEATS
            if other != seat
            for _ in range(TRICKS - sum(play.seat == other for play in plays))
        ]

    def guess_hands(self, rng: Random) -> list[list[str]]:
        cards, holders = rng.sample(self._cards, len(self._cards)), self._holders
        for place, holder in enumerate(holders):
            # A card that does not fit goes to a seat that can hold it, until one comes that does.
            while cards[place][1] in self._lacks[holder]:
                other = rng.randrange(len(cards))
                if cards[place][1] not in self._lacks[holders[other]]:
                    cards[place], cards[other] = cards[other], cards[place]
        hands = [list(self._hand) if seat == self._seat else [] for seat in SEATS]
        for holder, card in zip(holders, cards, strict=True):
            hands[holder].append(card)
        return hands


def _suits_lacked(plays: list[Play]) -> list[set[str]]:
    lacks: list[set[str]] = [set() for _ in SEATS]
    broken = False
    for number, (seat, card) in enumerate(plays):
        led = plays[number // 4 * 4].card[1]
        if card[1] != led:
            lacks[seat].add(led)
        elif led == "S" and not broken:
            lacks[seat].update(SUITS.replace("S", ""))
        broken = broken or card[1] == "S"
    return lacks
