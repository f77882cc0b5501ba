"""What a position is worth, in hundredths of a pawn.

Each term has a value for the middlegame and one for the endgame, which are blended by the pieces
that are left. Both are packed into one integer with the count of pieces, so that a single sum adds
up all three.
"""

from functools import lru_cache
from operator import getitem

from position import Position
from squares import EMPTY

WORTH = {"P": 100, "N": 320, "B": 330, "R": 500, "Q": 950, "K": 0, EMPTY: 0}
WORTH |= {piece.lower(): worth for piece, worth in WORTH.items()}

_PHASES = {"N": 1, "B": 1, "R": 2, "Q": 4}
_FULL_PHASE = 24
_PAWNS_AND_KINGS = str.maketrans("NBRQnbrq", EMPTY * 8)
# By the ranks that a pawn has come from its own side's edge.
_PASSED = (0, 8, 14, 28, 52, 88, 135)


def _packed(middle: int, end: int) -> int:
    return (middle << 24) + (end << 8)


def _placement(kind: str, file: int, rank: int) -> tuple[int, int]:
    """For a white piece, with files and ranks from 0."""
    inward, upward = min(file, 7 - file), min(rank, 7 - rank)
    central = (0, 5, 8, 9)[inward] + (0, 5, 8, 9)[upward]
    if kind == "P":
        centre = (0, -4, 1, 8, 9, 9, 9, 0)[rank] * (-1, 0, 1, 3)[inward]
        return centre + 2 * rank - 15, 5 * rank
    if kind == "N":
        return 4 * central - 45 + (0, 0, 0, 2, 8, 10, 0, 0)[rank], 3 * central - 50
    if kind == "B":
        return central - 8 + 6 * (inward == upward) - 14 * (rank == 0), central - 18
    if kind == "R":
        return 4 * inward + 18 * (rank == 6) - 25, 20 + 12 * (rank == 6)
    if kind == "Q":
        return central // 2 - 4 * (rank > 2), 2 * central - 10
    return (22, 38, 18, -12, -4, -4, 40, 24)[file] - 28 * min(rank, 4), 4 * central - 40


def _square_table(square: int) -> dict[str, int]:
    table = {EMPTY: 0}
    for kind in "PNBRQK":
        for piece, sign, rank in ((kind, 1, 7 - square // 8), (kind.lower(), -1, square // 8)):
            middle, end = _placement(kind, square % 8, rank)
            worth = _packed(WORTH[kind] + middle, WORTH[kind] + end)
            table[piece] = sign * worth + _PHASES.get(kind, 0)
    return table


_TABLES = [_square_table(square) for square in range(64)]
_BISHOP_PAIR = _packed(28, 45)
_OPEN_FILE, _HALF_OPEN_FILE = _packed(26, 8), _packed(12, 8)


def evaluate(position: Position) -> int:
    """For the side to move."""
    board = position.board
    total: int = sum(map(getitem, _TABLES, board)) + _structure(board.translate(_PAWNS_AND_KINGS))
    total += _BISHOP_PAIR * ((board.count("B") > 1) - (board.count("b") > 1))
    for rook, pawn, other, sign in (("R", "P", "p", 1), ("r", "p", "P", -1)):
        square = board.find(rook)
        while square >= 0:
            if pawn not in (file := board[square % 8 :: 8]):
                total += sign * (_HALF_OPEN_FILE if other in file else _OPEN_FILE)
            square = board.find(rook, square + 1)
    phase = min(total & 255, _FULL_PHASE)
    middle, end = divmod((total >> 8) + 32768, 65536)
    score = (middle * phase + (end - 32768) * (_FULL_PHASE - phase)) // _FULL_PHASE
    if phase <= 10:
        score = _in_endgame(board, score)
    return (score if position.white else -score) + 10


def _in_endgame(board: str, score: int) -> int:
    king, pawn, other_king, sign = ("K", "P", "k", 1) if score > 0 else ("k", "p", "K", -1)
    if abs(score) < 400:
        # Without pawns, even a knight or a bishop more does not win.
        return score if pawn in board else score // 8
    # Mate needs the other king at the edge, and our own beside it.
    hunted = board.find(other_king)
    outward = abs(2 * (hunted % 8) - 7) + abs(2 * (hunted // 8) - 7)
    return score + sign * (4 * outward + 10 * (7 - _distance(board.find(king), hunted)))


def _distance(one: int, other: int) -> int:
    return max(abs(one % 8 - other % 8), abs(one // 8 - other // 8))


@lru_cache(maxsize=20_000)
def _structure(board: str) -> int:
    mirrored = "".join([board[start : start + 8] for start in range(56, -1, -8)]).swapcase()
    return _white_structure(board) - _white_structure(mirrored)


def _white_structure(board: str) -> int:
    """Doubled, isolated and passed pawns, and the king's shelter."""
    # Each runs from the eighth rank to the first, with an empty one beyond either edge.
    files = ["", *[board[file::8] for file in range(8)], ""]
    king, other_king = board.find("K"), board.find("k")
    middle = end = 0
    for file in range(8):
        left, own, right = files[file : file + 3]
        if (row := own.find("P")) < 0:
            continue
        if own.count("P") > 1:
            middle, end = middle - 12, end - 20
        if "P" not in left and "P" not in right:
            middle, end = middle - 12, end - 10
        if "p" not in left[:row] + own[:row] + right[:row]:
            bonus, ahead = _PASSED[7 - row], 8 * row + file - 8
            lead = 2 * _distance(other_king, ahead) - _distance(king, ahead) - 3
            middle, end = middle + bonus // 2, end + bonus + bonus * lead // 14
    nearest = min(max(king % 8, 1), 6)
    for shelter in files[nearest : nearest + 3]:
        middle -= (
            0 if shelter[6] == "P" else 9 if shelter[5] == "P" else 18 if "P" in shelter else 28
        )
    return _packed(middle, end)
