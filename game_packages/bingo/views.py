"""What a seat or a spectator sees. Other cards show only where they are marked."""

from typing import TypedDict

from hall import CARD_SIZE, EventKind, Round, unmarked

_RECENT_BALLS = 8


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
    parts = [_calls(seen), _card(seen), _standings(seen), _advice(seen)]
    return "\n\n".join(filter(None, parts))


def _calls(seen: View) -> str:
    if not (called := seen["called"]):
        return "Eyes down: the first number is on its way."
    line = f"Ball {len(called)} of {len(called) + seen['balls_left']}: {called[-1]}"
    earlier = " ".join(map(str, called[-2 : -2 - _RECENT_BALLS : -1]))
    return f"{line}   (before it: {earlier})" if earlier else line


def _card(seen: View) -> str:
    if (seat := seen["seat"]) is None:
        return ""
    blank = unmarked(seen["card"], seen["marks"][seat])
    cells = [
        f"[{number}]" if number not in blank else f" {number}{' *'[number in seen['called']]}"
        for number in seen["card"]
    ]
    return "\n".join("  ".join(cells[row : row + 3]).rstrip() for row in range(0, CARD_SIZE, 3))


def _standings(seen: View) -> str:
    lines = []
    for seat, marks in enumerate(seen["marks"]):
        if marks:
            name = "You" if seat == seen["seat"] else f"Player {seat + 1}"
            progress = ("#" * marks.count("1")).ljust(CARD_SIZE, ".")
            lines.append(f"{name:<10} {progress}  {_standing(seen, seat)}")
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
    return 'A * is called but not marked. Moves: "mark NUMBER", and "bingo" when all nine are out.'
