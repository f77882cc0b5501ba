"""What a player's panel has beside the game: clocks, offers, the log, export and preferences."""

from launcher.authoring.frames import Showing, about_game, name_of
from launcher.authoring.played import Played
from launcher.authoring.scenario import ScenarioError
from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.play import Play
from launcher.packages.settings import settings_problem
from launcher.protocol.base import Settings
from launcher.protocol.games import Feature
from launcher.protocol.preferences import default_preferences
from launcher.protocol.scenario import ScenarioStep
from launcher.protocol.sessions import Export
from launcher.protocol.translation import Translation
from launcher.rules.api import IllegalMove

_SECONDS_WHEN_RUN_DOWN = 10


class Table:
    def __init__(self, play: Play, autoplay: Autoplay) -> None:
        self.translation = Translation()
        self._play = play
        self._autoplay = autoplay
        self._chosen: Settings = {}
        self._exported: tuple[Played, Export] | None = None

    @property
    def preferences(self) -> Settings:
        """Every seat has the same."""
        schema = self._play.rules.game.preferences_schema if self._play.rules else {}
        return default_preferences(schema) | self._chosen

    @property
    def exported(self) -> Export | None:
        """Only while its position is on show."""
        latest = self._play.branch and self._play.branch.latest
        return self._exported[1] if self._exported and self._exported[0] is latest else None

    def showing(self) -> Showing | None:
        rules, branch = self._play.rules, self._play.branch
        if not (rules and branch and branch.latest):
            return None
        return Showing(
            branch.latest,
            rules.game,
            branch.scenario.seats,
            branch.scenario.settings,
            bots=self._autoplay.bots,
            preferences=self.preferences,
            now=self._play.clock(),
            clocks_run=self._autoplay.is_running,
            translation=self.translation,
        )

    def choose_preferences(self, values: Settings) -> None:
        schema = self._play.rules.game.preferences_schema if self._play.rules else {}
        if problem := settings_problem(schema, values):
            raise ScenarioError(f"The game's schema refuses these preferences. {problem}.")
        defaults = default_preferences(schema)
        self._chosen = {key: value for key, value in values.items() if value != defaults.get(key)}

    def run_clock_down(self, seat: int) -> None:
        position, clock = self._play.position, self._play.clock
        if not (position and position.flags_at and seat in position.flags_at):
            raise IllegalMove(f"{name_of(seat)}'s clock is not running.")
        clock.set(max(clock(), position.flags_at[seat] - _SECONDS_WHEN_RUN_DOWN))

    async def take_back(self, seat: int) -> str:
        """Returns what that would do to a rated game."""
        if (showing := self.showing()) is None:
            raise IllegalMove("The game has not started.")
        undone = showing.played.undone_for(seat)
        await self._play.take(ScenarioStep(kind="takeback", seat=seat))
        if showing.info.hidden_information:
            return 'Taken back. That unrates a game, unless "hidden_information" is false.'
        if any(each.position.game.used_chance for each in undone):
            return "Taken back. That unrates a game, since chance was undone."
        return "Taken back. A rated game would stay rated."

    async def export(self) -> None:
        """Raises `LogicFailed`."""
        branch, showing = self._play.branch, self.showing()
        if not (branch and showing and Feature.EXPORT in showing.info.features):
            return
        played = showing.played
        if not played.position.game.finished:
            raise IllegalMove("A game can be exported only after its end.")
        about = about_game(played, showing.info, showing.seats)
        name, text = await self._play.engine(branch).export(played.position, about)
        self._exported = played, Export(name=name[:200], text=text)
