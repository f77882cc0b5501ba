"""The bot works out how likely each bid is to be true, and takes the smaller risk.

It supposes that a player tends to hold the faces that they bid. The easy level ignores that, and
misjudges the odds a little.
"""

from itertools import accumulate
from math import comb
from random import Random

from state import matching
from views import View

# Each matching die adds this much to the odds that a player names its face.
_HONESTY = 1.5
# And multiplies by this the odds that they name another.
_SILENCE = 0.7
# A false bid costs nothing unless it is challenged.
_CHALLENGED = 0.8
_BLUFFS = 0.15


def bot_move(view: View, legal_moves: list[str], level: str, rng: Random) -> str:
    if len(legal_moves) == 1:
        return legal_moves[0]
    chances = {face: _chances(view, face, level != "easy") for face in range(1, 7)}
    blur = 0.25 if level == "easy" else 0.02
    # A face that it favours this turn whatever it holds, so that its bids do not give it away.
    bluff = rng.randint(1, 6)

    def risk(move: str) -> float:
        if move == "challenge":
            last = view["bids"][-1]
            return float(chances[last["face"]][last["count"]])
        count, face = map(int, move.split()[1:])
        doubt = 1 - chances[face][count]
        if doubt > 0.999:
            return 2.0
        # Of the safe bids the highest is best, since it leaves the others less room.
        safe = 0.2 - 0.1 * doubt - 0.001 * count
        return _CHALLENGED * max(doubt, safe) - _BLUFFS * (face == bluff) * (doubt < 0.5)

    return min(legal_moves, key=lambda move: risk(move) + rng.uniform(0, blur))


def _chances(view: View, face: int, reads_bids: bool) -> list[float]:
    """By count, the chance that at least so many dice match the face."""
    exactly = [1.0]
    for player in view["players"]:
        if player["seat"] == view["seat"]:
            odds = [0.0] * (len(player["dice"]) + 1)
            odds[matching(player["dice"], face, view["wild_ones"])] = 1
        else:
            named = {bid["face"] for bid in view["bids"] if bid["seat"] == player["seat"]}
            odds = _odds(
                len(player["dice"]), face, named if reads_bids else set(), view["wild_ones"]
            )
        summed = [0.0] * (len(exactly) + len(odds) - 1)
        for before, chance in enumerate(exactly):
            for more, odd in enumerate(odds):
                summed[before + more] += chance * odd
        exactly = summed
    return list(accumulate(reversed(exactly)))[::-1]


def _odds(dice: int, face: int, named: set[int], wild_ones: bool) -> list[float]:
    """By count, the chance that exactly so many of one player's hidden dice match."""
    hit = 1 / 3 if wild_ones else 1 / 6
    weights = [
        comb(dice, count)
        * hit**count
        * (1 - hit) ** (dice - count)
        * (1 + _HONESTY * count if face in named else _SILENCE**count if named else 1)
        for count in range(dice + 1)
    ]
    return [weight / sum(weights) for weight in weights]
