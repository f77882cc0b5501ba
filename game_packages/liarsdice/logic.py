"""Liar's Dice. Moves are `bid 3 5` (three fives), `challenge` and, between rounds, `next`."""

import re
from random import Random

from bot import bot_move as bot_move
from state import Bid, Challenge, Event, State, matching, roll
from text import describe_move as describe_move
from text import view_text as view_text
from views import public_view as public_view
from views import redeal as redeal
from views import view as view

from launcher.rules import GameOver, IllegalMove

_BID = re.compile(r"(?:bid)? ?([0-9]{1,3})(?: | ?[x×] ?)([0-9])s?")


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    counts, first = dict.fromkeys(sorted(seats), int(settings.get("dice", 5))), rng.choice(seats)
    state = State(bool(settings.get("wild_ones", True)), counts, first, Event(1, "roll", first))
    _roll_all(state, rng)
    return state


def turn(state: State) -> list[int]:
    if state.phase == "over":
        return []
    if state.challenge:
        return [seat for seat in state.playing if seat not in state.challenge.ready]
    return [state.turn]


def turn_number(state: State) -> int:
    """While the dice are shown, all wait in one turn."""
    return 0 if state.challenge else state.event.number


def legal_moves(state: State, seat: int) -> list[str]:
    if seat not in turn(state):
        return []
    if state.challenge:
        return ["next"]
    bids = [
        f"bid {count} {face}"
        for count in range(1, state.total + 1)
        for face in state.faces
        if state.is_raise(count, face)
    ]
    return ["challenge", *bids] if state.bids else bids


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    if seat not in turn(state):
        raise IllegalMove("It is not your turn." if state.counts[seat] else "You are out.")
    move, number = " ".join(move.lower().split()), state.event.number + 1
    if not state.challenge and move in ("challenge", "liar"):
        _challenge(state, seat)
        state.event = Event(number, "challenge", seat)
    elif not state.challenge:
        _bid(state, seat, move)
        state.event = Event(number, "bid", seat)
    elif move != "next":
        raise IllegalMove("This round is over. The only move is: next")
    elif turn(state) == [seat]:
        state.round += 1
        _roll_all(state, rng)
        state.event = Event(number, "roll", state.turn)
    else:
        state.challenge.ready.append(seat)
        state.event = Event(number, "ready", seat)
    if state.phase != "over":
        return state
    state.ranks[state.playing[0]] = 1
    return GameOver(state, ranks=state.ranks, reason="The last one with dice")


def on_leave(state: State, seat: int, rng: Random) -> State | None:
    """A player who is out keeps their rank, and no bot need take their seat."""
    return None if state.counts[seat] else state


def _roll_all(state: State, rng: Random) -> None:
    state.dice = {seat: roll(count, rng) for seat, count in state.counts.items()}
    state.bids, state.challenge = [], None


def _bid(state: State, seat: int, move: str) -> None:
    if not (typed := _BID.fullmatch(move)):
        raise IllegalMove("Bid a count and a face, as in: bid 3 5. Or challenge the last bid.")
    count, face = map(int, typed.groups())
    if not 1 <= face <= 6:
        raise IllegalMove("A die's face is from 1 to 6.")
    if face not in state.faces:
        raise IllegalMove("Ones are wild, so they cannot be bid.")
    if not 1 <= count <= state.total:
        raise IllegalMove("Bid at least one die, and no more than there are on the table.")
    if not state.is_raise(count, face):
        raise IllegalMove("Bid more dice, or as many of a higher face.")
    state.bids.append(Bid(seat, count, face))
    state.turn = state.after(seat)


def _challenge(state: State, seat: int) -> None:
    if not state.bids:
        raise IllegalMove("There is no bid to challenge yet.")
    bidder, count, face = state.bids[-1]
    found = sum(matching(dice, face, state.wild_ones) for dice in state.dice.values())
    loser = seat if found >= count else bidder
    state.challenge, state.turn = Challenge(seat, found, loser), loser
    state.counts[loser] -= 1
    if not state.counts[loser]:
        state.ranks[loser] = len(state.playing) + 1
        state.turn = state.after(loser)
