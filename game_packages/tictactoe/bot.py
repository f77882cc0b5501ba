"""The computer player. It searches 3 × 3 to the end, and 5 × 5 a few moves deep."""

from functools import lru_cache
from random import Random

from grid import MARKS, has_line, lines_through, seat_to_move

# How often the easy bot notices that it must block.
_ALERTNESS = 0.6
# On the big board: how many free choices to look ahead, and how many squares to try at each.
_DEPTH = 3
_WIDTH = 7


def bot_move(board: str, legal_moves: list[str], level: str, rng: Random) -> str | None:
    if not legal_moves:
        return None
    moves = {int(move[1:]): move for move in legal_moves}
    cells = rng.sample(list(moves), len(moves))
    mine, theirs = _marks(board)
    if wins := _completing(board, mine):
        return moves[wins[0]]
    blocks = _completing(board, theirs)
    if level == "easy":
        return moves[blocks[0] if blocks and rng.random() < _ALERTNESS else cells[0]]
    depth = len(board) if len(board) == 9 else _DEPTH
    outlooks = {
        cell: (-_outcome(_with(board, cell, mine), depth - 1), _promise(board, cell))
        for cell in blocks or cells
    }
    return moves[max(outlooks, key=outlooks.__getitem__)]


@lru_cache(maxsize=50_000)
def _outcome(board: str, depth: int) -> int:
    """For the side to move: 1 for a forced win, -1 for a forced loss, else 0."""
    mine, theirs = _marks(board)
    if _completing(board, mine):
        return 1
    if blocks := _completing(board, theirs):
        # A forced move costs no depth, so chains of threats are followed to their end.
        return -1 if len(blocks) > 1 else -_outcome(_with(board, blocks[0], mine), depth)
    if depth == 0 or " " not in board:
        return 0
    cells = sorted(_free(board), key=lambda cell: -_promise(board, cell))
    best = -1
    for cell in cells if len(board) == 9 else cells[:_WIDTH]:
        best = max(best, -_outcome(_with(board, cell, mine), depth - 1))
        if best == 1:
            break
    return best


def _promise(board: str, cell: int) -> int:
    """Squares count for more the fuller the lines through them that one side can still win."""
    runs = (board[line].replace(" ", "") for line in lines_through(len(board), cell))
    return sum(3 ** len(run) for run in runs if len(set(run)) < 2)


def _completing(board: str, mark: str) -> list[int]:
    return [cell for cell in _free(board) if has_line(_with(board, cell, mark), cell)]


def _marks(board: str) -> tuple[str, str]:
    seat = seat_to_move(board)
    return MARKS[seat], MARKS[1 - seat]


def _free(board: str) -> list[int]:
    return [cell for cell, mark in enumerate(board) if mark == " "]


def _with(board: str, cell: int, mark: str) -> str:
    return board[:cell] + mark + board[cell + 1 :]
