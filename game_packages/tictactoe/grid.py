"""The board's geometry, shared by the rules and the bot."""

from functools import cache
from math import isqrt

MARKS = "XO"


@cache
def lines(cells: int) -> list[range]:
    """Every run of cells that wins."""
    size = isqrt(cells)
    length = 3 if size == 3 else 4
    found = []
    for start in range(cells):
        row, column = divmod(start, size)
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
            if row + down * (length - 1) < size and 0 <= column + across * (length - 1) < size:
                step = down * size + across
                found.append(range(start, start + step * length, step))
    return found


@cache
def lines_through(cells: int, cell: int) -> list[slice]:
    return [slice(line.start, line.stop, line.step) for line in lines(cells) if cell in line]


def has_line(board: str, cell: int) -> bool:
    """Whether the mark in this cell is part of a winning run."""
    return any(not board[line].strip(board[cell]) for line in lines_through(len(board), cell))


def square_name(cells: int, cell: int) -> str:
    row, column = divmod(cell, isqrt(cells))
    if cells > 9:
        return f"row {row + 1}, column {column + 1}"
    place = f"{('top', 'middle', 'bottom')[row]} {('left', 'middle', 'right')[column]}"
    return "the centre" if cell == 4 else f"the {place}"


def seat_to_move(board: str) -> int:
    return board.count("X") - board.count("O")


def view_text(board: str) -> str:
    """The board with a number in each free square. Brackets tell the mark O from square 0."""
    size = isqrt(len(board))
    squares = [f"{cell:^5}" if mark == " " else f" [{mark}] " for cell, mark in enumerate(board)]
    rows = ["|".join(squares[at : at + size]).rstrip() for at in range(0, len(board), size)]
    grid = ("\n" + "+".join(["-----"] * size) + "\n").join(rows)
    is_won = any(mark != " " and has_line(board, cell) for cell, mark in enumerate(board))
    if is_won or " " not in board:
        return grid
    return f"{grid}\n\n{len(lines(len(board))[0])} in a row win. A move is a square's number."
