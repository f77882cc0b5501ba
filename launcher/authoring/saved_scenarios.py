"""A game's saved scenarios. The window gives only names, and never replaces a file."""

import re
from itertools import count
from pathlib import Path

from launcher.authoring.scenario import Scenario, ScenarioError, load_scenario, save_scenario
from launcher.packages.names import is_storable
from launcher.system.folders import data_folder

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
