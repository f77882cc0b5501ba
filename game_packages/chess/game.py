"""A game's record, and how it ends."""

from dataclasses import dataclass, field

from fen import read_fen, write_position
from notation import san, uci
from position import Position
from squares import Move

CHECKMATE = "Checkmate"


@dataclass
class Game:
    position: Position
    # Half-moves since the last capture or pawn's move, and the number of the move to come.
    halfmoves: int
    number: int
    start: str = ""
    # The positions before this one that could still recur.
    earlier: list[Position] = field(default_factory=list)
    sans: list[str] = field(default_factory=list)
    last: str = ""
    captured: str = ""
    # Why the game is over, or "".
    ending: str = ""

    @classmethod
    def from_fen(cls, text: str) -> "Game":
        game = cls(*read_fen(text))
        game.start, game.ending = game.fen, game._find_ending()
        return game

    @property
    def fen(self) -> str:
        return f"{write_position(self.position)} {self.halfmoves} {self.number}"

    @property
    def seat(self) -> int:
        """The one to move."""
        return 0 if self.position.white else 1

    def play(self, move: Move) -> None:
        before = self.position
        self.sans.append(san(before, move))
        self.last = uci(move)
        self.captured += before.taken_by(move)
        self.number += self.seat
        if before.taken_by(move) or before.board[move[0]] in "Pp":
            self.halfmoves, self.earlier = 0, []
        else:
            self.halfmoves += 1
            self.earlier.append(before)
        self.position = before.after(move)
        self.ending = self._find_ending()

    def numbered(self, most: int | None = None) -> list[str]:
        """The moves, or the last `most` of them, as in "1. e4", "e5"."""
        sans = self.sans[-most:] if most else self.sans
        first = 2 * self.number + self.seat - len(sans)
        words: list[str] = []
        for ply, text in enumerate(sans, first):
            dots = "..." if ply % 2 else "."
            words.append(text if ply % 2 and words else f"{ply // 2}{dots} {text}")
        return words

    def _find_ending(self) -> str:
        position = self.position
        if not position.legal_moves():
            return CHECKMATE if position.in_check() else "Stalemate"
        if not (position.can_mate(True) or position.can_mate(False)):
            return "Insufficient material"
        if self.halfmoves >= 100:
            return "Fifty moves"
        return "Threefold repetition" if self.earlier.count(position) >= 2 else ""
