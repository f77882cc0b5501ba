"""Turning an author's state into text and back."""

import base64
import zlib
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any

from launcher.rules.logic import LogicFailed, state_lost
from launcher.rules.python.parts import outline_text, parts_of
from launcher.rules.python.pickles import Pickles
from launcher.rules.state_forms import OUTLINE_MARK, PICKLE_MARK, StateForm, form_of

if TYPE_CHECKING:
    from launcher.rules.python.json_states import JsonStates

# The server compresses a game's states together, which compressing each one would defeat.
_PACK_FROM_BYTES = 2**16
_PICKLE_START = b"\x80"


class StateCodec:
    def __init__(self, rules: ModuleType) -> None:
        self._rules = rules
        self._pickles = Pickles(rules)

    def store(self, state: object, form: StateForm = StateForm.EXACT) -> tuple[str, Any]:
        """The text, and the state as the next call will find it.

        Reading it back now fails the move that broke the state, not every move after it.
        """
        if form is StateForm.JSON:
            return self._json.store(state)
        try:
            pickled = self._pickles.dump(state)
            reloaded = self._pickles.load(pickled)
        except (MemoryError, LogicFailed):
            raise
        except Exception as error:
            raise self._refusal(state, error) from None
        packed = pickled if len(pickled) < _PACK_FROM_BYTES else zlib.compress(pickled, 1)
        text = PICKLE_MARK + base64.b64encode(packed).decode()
        if form is StateForm.OUTLINED:
            text += OUTLINE_MARK + outline_text(reloaded)
        return text, reloaded

    def load(self, text: str) -> Any:
        if form_of(text) is StateForm.JSON:
            return self._json.load(text)
        packed = base64.b64decode(text[len(PICKLE_MARK) :].partition(OUTLINE_MARK)[0])
        is_packed = not packed.startswith(_PICKLE_START)
        return self._pickles.load(zlib.decompress(packed) if is_packed else packed)

    @cached_property
    def _json(self) -> "JsonStates":
        from launcher.rules.python.json_states import JsonStates

        return JsonStates(self._rules.init_state)

    def _refusal(self, state: object, error: Exception) -> LogicFailed:
        """The path may hold a secret key, so it is for the author and not for players."""
        if isinstance(error, RecursionError):
            return state_lost("The game's state cannot be stored.", "state is nested too deeply.")
        path, value, seen = "state", state, {id(state)}
        while True:
            parts = (each for each in parts_of(value).items() if id(each[1]) not in seen)
            # A part that leads back to where we came from fails too, so try those last.
            failing = [each for each in parts if self._fails(each[1])]
            failing.sort(key=lambda each: bool(parts_of(each[1])))
            if not failing:
                detail = f"{path} is a {type(value).__name__}, which cannot be stored: {error}"
                return state_lost("The game's state cannot be stored.", detail)
            path, value = path + failing[0][0], failing[0][1]
            seen.add(id(value))

    def _fails(self, value: object) -> bool:
        try:
            self._pickles.load(self._pickles.dump(value))
        except Exception:
            return True
        return False
