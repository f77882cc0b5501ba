"""Alpha-beta search that goes ever deeper until it is stopped."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from evaluation import WORTH, evaluate
from position import Position
from squares import EMPTY, Move, is_attacked

_MATE = 100_000
# A score beyond this is a mate, in `_MATE - score` half-moves.
_WON = _MATE - 1000
_MOST_PLIES = 60


class _Stopped(Exception):
    pass


class Search:
    def __init__(self, earlier: Iterable[Position], must_stop: Callable[[int], bool]) -> None:
        """`must_stop` is asked with the number of positions seen so far."""
        self._must_stop = must_stop
        self._nodes = 0
        # To come back to one of these counts as a draw.
        self._path = set(earlier)
        # The depth searched, the least and the most that it is worth, and the best move.
        self._known: dict[Position, tuple[int, int, int, Move | None]] = {}
        # Quiet moves that have refuted others: the latest at each ply, and how often anywhere.
        self._killers: dict[int, Move] = {}
        self._history: defaultdict[Move, int] = defaultdict(int)

    def best_move(
        self, position: Position, halfmoves: int, biases: dict[Move, int], most_depth: int
    ) -> Move:
        """`biases` has each legal move, with what to add to its score."""
        moves = sorted(biases, key=lambda move: evaluate(position.after(move)))
        self._path.add(position)
        with suppress(_Stopped):
            for depth in range(1, most_depth + 1):
                best = -2 * _MATE
                for move in list(moves):
                    # No bias may make a mate look nearer or further than it is.
                    bias = biases[move] if abs(best) < _WON else 0
                    after = position.after(move)
                    clock = 0 if _is_irreversible(position, move) else halfmoves + 1
                    cut = int(move != moves[0])
                    score = self._try(after, depth - 1, best - bias, 2 * _MATE, 1, clock, cut)
                    if score > best - bias:
                        best = score + (biases[move] if abs(score) < _WON else 0)
                        # At once, so that an unfinished round counts too.
                        moves.insert(0, moves.pop(moves.index(move)))
                if _MATE - abs(best) <= depth:
                    break
        return moves[0]

    def _try(
        self, after: Position, depth: int, alpha: int, beta: int, ply: int, clock: int, cut: int
    ) -> int:
        """A move's score. With `cut`, first a quick test of whether it can beat `alpha` at all.

        That test is `cut - 1` half-moves shallower.
        """
        if cut:
            score = -self._score(after, depth - cut + 1, -alpha - 1, -alpha, ply, clock)
            if score <= alpha or (cut == 1 and score >= beta):
                return score
        return -self._score(after, depth, -beta, -alpha, ply, clock)

    def _score(
        self, position: Position, depth: int, alpha: int, beta: int, ply: int, clock: int
    ) -> int:
        """For the side to move. `clock` counts half-moves for the fifty-move rule."""
        if position in self._path:
            return 0
        checked = position.in_check()
        if clock >= 100:
            return ply - _MATE if checked and not position.legal_moves() else 0
        if checked:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= _MOST_PLIES:
            # Even the shallowest search must see a stalemate that it is about to give.
            if ply == 1 and not position.legal_moves():
                return 0
            return self._settled(position, alpha, beta)
        self._count()
        searched, least, most, first = self._known.get(position, (0, 0, 0, None))
        if searched >= depth and (least >= beta or most <= alpha or least == most):
            return least if least >= beta else most

        is_hopeless = False
        if not checked and beta - alpha == 1 and abs(beta) < _WON and _has_pieces(position):
            standing = evaluate(position)
            if depth <= 3 and standing - 110 * depth >= beta:
                return standing
            if depth >= 2 and standing >= beta:
                # If even passing is good enough, some move will be.
                passed = Position(position.board, not position.white, position.castling)
                if -self._score(passed, depth - 3 - depth // 6, -beta, -alpha, ply + 1, 0) >= beta:
                    return beta
            is_hopeless = depth <= 2 and standing + 130 * depth <= alpha

        best, best_move, floor, tried = -_MATE, first, alpha, 0
        self._path.add(position)
        for move, is_quiet in self._in_order(position, first, ply):
            after = position.after(move)
            is_dull = is_quiet and tried > 0 and not checked and not after.in_check()
            if is_dull and is_hopeless:
                best = max(best, alpha)
                continue
            if not after.is_legal():
                continue
            cut = min(tried, 1)
            if is_dull and depth >= 2 and tried >= 4:
                cut += 1 + (tried >= 12 and depth >= 4)
            later = 0 if _is_irreversible(position, move) else clock + 1
            score = self._try(after, depth - 1, alpha, beta, ply + 1, later, cut)
            tried += 1
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, move
            if score >= beta:
                if is_quiet:
                    self._killers[ply] = move
                    self._history[move] += depth * depth
                break
        self._path.remove(position)
        if not tried:
            return ply - _MATE if checked else 0
        # A mate's score depends on the ply, so only its move is kept.
        bounds = best if best > floor else -2 * _MATE, best if best < beta else 2 * _MATE
        self._known[position] = depth if abs(best) < _WON else 0, *bounds, best_move
        return best

    def _settled(self, position: Position, alpha: int, beta: int) -> int:
        """The score once the captures that are worth making have been made."""
        self._count()
        best = standing = evaluate(position)
        if best >= beta:
            return best
        board = position.board
        for move in _by_gain(board, position.candidates()[0]):
            origin, to, becomes = move
            gain = (WORTH[board[to]] or WORTH["P"]) + (WORTH[becomes] if becomes else 0)
            if standing + gain + 150 <= alpha:
                best = max(best, standing + gain + 150)
                continue
            after = position.after(move)
            loses = WORTH[board[origin]] > gain + 50 and is_attacked(after.board, to, after.white)
            if loses or becomes not in "q" or not after.is_legal():
                continue
            best = max(best, -self._settled(after, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best

    def _in_order(
        self, position: Position, first: Move | None, ply: int
    ) -> Iterator[tuple[Move, bool]]:
        """The likeliest moves first, each with whether it is quiet."""
        if first:
            yield first, not (first[2] or position.taken_by(first))
        loud, quiet = position.candidates()
        for move in _by_gain(position.board, loud):
            if move != first:
                yield move, False
        quiet.sort(key=self._history.__getitem__, reverse=True)
        if (killer := self._killers.get(ply)) in quiet:
            quiet.insert(0, quiet.pop(quiet.index(killer)))
        for move in quiet:
            if move != first:
                yield move, True

    def _count(self) -> None:
        self._nodes += 1
        if self._nodes % 64 == 0 and self._must_stop(self._nodes):
            raise _Stopped


def _by_gain(board: str, moves: list[Move]) -> list[Move]:
    """The dearest victim first, and then the cheapest attacker."""
    return sorted(moves, key=lambda move: WORTH[board[move[0]]] - 16 * WORTH[board[move[1]]])


def _is_irreversible(position: Position, move: Move) -> bool:
    return position.board[move[1]] != EMPTY or position.board[move[0]] in "Pp"


def _has_pieces(position: Position) -> bool:
    """With only pawns, having to move is often a harm, so guesses that assume otherwise fail."""
    return any(map(position.board.__contains__, "QRBN" if position.white else "qrbn"))
