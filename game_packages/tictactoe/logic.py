"""Tic-tac-toe. The state is the board, row by row: "X", "O" or a space for each cell."""

import re
from random import Random

from bot import bot_move as bot_move
from grid import MARKS, has_line, seat_to_move, square_name
from grid import view_text as view_text

from launcher.rules import GameOver, IllegalMove, InvalidSettings


def validate_settings(settings: dict[str, int], seats: list[int]) -> None:
    if len(seats) != 2:
        raise InvalidSettings("Tic-tac-toe needs two players.")
    if settings.get("board_size", 3) not in (3, 5):
        raise InvalidSettings("The board size must be 3 or 5.")


def init_state(settings: dict[str, int], seats: list[int], rng: Random) -> str:
    return " " * int(settings.get("board_size", 3)) ** 2


def apply_move(board: str, seat: int, move: str, rng: Random) -> str | GameOver[str]:
    if seat != turn(board):
        raise IllegalMove("It is not your turn.")
    # The letter is ignored: the original Cavoke's client sends X for both seats.
    written = re.fullmatch(r"[A-Za-z]?\s*([0-9]{1,2})", move.strip())
    if not written or (cell := int(written[1])) >= len(board):
        raise IllegalMove(f"Choose a square from 0 to {len(board) - 1}, as in X4.")
    if board[cell] != " ":
        raise IllegalMove("That square is taken.")
    board = board[:cell] + MARKS[seat] + board[cell + 1 :]
    if has_line(board, cell):
        reason = "Three in a row" if len(board) == 9 else "Four in a row"
        return GameOver(board, winners=[seat], reason=reason)
    return board if " " in board else GameOver(board, reason="The board is full")


def describe_move(before: str, seat: int, move: str, after: str) -> str:
    [cell] = [cell for cell, mark in enumerate(after) if mark != before[cell]]
    return f"took {square_name(len(after), cell)}"


def view(board: str, seat: int) -> str:
    return board


def public_view(board: str) -> str:
    return board


def turn(board: str) -> int:
    return seat_to_move(board)


def legal_moves(board: str, seat: int) -> list[str]:
    if seat != turn(board):
        return []
    return [f"{MARKS[seat]}{cell}" for cell, mark in enumerate(board) if mark == " "]
