"""What one seat, or the public, may know."""

from dataclasses import dataclass, replace
from random import Random

import flow
from state import NOBODY, Claim, Event, Options, Peek, Phase, State

_DISCARDS_SHOWN = 5


# Not frozen, which would double the cost of making eleven of them after every move.
@dataclass
class View:
    seat: int
    options: Options
    round: int
    phase: Phase
    current: int
    direction: int
    dealer: int
    color: str
    discards: list[str]
    discard_count: int
    stock_count: int
    counts: dict[int, int]
    scores: dict[int, int]
    owed: int
    claim: Claim | None
    exposed: int
    drew_on: dict[int, str]
    ready: list[int]
    events: list[Event]
    over: bool
    hand: list[str]
    playable: list[str]
    peek: Peek | None
    # Both are empty until the round is scored.
    hands: dict[int, list[str]]
    points: dict[int, int]


def view(state: State, seat: int) -> View:
    scored = state.phase == "scored"
    return View(
        seat=seat,
        options=state.options,
        round=state.round,
        phase=state.phase,
        current=state.current,
        direction=state.direction,
        dealer=state.dealer,
        color=state.color,
        discards=state.discards[-_DISCARDS_SHOWN:],
        discard_count=len(state.discards),
        stock_count=len(state.stock),
        counts={each: len(hand) for each, hand in state.hands.items()},
        scores=state.scores,
        owed=state.owed,
        claim=state.claim,
        exposed=state.exposed,
        drew_on=state.drew_on,
        ready=state.ready,
        events=state.events,
        over=flow.is_over(state),
        hand=state.hands.get(seat, []),
        playable=flow.playable(state) if seat == state.current else [],
        peek=state.peeks.get(seat),
        hands=state.hands if scored else {},
        points=flow.hand_points(state) if scored else {},
    )


def public_view(state: State) -> View:
    return view(state, NOBODY)


def roles(public: View) -> dict[int, str]:
    return {public.dealer: "Dealer"}


def redeal(state: State, seat: int, rng: Random) -> State:
    """The same position as `seat` sees it, with every card it cannot see dealt afresh."""
    hidden = [] if state.phase == "scored" else [each for each in state.seats if each != seat]
    # Sorted, so that the new deal owes nothing to the old.
    pool = sorted(state.stock + [card for each in hidden for card in state.hands[each]])
    rng.shuffle(pool)
    hands = {each: [pool.pop() for _ in state.hands[each]] for each in hidden}
    peeks = {each: peek for each, peek in state.peeks.items() if each == seat}
    return replace(state, hands=state.hands | hands, stock=pool, peeks=peeks)
