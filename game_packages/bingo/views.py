"""What a seat or a spectator sees. Other cards show only where they are marked."""

from typing import TypedDict

from hall import CARD_SIZE, EventKind, Round, unmarked

_RECENT_BALLS = 8
_MOST_STANDINGS = 5


class View(TypedDict):
    seat: int | None
    card: list[int]
    draw_ms: int
    auto: bool
    called: list[int]
    balls_left: int
    marks: list[str]
    penalties: list[int]
    left: list[int]
    winners: list[int]
    winning_cards: list[list[int]]
    step: int
    event: EventKind
    event_seat: int | None


def view(state: Round, seat: int | None) -> View:
    return {
        "seat": seat,
        "card": [] if seat is None else state.cards[seat],
        "draw_ms": state.draw_ms,
        "auto": state.auto,
        "called": state.called,
        "balls_left": len(state.drum),
        "marks": state.marks,
        "penalties": state.penalties,
        "left": state.left,
        "winners": state.winners,
        "winning_cards": [state.cards[winner] for winner in state.winners],
        "step": state.step,
        "event": state.event,
        "event_seat": state.event_seat,
    }


def public_view(state: Round) -> View:
    return view(state, None)


def view_text(seen: View) -> str:
    """Every part keeps its height during a round, so that the card stays where the eye is."""
    parts = [_calls(seen), _card(seen), _advice(seen), _standings(seen)]
    return "\n\n".join(filter(None, parts))


def _calls(seen: View) -> str:
    if not (called := seen["called"]):
        return "Eyes down: the first number is on its way.\n"
    earlier = " ".join(map(str, called[-2 : -2 - _RECENT_BALLS : -1]))
    line = f"> Ball {len(called)} of {len(called) + seen['balls_left']}:  {called[-1]}"
    return f"{line}\n  Before it: {earlier}" if earlier else f"{line}\n"


def _card(seen: View) -> str:
    if (seat := seen["seat"]) is None:
        return ""
    blank = unmarked(seen["card"], seen["marks"][seat])
    cells = [
        f"[{number}]" if number not in blank else f" {number}{' *'[number in seen['called']]}"
        for number in seen["card"]
    ]
    rows = [f"  | {'  '.join(cells[row : row + 3])} |" for row in range(0, CARD_SIZE, 3)]
    edge = f"  +{'-' * 18}+"
    return "\n".join([edge, *rows, edge])


def _standings(seen: View) -> str:
    """At a large table: the reader, and those who are closest to winning."""
    seats = [seat for seat, marks in enumerate(seen["marks"]) if marks]
    seats.sort(key=lambda seat: (seat != seen["seat"], seen["marks"][seat].count("0")))
    lines = []
    for seat in sorted(seats[:_MOST_STANDINGS]):
        name = "You" if seat == seen["seat"] else f"Player {seat + 1}"
        progress = ("#" * seen["marks"][seat].count("1")).ljust(CARD_SIZE, ".")
        lines.append(f"{name:<15}{progress}  {_standing(seen, seat)}")
    return "\n".join(lines)


def _standing(seen: View, seat: int) -> str:
    if seat in seen["winners"]:
        return "BINGO!"
    if seat in seen["left"]:
        return "left"
    wait = seen["penalties"][seat]
    penalty = f", false call: waits {wait} more" if wait else ""
    return f"{seen['marks'][seat].count('0')} to go{penalty}"


def _advice(seen: View) -> str:
    if seen["event"] == "unclaimed":
        return "Nobody called Bingo."
    if seen["auto"] or seen["winners"] or seen["seat"] is None or seen["seat"] in seen["left"]:
        return ""
    if set(seen["card"]) <= set(seen["called"]):
        return "> All nine are out. Type: bingo"
    return "Type a number with a * to mark it."
