"""The rules. They run on the server, and players get only what `view` returns."""

from dataclasses import dataclass
from random import Random

from launcher.rules import GameOver, IllegalMove, InvalidSettings


@dataclass
class State:
    # How many stones each row has left.
    rows: list[int]
    to_move: int


def validate_settings(settings: dict[str, int], seats: list[int]) -> None:
    if len(seats) != 2:
        raise InvalidSettings("This game needs two players.")


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    """Take all chance from `rng`, as in `rng.shuffle(deck)`."""
    return State(rows=[row + 2 for row in range(settings["rows"])], to_move=seats[0])


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    """A move is any text that a client sends. Here, "0 2" takes two stones from the first row."""
    if seat != state.to_move:
        raise IllegalMove("It is not your turn.")
    if move not in legal_moves(state, seat):
        raise IllegalMove("Take one or more stones from a single row.")
    row, count = map(int, move.split())
    state.rows[row] -= count
    state.to_move = 1 - seat
    return state if any(state.rows) else GameOver(state, winners=[seat])


def view(state: State, seat: int) -> State:
    """This becomes `cavoke.view` in QML. In a game with secrets, leave them out here."""
    return state


def public_view(state: State) -> State:
    """Optional: lets people watch."""
    return state


def view_text(seen: State) -> str:
    """Optional: lets people play in a terminal. It is given what `view` returned."""
    rows = [f"Row {row}:  {'o ' * left}" for row, left in enumerate(seen.rows)]
    return "\n".join([*rows, "", "A move is a row and how many stones to take, as in: 0 2"])


def turn(state: State) -> int:
    """Optional: gives the turn marker and clocks."""
    return state.to_move


def legal_moves(state: State, seat: int) -> list[str]:
    """Optional: gives a bot, and lets `cavoke simulate` play."""
    if seat != state.to_move:
        return []
    return [f"{row} {count + 1}" for row, left in enumerate(state.rows) for count in range(left)]
