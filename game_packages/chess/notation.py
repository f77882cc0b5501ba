"""Moves as text: UCI, such as g1f3, and standard algebraic notation (SAN), such as Nf3."""

import re

from position import Position
from squares import NAMES, Move

from launcher.rules import IllegalMove

_SQUARES = r"([a-h]?[1-8]?)[-x]?([a-h][1-8])=?([qrbn]?)"
_CASTLING = {"oo": 2, "ooo": -2}


def uci(move: Move) -> str:
    return NAMES[move[0]] + NAMES[move[1]] + move[2]


def san(position: Position, move: Move) -> str:
    origin, to, becomes = move
    piece, takes = position.board[origin].upper(), "x" if position.taken_by(move) else ""
    if position.is_castling(move):
        text = "O-O" if to > origin else "O-O-O"
    elif piece == "P":
        text = (
            (takes and NAMES[origin][0] + takes) + NAMES[to] + (becomes and f"={becomes.upper()}")
        )
    else:
        text = piece + _which(position, move) + takes + NAMES[to]
    after = position.after(move)
    return text + ("" if not after.in_check() else "+" if after.legal_moves() else "#")


def read_move(position: Position, typed: str) -> Move:
    """The legal move that is meant, in either notation and in any letter case."""
    text = "".join(typed.split()).rstrip("+#!?")
    loud, quiet = position.candidates()
    if step := _CASTLING.get(text.lower().replace("0", "o").replace("-", "")):
        castling = position.king(), position.king() + step, ""
        if castling not in position.legal_moves():
            raise IllegalMove("You cannot castle on that side now.")
        return castling
    readings = _readings(text)
    if not readings:
        raise IllegalMove("Write a move as e4, Nf3, O-O or e2e4.")
    refusal = "None of your pieces can make that move."
    for reading in readings:
        fitting = [move for move in loud + quiet if _fits(position, move, *reading)]
        legal = [move for move in fitting if position.after(move).is_legal()]
        if len(legal) == 1:
            return legal[0]
        if len({move[0] for move in legal}) > 1:
            raise IllegalMove("More than one piece can go there. Say which, as in Nbd2 or b1d2.")
        if legal:
            raise IllegalMove("Say what the pawn becomes, as in e8=Q or e7e8q.")
        if fitting:
            refusal = "That would leave your king in check."
    raise IllegalMove(refusal)


def _which(position: Position, move: Move) -> str:
    """As much of the piece's square as tells it from others of its kind that can go there."""
    board, name = position.board, NAMES[move[0]]
    rivals = [
        NAMES[other[0]]
        for moves in position.candidates()
        for other in moves
        if other[1] == move[1] and other != move and board[other[0]] == board[move[0]]
        if position.after(other).is_legal()
    ]
    return next(part for part in ("", *name, name) if not any(part in rival for rival in rivals))


def _readings(text: str) -> list[tuple[str, ...]]:
    """Each is a kind of piece or "", what is said of its square, where it goes and what it becomes.

    There can be two, since b is a file as well as a bishop.
    """
    readings = []
    names_bishop = text.startswith("B") and not text.isupper()
    if not names_bishop and (plain := re.fullmatch(_SQUARES, text.lower())):
        readings.append(("", *plain.groups()))
    if named := re.fullmatch("([pnbrqk])" + _SQUARES, text.lower()):
        readings.append(named.groups())
    return readings


def _fits(position: Position, move: Move, kind: str, origin: str, to: str, becomes: str) -> bool:
    start, piece = NAMES[move[0]], position.board[move[0]].lower()
    if NAMES[move[1]] != to or origin not in start or becomes not in ("", move[2]):
        return False
    if kind or origin == start:
        return kind in ("", piece)
    # A pawn's file is named exactly when it captures.
    return piece == "p" and origin == ("" if start[0] == to[0] else start[0])
