"""A card is two letters: a colour and a rank, as in "R5", or W and a kind of wild."""

COLORS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
SKIP, REVERSE, DRAW_TWO = "S", "R", "D"
WILD, WILD_FOUR = "WW", "WF"

_ACTIONS = {SKIP: "Skip", REVERSE: "Reverse", DRAW_TWO: "Draw Two"}
_WILDS = {WILD: "Wild", WILD_FOUR: "Wild Draw Four"}

DECK = (
    *(color + rank for color in COLORS for rank in "0" + 2 * "123456789SRD"),
    *4 * (WILD, WILD_FOUR),
)


def is_wild(card: str) -> bool:
    return card in _WILDS


def penalty(card: str) -> int:
    """How many cards it makes the next player draw."""
    return 4 if card == WILD_FOUR else 2 if card[1] == DRAW_TWO else 0


def points(card: str) -> int:
    return 50 if is_wild(card) else 20 if card[1] in _ACTIONS else int(card[1])


def rank_name(card: str) -> str:
    return _WILDS.get(card) or _ACTIONS.get(card[1], card[1])


def name(card: str) -> str:
    return rank_name(card) if is_wild(card) else f"{COLORS[card[0]]} {rank_name(card)}"
