"""States as JSON, by the return annotation of `init_state`: see `StateForm.JSON`."""

import operator
import traceback
from collections.abc import Callable
from functools import reduce
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from launcher.rules.api import GameOver
from launcher.rules.logic import state_lost

_ADVICE = "Annotate init_state with the state's type, such as a dataclass whose fields have types."


class JsonStates:
    def __init__(self, init_state: Callable[..., object]) -> None:
        try:
            state_type = _state_type(init_state)
            adapter: TypeAdapter[Any] = TypeAdapter(state_type)
            adapter.rebuild()
        except Exception:
            raise state_lost(
                f"The type of the game's state cannot be stored. {_ADVICE}", traceback.format_exc()
            ) from None
        self._dump = adapter.serializer.to_json
        self.load: Callable[[str], Any] = adapter.validator.validate_json
        self._is_vague = _is_vague(state_type)

    def store(self, state: object) -> tuple[str, Any]:
        """The text, and the state as the next call will find it.

        Reading it back now fails the move that broke the state, not every move after it.
        """
        try:
            text = self._dump(state, warnings="error", by_alias=True, round_trip=True).decode()
            reloaded = self.load(text)
        except ValueError as error:
            raise state_lost(
                f"The game's state does not fit its declared type. {_ADVICE}", str(error)
            ) from None
        if self._is_vague and reloaded != state:
            raise state_lost(
                f"The game's state would change when stored as JSON. {_ADVICE}",
                f"{state!r:.2000} came back as {reloaded!r:.2000}",
            )
        return text, reloaded


def _state_type(init_state: Callable[..., object]) -> Any:
    declared = get_type_hints(init_state, include_extras=True).get("return", Any)
    options = get_args(declared) if get_origin(declared) in (Union, UnionType) else (declared,)
    states = [option for option in options if (get_origin(option) or option) is not GameOver]
    return reduce(operator.or_, states) if states else Any


def _is_vague(state_type: Any) -> bool:
    """Whether the type leaves open what tuples, sets and number keys should come back as."""
    vague = (Any, object, dict, list, tuple)
    return state_type in vague or any(map(_is_vague, get_args(state_type)))
