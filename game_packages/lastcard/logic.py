"""Last Card: shed your hand by matching colour or rank. how-to-play.md has the rules."""

from dataclasses import fields
from random import Random

import flow
from bot import bot_move as bot_move
from moves import legal_moves as legal_moves
from moves import make_move
from moves import turn as turn
from narration import describe_move as describe_move
from state import Options, State
from terminal import view_text as view_text
from views import public_view as public_view
from views import redeal as redeal
from views import roles as roles
from views import view as view

from launcher.rules import GameOver, InvalidSettings


def validate_settings(settings: dict[str, object], seats: list[int]) -> None:
    if not 2 <= len(seats) <= 10:
        raise InvalidSettings("Last Card needs 2 to 10 players.")
    _read_options(settings)


def init_state(settings: dict[str, object], seats: list[int], rng: Random) -> State:
    seats = sorted(seats)
    state = State(_read_options(settings), seats, dict.fromkeys(seats, 0), rng.choice(seats))
    flow.deal(state, rng)
    return state


def apply_move(state: State, seat: int, move: str, rng: Random) -> State | GameOver[State]:
    make_move(state, seat, move, rng)
    if not flow.is_over(state):
        return state
    reason = f"First to {flow.MATCH_POINTS} points" if state.options.match else "Out of cards"
    # The winner is named, since the others may hold nothing but zeros.
    return GameOver(state, [state.current], scores=state.scores, reason=reason)


def scores(state: State) -> dict[int, int] | None:
    return state.scores if state.options.match else None


def turn_number(state: State) -> int:
    """After a Skip between two players, the same one has a new turn and a full clock."""
    return state.turns


def _read_options(settings: dict[str, object]) -> Options:
    chosen = {}
    for option in fields(Options):
        value = settings.get(option.name, option.default)
        if not isinstance(value, bool):
            raise InvalidSettings(f"The setting {option.name} must be true or false.")
        chosen[option.name] = value
    return Options(**chosen)
