"""The bot of a game that has none of its own: Monte Carlo tree search over what one seat knows."""

import io
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, field

from launcher.rules.python.hidden_fields import unshown_fields
from launcher.rules.python.rollout import BudgetSpent, Rollout
from launcher.rules.python.states import StateCodec

_EXPLORATION = 0.7
_LONGEST_PLAYOUT = 400
# A far result counts for a little less, so the bot wins soon and loses late.
_FADE_PER_STEP = 0.998
# Small games are settled long before the time is up.
_MOST_PLAYOUTS_PER_MOVE = 1500


@dataclass(slots=True)
class _Node:
    # Who made the move that leads here; None for a tick.
    seat: int | None
    visits: int = 0
    # How often the move was on offer, which in a game of hidden hands is not always.
    offers: int = 1
    # From -1 for each loss to 1 for each win.
    score: float = 0
    children: dict[tuple[int | None, str], "_Node"] = field(default_factory=dict)


def best_move(game: Rollout, deal: Callable[[], object], seat: int, moves: list[str]) -> str:
    """`deal` gives a state of its own each time, which `seat` cannot tell from the true one."""
    root = _Node(None)
    with suppress(BudgetSpent):
        for _ in range(_MOST_PLAYOUTS_PER_MOVE * len(moves)):
            game.spend()
            _grow(root, game, deal, seat, moves)
    tried = [(node.visits, node.score, move) for (_, move), node in root.children.items()]
    return max(tried)[2] if tried else game.rng.choice(moves)


def _grow(
    root: _Node, game: Rollout, deal: Callable[[], object], seat: int | None, moves: list[str]
) -> None:
    path, winners, steps = [root], None, 0
    try:
        state = deal()
        while moves and steps < _LONGEST_PLAYOUT:
            if path[-1].visits or not steps:
                move = _choose(path[-1], game, seat, moves)
                path.append(path[-1].children[seat, move])
            else:
                move = game.rng.choice(moves)
            state, winners = game.advance(state, seat, move)
            steps += 1
            if winners is not None:
                break
            seat, moves = game.next_to_act(state)
    except BudgetSpent:
        raise
    except Exception:
        # A fault in a line that may never be played must not stop the real game. Shun the line.
        winners = [-1]
    worth = _FADE_PER_STEP**steps if winners else 0
    for node in path:
        node.visits += 1
        node.score += worth if node.seat in (winners or ()) else -worth


def _choose(node: _Node, game: Rollout, seat: int | None, moves: list[str]) -> str:
    best, best_promise, untried = moves[0], -math.inf, []
    for move in moves:
        if (child := node.children.get((seat, move))) is None:
            untried.append(move)
            continue
        child.offers += 1
        doubt = math.sqrt(math.log(child.offers) / child.visits)
        if (promise := child.score / child.visits / 2 + _EXPLORATION * doubt) > best_promise:
            best, best_promise = move, promise
    if untried:
        best = game.rng.choice(untried)
        node.children[seat, best] = _Node(seat)
    return best


def free_move(game: Rollout, states: StateCodec, text: str, seat: int, moves: list[str]) -> str:
    redeal = game.functions.get("redeal")

    def deal() -> object:
        state = states.load(text)
        return redeal(state, seat, game.rng) if redeal else state

    # Thousands of imagined moves would drown what the real ones print.
    with silence():
        if redeal or _hides_nothing(game, states, text):
            return best_move(game, deal, seat, moves)
    return game.rng.choice(moves)


def _hides_nothing(game: Rollout, states: StateCodec, text: str) -> bool:
    try:
        return not unshown_fields(game, states, text)
    except Exception:
        # The rules failed in a position that may never come up.
        return False


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


@contextmanager
def silence() -> Iterator[None]:
    with redirect_stdout(_Nowhere()), redirect_stderr(_Nowhere()):
        yield
