"""The bot, which knows only its own view. The easy one plays any card that fits, and daydreams."""

from random import Random

from cards import COLORS, DRAW_TWO, REVERSE, SKIP, WILD_FOUR, is_wild, points
from views import View

_EASY_FORGETS = 0.25
_EASY_NOTICES = 0.3
# A player with this few cards is about to go out.
_DANGER = 2


def bot_move(view: View, moves: list[str], level: str, rng: Random) -> str | None:
    easy = level == "easy"
    if moves[-1] in ("call", "catch"):
        if not easy or rng.random() < _EASY_NOTICES:
            return moves[-1]
        if view.seat != view.current:
            return None
    if view.phase == "scored":
        return "next"
    if view.phase == "color":
        return f"color {_best_color(view, rng)}"
    cards = [card for card in view.playable if not _is_bluff(view, card) or _in_danger(view)]
    if not cards:
        if view.phase == "drawn":
            return "pass"
        return "challenge" if rng.random() < _suspicion(view, easy) else "draw"
    rng.shuffle(cards)
    card = cards[0] if easy else max(cards, key=lambda card: _merit(view, card))
    move = f"play {card} {_best_color(view, rng)}" if is_wild(card) else f"play {card}"
    forgets = easy and rng.random() < _EASY_FORGETS
    return f"{move} call" if f"{move} call" in moves and not forgets else move


def _neighbour(view: View, steps: int = 1) -> int:
    seats = sorted(view.counts)
    return seats[(seats.index(view.seat) + steps * view.direction) % len(seats)]


def _in_danger(view: View) -> bool:
    return view.counts[_neighbour(view)] <= _DANGER


def _is_bluff(view: View, card: str) -> bool:
    return card == WILD_FOUR and not view.owed and any(c[0] == view.color for c in view.hand)


def _suspicion(view: View, easy: bool) -> float:
    """The more cards a player holds, the less likely that none has the colour."""
    claim = view.claim
    if claim is None or view.drew_on.get(claim.seat) == claim.color:
        return 0
    return 0.15 if easy else min(0.8, 0.15 * (claim.held - 2))


def _color_merit(view: View, color: str) -> float:
    held = sum(card[0] == color for card in view.hand)
    next_lacks_it = view.drew_on.get(_neighbour(view)) == color
    return held + next_lacks_it * (2.5 if _in_danger(view) else 0.7)


def _best_color(view: View, rng: Random) -> str:
    return max(COLORS, key=lambda color: _color_merit(view, color) + rng.random() / 10)


def _merit(view: View, card: str) -> float:
    if is_wild(card):
        # A wild always fits, so it is worth most as the last card, or to stop a winner.
        stops_winner = card == WILD_FOUR and _in_danger(view) and not _is_bluff(view, card)
        return 8 if stops_winner else -10 - (card == WILD_FOUR)
    merit = _color_merit(view, card[0]) + points(card) / 100
    if card[1] not in (SKIP, REVERSE, DRAW_TWO):
        return merit
    if len(view.counts) == 2:
        # The turn comes straight back, which is a gain only with a card to follow.
        follows = sum(other[0] == card[0] or other[1] == card[1] for other in view.hand) > 1
        return merit + (5 if follows else -1)
    then = _neighbour(view, -1 if card[1] == REVERSE else 2)
    if view.counts[then] <= _DANGER and view.counts[then] < view.counts[_neighbour(view)]:
        return merit - 4
    return merit + (6 if _in_danger(view) else -0.5)
