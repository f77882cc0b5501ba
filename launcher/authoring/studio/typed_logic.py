"""What stands in for the rules of a bare client: each "move" is an update typed by hand."""

import json

from msgspec.structs import replace

from launcher.protocol.base import Settings
from launcher.rules.api import IllegalMove
from launcher.rules.logic import Logic
from launcher.rules.result import RulesResult

_UPDATE_KEYS = {"state", "is_terminal", "winners", "seat", "turn", "legal_moves"}


class TypedLogic(Logic):
    async def validate(self, settings: Settings, seats: list[int]) -> None:
        """Any will do."""

    async def start(self, settings: Settings, seats: list[int], seed: int) -> RulesResult:
        return RulesResult("", [""] * (max(seats) + 1), False, [], "")

    async def move(
        self,
        before: RulesResult,
        seats: list[int],
        seat: int,
        move: str,
        seed: int,
        elapsed: float | None = None,
    ) -> RulesResult:
        update = _read_update(move)
        state = update["state"] if isinstance(update["state"], str) else json.dumps(update["state"])
        state = state.encode(errors="replace").decode()
        finished = update.get("is_terminal", False)
        if not isinstance(finished, bool):
            raise IllegalMove('"is_terminal" must be true or false.')
        reply = RulesResult(
            state=state,
            views=[state] * len(before.views),
            finished=finished,
            winners=_seats_in(update, "winners", seats) or [],
            public_view=state,
            turn=_seats_in(update, "turn", seats),
        )
        if (told := _seats_in(update, "seat", seats)) is None:
            return reply
        views = [state if number in told else view for number, view in enumerate(before.views)]
        return replace(reply, views=views, public_view=before.public_view)


def _read_update(text: str) -> dict[str, object]:
    """A `get_state` body. Any other text is the view itself."""
    try:
        written = json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("{"):
            raise IllegalMove(f"That is not valid JSON: {error}.") from None
        written = None
    if isinstance(written, dict) and "state" in written and written.keys() <= _UPDATE_KEYS:
        return written
    return {"state": text}


def _seats_in(update: dict[str, object], key: str, seats: list[int]) -> list[int] | None:
    if (given := update.get(key)) is None:
        return None
    # The original names winners by user id, which here is the seat as text.
    named = {str(each) for each in (given if isinstance(given, list) else [given])}
    if not named <= set(map(str, seats)):
        raise IllegalMove(f'"{key}" must name seats from 0 to {max(seats)}.')
    return [seat for seat in seats if str(seat) in named]
