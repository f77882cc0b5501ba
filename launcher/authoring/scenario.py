"""A game written down so that it can be played again: how it starts, and each step after."""

import json
import re
from itertools import count
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, ValidationError, model_validator

from launcher.packages.errors import PackageError
from launcher.packages.json_text import read_object
from launcher.packages.names import is_storable
from launcher.protocol.base import Settings, WireModel
from launcher.system.files import write_atomically
from launcher.system.folders import data_folder

FORMAT = 2
# A scenario with no other steps is written in format 1, which every version opens.
_FIRST_KINDS = ("move", "tick", "leave")
_DEEDS = {"leave": "leaves", "flag": "runs out of time", "takeback": "takes back its move"}


class ScenarioError(Exception):
    """Its text is fit for the user."""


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


def load_scenario(path: Path) -> Scenario:
    try:
        written = read_object(path.name, path.read_bytes())
    except OSError as error:
        raise ScenarioError(f"Cannot read {path}: {error.strerror}.") from None
    except PackageError as error:
        raise ScenarioError(str(error)) from None
    written = {key: value for key, value in written.items() if value is not None}
    if not re.fullmatch(r"\d+(\.0)?", version := str(written.get("format"))):
        raise ScenarioError(f'{path.name} is not a scenario: it has no "format" number.')
    if float(version) > FORMAT:
        raise ScenarioError(f"{path.name} was saved by a newer Cavoke Launcher. Update to open it.")
    try:
        return Scenario.model_validate(written)
    except ValidationError as error:
        first = error.errors()[0]
        place = re.sub(r"^steps\.(\d+)", _step_number, ".".join(map(str, first["loc"])))
        problem = first["msg"].removeprefix("Value error, ")
        raise ScenarioError(f"{path.name}: {place}{': ' if place else ''}{problem}.") from None


def _step_number(index: re.Match[str]) -> str:
    """The studio and the simulator count steps from 1."""
    return f"step {int(index[1]) + 1}"


def save_scenario(scenario: Scenario, path: Path) -> None:
    """One step a line, so that it reads and compares well."""
    version = 1 if all(step.kind in _FIRST_KINDS for step in scenario.steps) else FORMAT
    head = {"format": version, **scenario.model_dump(exclude={"steps"})}
    lines = [f"  {_compact(name)}: {_compact(value)}," for name, value in head.items()]
    steps = [f"\n    {_compact(step.model_dump(exclude_none=True))}" for step in scenario.steps]
    text = "\n".join(["{", *lines, f'  "steps": [{",".join(steps)}', "  ]", "}", ""])
    try:
        write_atomically(path, text.encode(errors="replace"))
    except OSError as error:
        raise ScenarioError(f"Cannot write {path}: {error.strerror}.") from None


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


_MOST_SCENARIOS = 500
_LONGEST_NAME = 48


class SavedScenarios:
    def __init__(self, game_id: str) -> None:
        self.folder = data_folder() / "scenarios" / _file_name(game_id)

    def names(self) -> list[str]:
        return sorted((path.stem for path in self.folder.glob("*.json")), key=str.casefold)

    def save(self, name: str, scenario: Scenario) -> Path:
        taken = {each.casefold() for each in self.names()}
        if len(taken) >= _MOST_SCENARIOS:
            raise ScenarioError(f"{self.folder} holds {len(taken)} scenarios. Delete some first.")
        stem = _file_name(name)
        numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = next(each for each in numbered if each.casefold() not in taken)
        save_scenario(scenario, path := self.folder / f"{free}.json")
        return path

    def load(self, name: str) -> Scenario:
        if name not in self.names():
            raise ScenarioError(f"There is no scenario named “{name:.60}” in {self.folder}.")
        return load_scenario(self.folder / f"{name}.json")


def _file_name(text: str) -> str:
    name = "-".join(re.findall(r"\w+", text.removesuffix(".json")))[:_LONGEST_NAME] or "scenario"
    return name if is_storable(name) else f"{name}_"
