"""Reading the cards that a move names."""

import re

from cards import DECK, RANKS, SUITS, rank_name

from launcher.rules import IllegalMove

_CARD = re.compile(f"[{RANKS}][{SUITS}]?")


def looks_like_cards(text: str) -> bool:
    return re.fullmatch(f"(?:{_CARD.pattern})+", _tidied(text)) is not None


def cards_named(text: str, hand: list[str]) -> list[str]:
    """The cards of `hand` that `text` names. A rank with no suit takes any card of that rank."""
    text = _tidied(text)
    names: list[str] = _CARD.findall(text)
    if not names or "".join(names) != text or any(n[1:] and n not in DECK for n in names):
        raise IllegalMove(f"Name the cards by rank, from {RANKS}, as in: play 33344")
    left = list(hand)
    # Those with a suit go first, or a bare rank could take their card.
    for name in sorted(names, key=len, reverse=True):
        card = next((card for card in left if card.startswith(name)), None)
        if card is None:
            raise IllegalMove(_why_not_held(name, hand))
        left.remove(card)
    return [card for card in hand if card not in left]


def _tidied(text: str) -> str:
    return re.sub(r"[\s,]", "", text.upper().replace("10", "T"))


def _why_not_held(name: str, hand: list[str]) -> str:
    rank = rank_name(name[0])
    held = sum(card[0] == name[0] for card in hand)
    if not held:
        return f"You have no {rank}."
    if name[1:]:
        return f"You do not have that {rank}."
    return f"You have only {held} {rank}{'s' if held > 1 else ''}."
