"""Whether a state holds anything that the players are not shown.

No test of behaviour can prove that a view hides nothing, so the burden is the other way round:
a field counts as secret unless every seat's view holds a copy of it.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from launcher.rules.json_text import to_json
from launcher.rules.python.parts import outline
from launcher.rules.python.rollout import BudgetSpent, Rollout
from launcher.rules.python.states import StateCodec
from launcher.rules.state_forms import form_of

_WHOLE = ""
_PLAYOUTS = 6
_STEPS_PER_PLAYOUT = 16
_DEEPEST_ENTRY = 2

# The keys that lead to a value in a view.
_Path = tuple[str, ...]


class _Field:
    """Where the views have held a copy of one field, in every position so far."""

    def __init__(self, name: str, value: object, places: set[_Path]) -> None:
        self._name = name
        self._first = value
        self.places = places
        self._followed: set[_Path] = set()

    def compare(self, value: object, shown: list[dict[_Path, Any]], is_over: bool) -> None:
        copies = {at for at in self.places if all(at in s and s[at] == value for s in shown)}
        if value != self._first:
            self._followed |= copies
        # Nobody has a move to choose at the end, so a view may do as it likes there.
        if not is_over:
            self.places = copies

    @property
    def is_shown(self) -> bool:
        # Under another name an equal value may be chance, unless the two changed together.
        return any(at[-1] == self._name or at in self._followed for at in self.places)


def unshown_fields(game: Rollout, states: StateCodec, text: str) -> list[str]:
    """The fields that some seat is not shown, now or a few moves on; "state" if it has none."""
    fields: dict[str, _Field] = {}
    for state, is_over in _positions(game, states, text):
        _, copy = states.store(state, form_of(text))
        whole = outline(copy)
        shown = [_shown_to(game, copy, seat, is_over) for seat in game.seats]
        for name, value in ((whole if isinstance(whole, dict) else {}) | {_WHOLE: whole}).items():
            if name not in fields and not is_over:
                fields[name] = _Field(name, value, set(shown[0]))
            if name in fields:
                fields[name].compare(value, shown, is_over)
    if fields.pop(_WHOLE).is_shown:
        return []
    return [name for name, field in fields.items() if not field.is_shown] if fields else ["state"]


def _positions(game: Rollout, states: StateCodec, text: str) -> Iterator[tuple[object, bool]]:
    yield states.load(text), False
    for _ in range(_PLAYOUTS):
        state, winners = states.load(text), None
        for _ in range(_STEPS_PER_PLAYOUT):
            try:
                seat, moves = game.next_to_act(state)
                state, winners = game.advance(state, seat, game.rng.choice(moves))
            except BudgetSpent:
                return
            except Exception:
                break
            yield state, winners is not None
            if winners is not None:
                break


def _shown_to(game: Rollout, state: object, seat: int, is_over: bool) -> dict[_Path, Any]:
    view = game.functions["view"](state, seat)
    shown = dict(_entries(("view", _WHOLE), json.loads(to_json(view))))
    if isinstance(view, str):
        with suppress(ValueError):
            shown |= _entries(("text", _WHOLE), json.loads(view))
    # The server tells everyone these.
    shown["table", "seats"] = game.seats
    if "turn" in game.functions and not is_over:
        shown["table", "turn"] = json.loads(to_json(game.functions["turn"](state)))
    return shown


def _entries(place: _Path, value: object, depth: int = 0) -> Iterator[tuple[_Path, Any]]:
    yield place, value
    if isinstance(value, dict) and depth < _DEEPEST_ENTRY:
        for key, inner in value.items():
            yield from _entries((*place, key), inner, depth + 1)
