"""Scenarios as files."""

import json
import re
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from launcher.packages.errors import PackageError
from launcher.packages.json_text import read_object
from launcher.packages.names import is_storable
from launcher.protocol.scenario import Scenario
from launcher.system.files import write_atomically
from launcher.system.folders import data_folder

FORMAT = 2
# A scenario with no other steps is written in format 1, which every version opens.
_FIRST_KINDS = ("move", "tick", "leave")


class ScenarioError(Exception):
    """Its text is fit for the user."""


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
