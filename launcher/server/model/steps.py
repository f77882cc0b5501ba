"""A step of a game. It is stored without its defaults and never migrated, so none may change."""

import time
from typing import Literal

from msgspec import Struct, field, json

from launcher.rules.engine import Position

StepKind = Literal["start", "move", "tick", "leave", "flag", "draw", "takeback", "end"]


class Step(Struct, omit_defaults=True, gc=False):
    """What happened and the whole position after it, so a replay never has to run the logic."""

    session_id: str
    kind: StepKind
    position: Position
    seat: int | None = None
    move: str | None = None
    move_id: str = ""
    at: float = field(default_factory=time.time)

    def to_json(self) -> str:
        return json.encode(self).decode()

    @staticmethod
    def from_json(text: str | bytes) -> "Step":
        return _STEPS.decode(text)


_STEPS = json.Decoder(Step, strict=False)
