"""How the pieces move. The rules and the bot's search share this."""

from typing import NamedTuple

from squares import EMPTY, PAWN_REACH, RAYS, Move, is_attacked, is_dark

# By right: the king's square, where it goes, and the rook's square.
CASTLINGS = {"K": (60, 62, 63), "Q": (60, 58, 56), "k": (4, 6, 7), "q": (4, 2, 0)}
_RIGHTS_AT = {60: "KQ", 63: "K", 56: "Q", 4: "kq", 7: "k", 0: "q"}


class Position(NamedTuple):
    """Two are equal exactly when they count as a repetition."""

    board: str
    white: bool
    castling: str
    # The square on which a pawn may legally take en passant, or -1.
    passant: int = -1

    def king(self) -> int:
        return self.board.find("K" if self.white else "k")

    def in_check(self) -> bool:
        return is_attacked(self.board, self.king(), not self.white)

    def is_legal(self) -> bool:
        """Whether the side that has just moved left its king safe."""
        return not is_attacked(self.board, self.board.find("k" if self.white else "K"), self.white)

    def legal_moves(self) -> list[Move]:
        loud, quiet = self.candidates()
        return [move for move in loud + quiet if self.after(move).is_legal()]

    def candidates(self) -> tuple[list[Move], list[Move]]:
        """Captures and promotions, then the other moves. Some may leave the king in check."""
        board, white, castling, passant = self
        own, pawn, forwards, home = ("PNBRQK", "P", -8, 6) if white else ("pnbrqk", "p", 8, 1)
        loud: list[Move] = []
        quiet: list[Move] = []
        for origin, piece in enumerate(board):
            if piece == EMPTY or piece not in own:
                continue
            if piece != pawn:
                for ray in RAYS[piece][origin]:
                    for to in ray:
                        if board[to] != EMPTY:
                            if board[to] not in own:
                                loud.append((origin, to, ""))
                            break
                        quiet.append((origin, to, ""))
                continue
            ahead = origin + forwards
            becomes = ("",) if 8 <= ahead < 56 else "qrbn"
            for to in PAWN_REACH[pawn][origin]:
                if to == passant or (board[to] != EMPTY and board[to] not in own):
                    loud += [(origin, to, kind) for kind in becomes]
            if board[ahead] != EMPTY:
                continue
            if becomes[0]:
                loud += [(origin, ahead, kind) for kind in becomes]
                continue
            quiet.append((origin, ahead, ""))
            if origin // 8 == home and board[ahead + forwards] == EMPTY:
                quiet.append((origin, ahead + forwards, ""))
        for right in castling:
            if right in own and self._may_castle(right):
                quiet.append((*CASTLINGS[right][:2], ""))
        return loud, quiet

    def after(self, move: Move) -> "Position":
        board, white, castling, passant = self
        origin, to, becomes = move
        piece = board[origin]
        if becomes:
            piece = becomes.upper() if white else becomes
        board = _moved(board, origin, to, piece)
        if castling and (origin in _RIGHTS_AT or to in _RIGHTS_AT):
            lost = _RIGHTS_AT.get(origin, "") + _RIGHTS_AT.get(to, "")
            castling = "".join([right for right in castling if right not in lost])
        if piece in "Pp":
            if to == passant:
                taken = to + (8 if white else -8)
                board = board[:taken] + EMPTY + board[taken + 1 :]
            elif abs(to - origin) == 16:
                return Position(board, not white, castling).with_passant((origin + to) // 2)
        elif piece in "Kk" and abs(to - origin) == 2:
            corner = origin + 3 if to > origin else origin - 4
            board = _moved(board, corner, (origin + to) // 2, board[corner])
        return Position(board, not white, castling)

    def with_passant(self, square: int) -> "Position":
        """The position in which a pawn has just passed over `square`."""
        pawn = "P" if self.white else "p"
        for origin in PAWN_REACH[pawn.swapcase()][square]:
            if self.board[origin] == pawn:
                offered = self._replace(passant=square)
                if offered.after((origin, square, "")).is_legal():
                    return offered
        return self

    def taken_by(self, move: Move) -> str:
        """The piece that the move captures, or ""."""
        origin, to, _ = move
        if to == self.passant and self.board[origin] in "Pp":
            return self.board[origin].swapcase()
        return self.board[to].strip(EMPTY)

    def is_castling(self, move: Move) -> bool:
        return move[0] == self.king() and abs(move[1] - move[0]) == 2

    def can_mate(self, white: bool) -> bool:
        """Whether that side's pieces could ever mate, even with the other side's help."""
        board = self.board if white else self.board.swapcase()
        own = "".join(piece for piece in board if piece in "PNBRQ")
        if own == "N":
            # Something must block the king's last square, and a queen there would take the knight.
            return any(piece in "pnbr" for piece in board)
        if set(own) == {"B"}:
            shades = {is_dark(square) for square, piece in enumerate(board) if piece in "Bb"}
            return len(shades) > 1 or "p" in board or "n" in board
        return bool(own)

    def _may_castle(self, right: str) -> bool:
        king, to, rook = CASTLINGS[right]
        between = self.board[min(king, rook) + 1 : max(king, rook)]
        return not between.strip(EMPTY) and not any(
            is_attacked(self.board, square, not self.white) for square in (king, (king + to) // 2)
        )


def _moved(board: str, origin: int, to: int, piece: str) -> str:
    if origin < to:
        return f"{board[:origin]}{EMPTY}{board[origin + 1 : to]}{piece}{board[to + 1 :]}"
    return f"{board[:to]}{piece}{board[to + 1 : origin]}{EMPTY}{board[origin + 1 :]}"
