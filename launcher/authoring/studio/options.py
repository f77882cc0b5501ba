"""What the studio is started with."""

from dataclasses import dataclass
from pathlib import Path

from launcher.authoring.tables import fitted, new_scenario
from launcher.protocol.base import Settings
from launcher.protocol.games import GameInfo
from launcher.protocol.scenario import Scenario
from launcher.system.folders import with_home


@dataclass(frozen=True)
class Options:
    path: Path
    scenario: Scenario | None = None
    scenario_name: str = ""
    seed: str | None = None
    players: int | None = None
    settings: Settings | None = None
    # "system", "light" or "dark"
    theme: str = "system"
    reduced_motion: bool = False
    volume: float = 0
    # As for `open_logic`.
    native: bool = False
    # Python rules run in the studio's own process, unconfined.
    debug: bool = False
    # One that the game has a translation for.
    language: str = ""

    @property
    def short_path(self) -> str:
        home = with_home("~")  # Path.home() raises without a home.
        return str(
            "~" / self.path.relative_to(home) if self.path.is_relative_to(home) else self.path
        )

    def first_scenario(self, game: GameInfo) -> Scenario:
        """Raises `ScenarioError`."""
        scenario = self.scenario or new_scenario(game, self.seed, self.players, self.settings)
        return fitted(game, scenario)
