"""The rules. They run on the server, and players get only what `view` returns."""

from dataclasses import dataclass
from random import Random

from launcher.rules import GameOver, IllegalMove

SIZE = 6
# By seat. White starts at the bottom, and moves up.
PIECES = "wr"
EMPTY = "."
NAMES = [f"{'abcdefgh'[cell % SIZE]}{SIZE - cell // SIZE}" for cell in range(SIZE * SIZE)]


@dataclass
class State:
    # Row by row from the top left, as `TableBoard` counts.
    board: list[str]
    to_move: int
    last_move: list[int]


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> State:
    board = "r" * 2 * SIZE + EMPTY * (SIZE - 4) * SIZE + "w" * 2 * SIZE
    return State(list(board), to_move=0, last_move=[])


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    """A move is any text that a client sends. Here it is two squares, as in "a2-b3"."""
    if seat != state.to_move:
        raise IllegalMove("It is not your turn.")
    if move not in legal_moves(state, seat):
        raise IllegalMove("Move one square forward, and capture only on a slant.")
    start, end = state.last_move = [NAMES.index(name) for name in move.split("-")]
    state.board[start], state.board[end] = EMPTY, PIECES[seat]
    state.to_move = 1 - seat
    if end // SIZE == (0, SIZE - 1)[seat]:
        return GameOver(state, winners=[seat], reason="Reached the far side")
    if PIECES[state.to_move] not in state.board:
        return GameOver(state, winners=[seat], reason="Captured every piece")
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
    moves = []
    for start, piece in enumerate(state.board):
        row, column = start // SIZE + (-1, 1)[seat], start % SIZE
        if seat != state.to_move or piece != PIECES[seat] or not 0 <= row < SIZE:
            continue
        for aside in range(max(column - 1, 0), min(column + 2, SIZE)):
            target = state.board[end := row * SIZE + aside]
            if target == EMPTY or (target != piece and aside != column):
                moves.append(f"{NAMES[start]}-{NAMES[end]}")
    return moves


def describe_move(before: State, seat: int, move: str, after: State) -> str:
    """Optional, and listed under "features" in the config: gives the log of moves."""
    return move if before.board[after.last_move[1]] == EMPTY else move.replace("-", "×")


def view_text(seen: State) -> str:
    """Optional: lets people play in a terminal. It is given what `view` returned."""
    rows = [
        f"{SIZE - row}  {' '.join(seen.board[row * SIZE : (row + 1) * SIZE])}"
        for row in range(SIZE)
    ]
    return "\n".join([*rows, f"   {' '.join('abcdefgh'[:SIZE])}", "", "Type a move, as in: a2-b3"])
