"""A view as text. Seats are counted from 1, as people do."""

from itertools import groupby

from cards import COLORS, DECK, is_wild, name, rank_name
from narration import told
from state import NOBODY
from views import View


def view_text(view: View) -> str:
    # The move log tells of everything but the first deal, which is no move.
    news = [f"{told(view.events)}."] if view.events and view.events[0].kind == "deal" else []
    seats = [_seat_line(view, seat) for seat in view.counts]
    # At a large table the list of seats may run off the screen, so it comes last.
    parts = [[*news, *_table(view)], _hand(view), [_prompt(view)], [_direction(view), *seats]]
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def _who(view: View, seat: int) -> str:
    return "you" if seat == view.seat else f"player {seat + 1}"


def _seat_line(view: View, seat: int) -> str:
    count = view.counts[seat]
    notes = ["1 card" if count == 1 else f"{count} cards"]
    if view.hands.get(seat):
        notes.append(f"worth {view.points[seat]} ({' '.join(view.hands[seat])})")
    if seat == view.exposed:
        notes.append("has not called")
    marker = ">" if seat == view.current and view.phase != "scored" else " "
    return f"{marker} {_who(view, seat).capitalize():<15}{', '.join(notes)}"


def _table(view: View) -> list[str]:
    top = view.discards[-1]
    color = f", colour {COLORS[view.color]}" if is_wild(top) and view.color else ""
    return [f"> On top: {name(top)}{color}"]


def _direction(view: View) -> str:
    way = "down" if view.direction > 0 else "up"
    return f"Play goes {way} the list. {view.stock_count} to draw."


def _hand(view: View) -> list[str]:
    lines: list[str] = []
    for letter, cards in groupby(sorted(view.hand, key=DECK.index), key=lambda card: card[0]):
        ranks = [rank_name(card) + "*" * (card in view.playable) for card in cards]
        label = "" if lines else "You hold"
        lines.append(f"{label:<10}{COLORS.get(letter, ''):<8}{', '.join(ranks)}")
    if view.peek:
        lines.append(f"You saw {_who(view, view.peek.seat)}'s hand: {' '.join(view.peek.cards)}")
    return lines


def _prompt(view: View) -> str:
    if view.seat == NOBODY or view.over:
        return ""
    if view.phase == "scored":
        return "" if view.seat in view.ready else "For the next round, type: next"
    choices = _choices(view) if view.seat == view.current else []
    if view.exposed != NOBODY:
        choices.append("call" if view.exposed == view.seat else "catch")
    return f"Type one of: {', '.join(choices)}" if choices else ""


def _choices(view: View) -> list[str]:
    colors = "/".join(COLORS)
    if view.phase == "color":
        return list(COLORS.values())
    call = " call" if len(view.hand) == 2 and not view.options.auto_call else ""
    choices = [f"{card}{f' {colors}' * is_wild(card)}{call}" for card in view.playable]
    draw = f"draw ({view.owed} cards)" if view.owed else "draw"
    choices.append("pass" if view.phase == "drawn" else draw)
    return [*choices, "challenge"] if view.claim else choices
