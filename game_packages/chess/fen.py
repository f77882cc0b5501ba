"""Positions in Forsyth-Edwards Notation."""

import re

from position import CASTLINGS, Position
from squares import EMPTY, NAMES, SQUARES

from launcher.rules import InvalidSettings

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_FORM = re.compile(
    r"([1-8PNBRQKpnbrqk/]+) ([wb]) (-|[KQkq]{1,4}) (-|[a-h][36])(?: ([0-9]{1,3}) ([0-9]{1,4}))?"
)


def write_position(position: Position) -> str:
    """The first four fields, which leave out the counts of moves."""
    rows = "/".join(position.board[start : start + 8] for start in range(0, 64, 8))
    for run in range(8, 0, -1):
        rows = rows.replace(EMPTY * run, str(run))
    passant = NAMES[position.passant] if position.passant >= 0 else "-"
    return f"{rows} {'w' if position.white else 'b'} {position.castling or '-'} {passant}"


def read_fen(text: str) -> tuple[Position, int, int]:
    """The position, the half-moves since a capture or a pawn's move, and the move's number."""
    fields = _FORM.fullmatch(" ".join(text.split()))
    if not fields:
        raise InvalidSettings(f"The starting position must be in FEN, such as {START}")
    rows = re.sub(r"\d", lambda run: EMPTY * int(run[0]), fields[1]).split("/")
    if [len(row) for row in rows] != [8] * 8:
        raise InvalidSettings("The starting position needs eight ranks of eight squares.")
    castling = "".join(right for right in CASTLINGS if right in fields[3])
    position = Position("".join(rows), fields[2] == "w", castling)
    _check_pieces(position)
    if fields[4] != "-":
        position = _with_passant(position, SQUARES[fields[4]])
    return position, int(fields[5] or 0), max(1, int(fields[6] or 1))


def _check_pieces(position: Position) -> None:
    board = position.board
    if board.count("K") != 1 or board.count("k") != 1:
        raise InvalidSettings("The starting position needs one king of each colour.")
    if "p" in (board[:8] + board[56:]).lower():
        raise InvalidSettings("A pawn cannot start on the first or the last rank.")
    if not position.is_legal():
        raise InvalidSettings("The side that is not to move cannot start in check.")
    for right in position.castling:
        king, _, rook = CASTLINGS[right]
        if board[king] + board[rook] != ("KR" if right.isupper() else "kr"):
            raise InvalidSettings(
                "A right to castle needs that king and rook on their own squares."
            )


def _with_passant(position: Position, square: int) -> Position:
    row, file = (2, "..p") if position.white else (5, "P..")
    if square // 8 != row or position.board[square - 8 : square + 9 : 8] != file:
        raise InvalidSettings("No pawn can just have passed the en passant square.")
    return position.with_passant(square)
