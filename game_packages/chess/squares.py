"""Geometry. Squares count from 0 at a8 to 63 at h1, and White's letters are capitals."""

# From, to, and the small letter of what a pawn becomes, or "".
Move = tuple[int, int, str]
Ray = tuple[int, ...]

EMPTY = "."
FILES = "abcdefgh"
NAMES = [file + rank for rank in "87654321" for file in FILES]
SQUARES = {name: square for square, name in enumerate(NAMES)}


def _rays(steps: list[tuple[int, int]], reach: int) -> list[tuple[Ray, ...]]:
    """For each square, the squares that lie in each direction, nearest first."""

    def ray(square: int, across: int, down: int) -> Ray:
        places = ((square % 8 + n * across, square // 8 + n * down) for n in range(1, reach + 1))
        return tuple(8 * row + file for file, row in places if 0 <= file < 8 and 0 <= row < 8)

    return [tuple(filter(None, (ray(square, *step) for step in steps))) for square in range(64)]


def _neighbours(steps: list[tuple[int, int]]) -> list[Ray]:
    return [sum(rays, ()) for rays in _rays(steps, 1)]


_STRAIGHT = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_DIAGONAL = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
_JUMPS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]

RAYS = {
    "N": _rays(_JUMPS, 1),
    "B": _rays(_DIAGONAL, 7),
    "R": _rays(_STRAIGHT, 7),
    "Q": _rays(_STRAIGHT + _DIAGONAL, 7),
    "K": _rays(_STRAIGHT + _DIAGONAL, 1),
}
RAYS |= {piece.lower(): rays for piece, rays in RAYS.items()}
KNIGHT_REACH = _neighbours(_JUMPS)
KING_REACH = _neighbours(_STRAIGHT + _DIAGONAL)
PAWN_REACH = {"P": _neighbours(_DIAGONAL[:2]), "p": _neighbours(_DIAGONAL[2:])}


def is_dark(square: int) -> bool:
    return (square // 8 + square) % 2 == 1


def is_attacked(board: str, square: int, by_white: bool) -> bool:
    pawn, knight, bishop, rook, queen, king = "PNBRQK" if by_white else "pnbrqk"
    # A pawn attacks from where the other side's pawn on this square would capture.
    for origin in PAWN_REACH["p" if by_white else "P"][square]:
        if board[origin] == pawn:
            return True
    for slider in (bishop, rook):
        for ray in RAYS[slider][square]:
            for origin in ray:
                if (piece := board[origin]) != EMPTY:
                    if piece == slider or piece == queen:  # noqa: SIM109
                        return True
                    break
    for origin in KNIGHT_REACH[square]:
        if board[origin] == knight:
            return True
    return board.find(king) in KING_REACH[square]
