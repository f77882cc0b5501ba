"""A step of a game. Stored as JSON and never migrated, so a new field needs a default."""

import time
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from launcher.rules.engine import Position

StepKind = Literal["start", "move", "tick", "leave", "flag", "draw", "takeback", "end"]


@dataclass(slots=True)
class Step:
    """What happened and the whole position after it, so a replay never has to run the logic."""

    session_id: str
    kind: StepKind
    position: Position
    seat: int | None = None
    move: str | None = None
    move_id: str = ""
    at: float = field(default_factory=time.time)

    def to_json(self) -> str:
        return _STEPS.serializer.to_json(self, exclude_none=True).decode()

    @staticmethod
    def from_json(text: str | bytes) -> "Step":
        return _STEPS.validate_json(text)


_STEPS = TypeAdapter(Step)
