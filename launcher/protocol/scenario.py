"""A game written down so that it can be played again: how it starts, and each step after."""

from typing import Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from launcher.protocol.base import Settings, WireModel

_DEEDS = {"leave": "leaves", "flag": "runs out of time", "takeback": "takes back its move"}


class ScenarioStep(WireModel):
    kind: Literal["move", "tick", "leave", "flag", "draw", "takeback"] = "move"
    seat: int | None = None
    move: str | None = Field(default=None, coerce_numbers_to_str=True)
    # Seconds since the game began. Only recorded for a game that has a clock or reads the time.
    at: float | None = Field(default=None, ge=0, le=10**9)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.kind not in ("tick", "draw") and self.seat is None:
            raise ValueError('"seat" is missing')
        if self.kind == "move" and self.move is None:
            raise ValueError('"move" is missing')
        return self

    @property
    def words(self) -> str:
        if self.kind in ("tick", "draw"):
            return "tick" if self.kind == "tick" else "a draw is agreed"
        return f"seat {self.seat} {_DEEDS.get(self.kind) or f'plays {self.move!r:.80}'}"


class Scenario(WireModel):
    game_id: str
    # The engine's seed, from which all of the game's chance follows.
    seed: str = Field(coerce_numbers_to_str=True)
    settings: Settings = Field(default_factory=dict)
    seats: list[NonNegativeInt] = Field(min_length=1)
    steps: list[ScenarioStep] = Field(default_factory=list)
    # What goes wrong at the end, if that is why it was saved.
    note: str = ""

    @model_validator(mode="after")
    def _seats_agree(self) -> Self:
        if self.seats != sorted(set(self.seats)):
            raise ValueError('"seats" must be in order, each named once')
        if (times := [step.at for step in self.steps if step.at is not None]) != sorted(times):
            raise ValueError('no step\'s "at" may be earlier than that of the step before')
        for number, step in enumerate(self.steps, 1):
            if step.seat is not None and step.seat not in self.seats:
                raise ValueError(f"step {number} names seat {step.seat}, which is empty")
        return self
