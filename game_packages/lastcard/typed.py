"""Moves as people type them: "red 5", "r5" and "wild green" all become a `play`."""

import re

from cards import COLORS, DECK, WILD, WILD_FOUR

_COLOR = "|".join([*(color.upper() for color in COLORS.values()), *COLORS])
_RANKS = {"SKIP": "S", "REVERSE": "R", "DRAW TWO": "D", "DRAW 2": "D", "+2": "D"}
_COLORED = re.compile(rf"({_COLOR}) ?({'|'.join(map(re.escape, _RANKS))}|[0-9SRD])(?!\S)")
_WILD_FOUR = re.compile(r"(WILD ?(DRAW )?(FOUR|\+?4)|\+4|W4)(?!\S)")
_SHORT = {"D": "DRAW", "P": "PASS", "KEEP": "PASS"}


def words_of(move: str) -> list[str]:
    """In capitals, and with the card as its two letters."""
    text = " ".join(move.upper().split())
    named = text.removeprefix("PLAY ")
    if found := _COLORED.match(named):
        card = found[1][0] + _RANKS.get(found[2], found[2])
    elif found := _WILD_FOUR.match(named):
        card = WILD_FOUR
    elif found := re.match(r"WILD(?!\S)", named):
        card = WILD
    elif re.fullmatch(_COLOR, text):
        return ["COLOR", text]
    else:
        words = _SHORT.get(text, text).split()
        return ["PLAY", *words] if words and words[0] in DECK else words
    return ["PLAY", card, *named[found.end() :].split()]
