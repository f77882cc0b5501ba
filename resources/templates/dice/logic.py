"""The rules. They run on the server, and players get only what `view` returns."""

from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from launcher.rules import GameOver, IllegalMove

DICE, THROWS = 5, 3
# "throw 1 4" throws the first and the fourth die again.
THROWS_AGAIN = [
    f"throw {' '.join(str(die + 1) for die in dice)}"
    for count in range(1, DICE + 1)
    for dice in combinations(range(DICE), count)
]


@dataclass
class State:
    # Each seat's points, round by round.
    sheet: dict[int, list[int]]
    rounds: int
    to_move: int
    throws_left: int = THROWS
    dice: list[int] = field(default_factory=lambda: [0] * DICE)
    # What the dice would score.
    points: int = 0
    # For the client's animation: the dice that were last thrown, and a number that counts throws.
    events: list[dict[str, int | list[int]]] = field(default_factory=list)
    throws: int = 0


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    """`seats` may have gaps, as in [0, 2]."""
    return State({seat: [] for seat in seats}, settings["rounds"], to_move=seats[0])


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    """A move is any text that a client sends. Take all chance from `rng`."""
    if seat != state.to_move:
        raise IllegalMove("It is not your turn.")
    if move not in legal_moves(state, seat):
        raise IllegalMove("Throw up to three times, and then score.")
    if move == "score":
        state.sheet[seat].append(state.points)
        state.to_move = min((s for s in state.sheet if s > seat), default=min(state.sheet))
        state.throws_left = THROWS
        is_over = len(state.sheet[state.to_move]) == state.rounds
        # The highest score wins.
        return GameOver(state, scores=scores(state)) if is_over else state
    thrown = [int(word) - 1 for word in move.split()[1:]] or list(range(DICE))
    for die in thrown:
        state.dice[die] = rng.randint(1, 6)
    state.points = sum(pips for pips in state.dice if state.dice.count(pips) > 1)
    state.throws_left -= 1
    state.throws += 1
    state.events = [{"number": state.throws, "thrown": thrown}]
    return state


def view(state: State, seat: int) -> State:
    """This becomes `cavoke.view` in QML. Nothing is secret in this game."""
    return state


def public_view(state: State) -> State:
    """Optional: lets people watch."""
    return state


def turn(state: State) -> int:
    """Optional: gives the turn marker and clocks."""
    return state.to_move


def legal_moves(state: State, seat: int) -> list[str]:
    """Optional: gives `cavoke.legalMoves` and a bot, and lets `cavoke simulate` play."""
    if seat != state.to_move:
        return []
    if state.throws_left == THROWS:
        return ["throw"]
    return ["score", *THROWS_AGAIN] if state.throws_left else ["score"]


def scores(state: State) -> dict[int, int]:
    """Optional, and listed under "features" in the config: gives the scores in the panel."""
    return {seat: sum(points) for seat, points in state.sheet.items()}


def describe_move(before: State, seat: int, move: str, after: State) -> str:
    """Optional, and listed there too: gives the log of moves."""
    if move == "score":
        return f"scored {before.points}"
    return f"threw {' '.join(map(str, after.dice))}"


def view_text(seen: State) -> str:
    """Optional: lets people play in a terminal. It is given what `view` returned."""
    if seen.throws_left == THROWS:
        return "A new turn. Type: throw"
    again = ", or throw some again, as in: throw 1 4" if seen.throws_left else ""
    return f"Dice: {' '.join(map(str, seen.dice))}, worth {seen.points}\n\nType: score{again}"
