"""Which legal move a player means by what they type."""

import unicodedata


def move_meant(typed: str, legal_moves: list[str]) -> str:
    """The one legal move that fits; failing that `typed`, so that the rules can say what is wrong.

    Case and spaces do not matter, and a move's first word may be left out.
    """
    if typed in legal_moves:
        return typed
    wanted = _squeezed(typed)
    for shortened in (str, _without_verb):
        fitting = {move for move in legal_moves if _squeezed(shortened(move)) == wanted}
        if fitting:
            return fitting.pop() if len(fitting) == 1 else typed
    return typed


def completions(typed: str, legal_moves: list[str]) -> list[str]:
    begun = _squeezed(typed)
    return [
        move
        for move in legal_moves
        if _squeezed(move).startswith(begun) or _squeezed(_without_verb(move)).startswith(begun)
    ]


def _without_verb(move: str) -> str:
    verb, _, rest = move.partition(" ")
    return rest if rest and verb.isalpha() else move


def _squeezed(text: str) -> str:
    # An input method for Chinese or Japanese types wide digits and letters.
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
