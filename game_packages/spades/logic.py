"""Spades: two teams bid for tricks. Moves are `bid 3`, `play QS` and, between deals, `next`."""

import re
from random import Random

from bot import bot_move as bot_move
from cards import SEATS, SUIT_NAMES, TRICKS, Play, playable, winner_of
from dealing import new_deal
from dealing import redeal as redeal
from scoring import LOWEST_TOTAL, score_deal
from state import Deal, Event, State
from text import describe_move as describe_move
from text import view_text as view_text
from views import public_view as public_view
from views import roles as roles
from views import view as view

from launcher.rules import GameOver, IllegalMove

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    dealer = rng.choice(SEATS)
    return State(int(settings.get("target", 500)), new_deal(dealer, rng), Event(1, "deal", dealer))


def turn(state: State) -> list[int]:
    phase = state.phase
    if phase == "scored":
        return [seat for seat in SEATS if seat not in state.deal.ready]
    return [] if phase == "over" else [state.deal.turn]


def turn_number(state: State) -> int:
    """Whoever wins a trick with its last card has a new turn. Between deals, all wait in one."""
    return 0 if state.phase == "scored" else state.event.number


def scores(state: State) -> list[int]:
    return state.totals * 2


def legal_moves(state: State, seat: int) -> list[str]:
    deal, phase = state.deal, state.phase
    if seat not in turn(state):
        return []
    if phase == "bidding":
        return [f"bid {bid}" for bid in range(TRICKS + 1)]
    if phase == "playing":
        return [
            f"play {card}" for card in playable(deal.hands[seat], deal.trick, deal.spades_broken)
        ]
    return ["next"]


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    if seat not in turn(state):
        raise IllegalMove("It is not your turn.")
    move, number = "".join(move.upper().split()), state.event.number + 1
    if state.phase == "bidding":
        _bid(state.deal, seat, move.removeprefix("BID"))
        state.event = Event(number, "bid", seat)
    elif state.phase == "playing":
        _play(state, seat, move.removeprefix("PLAY"))
        state.event = Event(number, "play" if state.deal.trick else "trick", seat)
    elif move != "NEXT":
        raise IllegalMove("This deal is over. The only move is: next")
    elif turn(state) == [seat]:
        state.deal = new_deal((state.deal.dealer + 1) % 4, rng)
        state.event = Event(number, "deal", state.deal.dealer)
    else:
        state.deal.ready.append(seat)
        state.event = Event(number, "ready", seat)
    if state.phase != "over":
        return state
    reached = max(state.totals) >= state.target
    reason = f"Reached {state.target} points" if reached else f"A team fell to −{-LOWEST_TOTAL}"
    return GameOver(state, scores=scores(state), reason=reason)


def _bid(deal: Deal, seat: int, typed: str) -> None:
    if not re.fullmatch("NIL|[0-9]|1[0-3]", typed):
        raise IllegalMove("Bid nil, or from 1 to 13 tricks, as in: bid 3")
    deal.bids[seat] = 0 if typed == "NIL" else int(typed)
    deal.turn = (seat + 1) % 4


def _play(state: State, seat: int, typed: str) -> None:
    deal = state.deal
    card, hand = typed.replace("10", "T").translate(_SUIT_LETTERS), deal.hands[seat]
    if not re.fullmatch("[2-9TJQKA][SHDC]", card):
        raise IllegalMove("Play a card by its rank and suit, as in: play QS")
    if card not in hand:
        raise IllegalMove("You do not hold that card.")
    if card not in playable(hand, deal.trick, deal.spades_broken):
        if deal.trick:
            raise IllegalMove(f"You must follow suit: play a {SUIT_NAMES[deal.trick[0].card[1]]}.")
        raise IllegalMove("You cannot lead a spade until one has been played.")
    hand.remove(card)
    deal.plays.append(Play(seat, card))
    if deal.trick:
        deal.turn = (seat + 1) % 4
        return
    deal.turn = winner_of(deal.last_trick)
    deal.tricks[deal.turn] += 1
    if not hand:
        bids = [bid or 0 for bid in deal.bids]
        state.sheet.append(
            [score_deal(bids[team::2], deal.tricks[team::2], state.bags[team]) for team in (0, 1)]
        )
