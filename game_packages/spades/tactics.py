"""Rules of thumb for bidding and play, fast enough to play out many guessed deals.

A card here is one bit and a hand is an integer. Higher cards have higher bits, and spades the
highest. A choice depends only on the chooser's hand and on what has been played.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from cards import DECK
from scoring import NIL

BITS = {card: 1 << place for place, card in enumerate(DECK)}
_SUIT = (1 << 13) - 1
_SIDE_SUITS = (_SUIT, _SUIT << 13, _SUIT << 26)
SPADES = _SUIT << 39
_SUITS = (*_SIDE_SUITS, SPADES)
_SUIT_OF = {bit: _SUITS[place // 13] for place, bit in enumerate(BITS.values())}
_RANK_OF = {bit: place % 13 for place, bit in enumerate(BITS.values())}
# The chance that an ace, a king and a queen take a trick, by the length of their side suit.
_HONOURS = [(0.0, 0.0, 0.0), (1, 0.15, 0), (1, 0.65, 0.1), (0.95, 0.7, 0.3), (0.9, 0.6, 0.2)]
_HONOURS += [(0.85, 0.45, 0.05), *[(0.7, 0.2, 0.0)] * 8]


def bits_of(cards: Iterable[str]) -> int:
    return sum(BITS[card] for card in cards)


def likely_tricks(hand: int) -> float:
    spades = hand >> 39
    trumps = spades.bit_count()
    high = sum(1 for guards in range(4) if spades >> (12 - guards) & 1 and trumps > guards)
    tricks, ruffs = 0.0, 0.0
    for shift in (0, 13, 26):
        suit = hand >> shift & _SUIT
        ace, king, queen = _HONOURS[suit.bit_count()]
        tricks += ace * (suit >> 12) + king * (suit >> 11 & 1) + queen * (suit >> 10 & 1)
        ruffs += (1.6, 1.0, 0.35, 0.0)[min(3, suit.bit_count())]
    by_length = max(0, trumps - 3) * 0.85
    return tricks + min(trumps * 0.95, high * 0.85 + max(by_length, ruffs * 0.8 + by_length * 0.5))


def nil_risk(hand: int) -> float:
    """Roughly, how many tricks this hand will be forced to take."""
    spades = hand >> 39
    risk = max(0, spades.bit_count() - 3) * 0.8 + (spades >> 12) * 2 + (spades >> 9) * 0.12
    for shift in (0, 13, 26):
        suit = hand >> shift & _SUIT
        for safe in (4, 7, 9):
            if suit:
                risk += max(0, _RANK_OF[suit & -suit] - safe) * 0.09
                suit &= suit - 1
    return risk


def usual_bid(hand: int, partners_bid: int | None) -> int:
    if partners_bid != NIL and nil_risk(hand) < 0.3 and likely_tricks(hand) < 2:
        return NIL
    return max(1, min(round(likely_tricks(hand) - 0.1), 13 - (partners_bid or 0)))


@dataclass(slots=True)
class Table:
    hands: list[int]
    bids: list[int]
    tricks: list[int]
    # Every card that has not been played.
    unplayed: int
    turn: int
    broken: bool = False
    # The trick so far: how many cards, the suit led, the best card and whose it is.
    count: int = 0
    led: int = 0
    best: int = 0
    holder: int = 0

    def play(self, card: int) -> None:
        seat = self.turn
        self.hands[seat] ^= card
        self.unplayed ^= card
        if card & SPADES:
            self.broken = True
        if not self.count:
            self.led, self.best, self.holder = _SUIT_OF[card], card, seat
        elif card > self.best and card & (self.led | SPADES):
            self.best, self.holder = card, seat
        self.count = (self.count + 1) & 3
        if self.count:
            self.turn = (seat + 1) & 3
        else:
            self.turn = self.holder
            self.tricks[self.holder] += 1

    def play_out(self) -> None:
        while self.unplayed:
            self.play(self.usual_card())

    def usual_card(self) -> int:
        hand = self.hands[self.turn]
        legal = (hand & self.led if self.count else hand if self.broken else hand & ~SPADES) or hand
        if not legal & (legal - 1):
            return legal
        return self._follow(legal) if self.count else self._lead(legal)

    def _on_nil(self, seat: int) -> bool:
        return self.bids[seat] == NIL and not self.tricks[seat]

    def _needs(self, seat: int) -> int:
        bids, tricks, partner = self.bids, self.tricks, seat ^ 2
        return (bids[seat] and bids[seat] - tricks[seat]) + (
            bids[partner] and bids[partner] - tricks[partner]
        )

    def _wants_tricks(self, seat: int) -> bool:
        """To make the bid, or to set opponents who have next to nothing to spare."""
        if self.bids[seat] == NIL:
            return False
        if self._needs(seat) > 0:
            return True
        theirs = self._needs(seat ^ 1)
        return theirs > 0 and 0 <= self.hands[seat].bit_count() - theirs <= 1

    def _lead(self, legal: int) -> int:
        seat = self.turn
        if self._on_nil(seat ^ 2):
            return _highest(legal)
        if not self._wants_tricks(seat):
            return _lowest(legal)
        others = self.unplayed ^ self.hands[seat]
        for suit in _SUITS:
            if legal & suit > others & suit and (suit == SPADES or (others & suit).bit_count() > 3):
                return _highest(legal & suit)
        short = min(
            (legal & suit for suit in _SIDE_SUITS if legal & suit), key=int.bit_count, default=legal
        )
        return short & -short

    def _follow(self, legal: int) -> int:
        seat, best, is_last = self.turn, self.best, self.count == 3
        winners = legal & (self.led | SPADES) & -best
        losers = legal ^ winners
        if not winners:
            keeps_high = self._wants_tricks(seat) or self._on_nil(seat ^ 2)
            return _lowest(legal) if keeps_high else _highest(legal)
        cheapest, partner_holds = winners & -winners, self.holder == seat ^ 2
        if self._on_nil(seat ^ 2) and (partner_holds or self.count == 1):
            return cheapest if partner_holds or not winners & self.led else _highest(winners)
        if not self._wants_tricks(seat) or (not partner_holds and self._on_nil(self.holder)):
            return _highest(losers) if losers else _highest(winners) if is_last else cheapest
        rivals = (self.unplayed ^ self.hands[seat]) & _SUIT_OF[best]
        if partner_holds and (is_last or best > rivals or not best & self.led):
            return _lowest(losers or legal)
        if is_last or not winners & self.led:
            return cheapest
        if winners > rivals:
            return _lowest(winners & -(1 << rivals.bit_length()))
        return _highest(winners) if self.count == 2 else legal & -legal


def _lowest(cards: int) -> int:
    """By rank, and a spade only if there is nothing else."""
    lows = [own & -own for suit in _SIDE_SUITS if (own := cards & suit)]
    return min(lows, key=_RANK_OF.__getitem__) if lows else cards & -cards


def _highest(cards: int) -> int:
    """By rank, and a spade before anything else."""
    if cards & SPADES:
        return 1 << (cards.bit_length() - 1)
    highs = [1 << (own.bit_length() - 1) for suit in _SIDE_SUITS if (own := cards & suit)]
    return max(highs, key=_RANK_OF.__getitem__)
