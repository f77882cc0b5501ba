"""Events in words, for the move log. Seats are counted from 1, as people do."""

from collections.abc import Callable
from itertools import groupby

from cards import COLORS, is_wild, name
from state import NOBODY, Event, State

_CLAUSES = {
    "deal": "dealt and turned up a {card}",
    "color": "chose {color}",
    "play": "played a {card}",
    "draw": "drew a card",
    "penalty": "had to draw {count}",
    "pass": "passed",
    "skip": "missed a turn",
    "call": 'called "Last card!"',
    "catch": "caught {target} not calling",
    "bluff": "challenged {target} and won",
    "honest": "challenged {target} in vain",
    "out": "went out for {count} points",
    "ready": "is ready",
    "shuffle": "The discards were shuffled",
}


def describe_move(before: State, seat: int, move: str, after: State) -> dict[int | None, str]:
    """Only whoever drew cards, or challenged a hand, reads which cards they were."""
    readers = [None, *(event.seat for event in after.events if _secret(after, event))]
    return {reader: told(after.events, seat, _seen_by(after, reader)) for reader in readers}


def told(
    events: list[Event], mover: int = NOBODY, seen: Callable[[Event], list[str]] = lambda _: []
) -> str:
    """It leaves out the name of the mover, which the log puts in front."""
    events = sorted((e for e in events if e.kind in _CLAUSES), key=lambda e: e.seat == NOBODY)
    sentences: list[str] = []
    for seat, own in groupby(events, key=lambda event: event.seat):
        clauses = " and ".join(_clause(event, seen(event)) for event in own)
        is_named = seat != NOBODY and (sentences or seat != mover)
        sentences.append(f"Player {seat + 1} {clauses}" if is_named else clauses)
    return ". ".join(sentences)


def _clause(event: Event, cards: list[str]) -> str:
    if cards and event.kind == "draw":
        return f"drew a {name(cards[0])}"
    text = _CLAUSES[event.kind].format(
        target=f"Player {event.target + 1}",
        card=event.card and name(event.card),
        color=COLORS.get(event.color),
        count=event.count,
    )
    if event.kind == "play" and is_wild(event.card):
        return f"{text} as {COLORS[event.color]}"
    return f"{text} ({', '.join(map(name, cards))})" if cards else text


def _seen_by(state: State, reader: int | None) -> Callable[[Event], list[str]]:
    return lambda event: _secret(state, event) if event.seat == reader else []


def _secret(state: State, event: Event) -> list[str]:
    """The cards that only the event's own seat saw."""
    if event.kind in ("draw", "penalty"):
        return state.hands[event.seat][-event.count :]
    return state.peeks[event.seat].cards if event.kind in ("bluff", "honest") else []
