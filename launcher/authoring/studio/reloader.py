"""Brings the game up to date with its files."""

import asyncio
import time
from collections.abc import Callable

from launcher.authoring.debugging import DebuggedLogic
from launcher.authoring.scenario import ScenarioError
from launcher.authoring.studio.link import WindowLink
from launcher.authoring.studio.options import Options
from launcher.authoring.studio.play import BARE_CLIENT, Play, Rules
from launcher.authoring.studio.problems import StudioProblem, describe
from launcher.authoring.studio.source import GameSource, read_game
from launcher.authoring.studio.typed_logic import TypedLogic
from launcher.authoring.tables import new_scenario
from launcher.packages.errors import PackageError
from launcher.packages.files import Files
from launcher.packages.layout import LogicKind
from launcher.packages.reader import Package
from launcher.rules.loading import open_logic
from launcher.rules.logic import Logic, LogicFailed
from launcher.rules.state_forms import StateForm


class Reloader:
    def __init__(
        self,
        options: Options,
        source: GameSource,
        play: Play,
        link: WindowLink,
        on_client: Callable[[float], None],
    ) -> None:
        """`on_client` is told when the save was noticed, each time the QML must load afresh."""
        self.problem: StudioProblem | None = None
        self.status = ""
        self._options = options
        self._source = source
        self._play = play
        self._link = link
        self._on_client = on_client
        self._rule_files: Files | None = None
        self._lock = asyncio.Lock()

    async def reload(self, everything: bool = False) -> None:
        noticed_at = time.monotonic()
        async with self._lock:
            problem = None
            try:
                if await asyncio.to_thread(self._source.read_client) or everything:
                    self._on_client(noticed_at)
            except PackageError as error:
                problem = describe("The game's files cannot be read", error)
            try:
                await self._reload_rules(noticed_at, everything)
            except PackageError as error:
                problem = describe("The game's files cannot be read", error)
            except LogicFailed as error:
                problem = describe("The new rules fail, so the old ones stay for now", error)
            self.problem = problem

    def report(self, what: str, noticed_at: float) -> None:
        self.status = f"{what} in {(time.monotonic() - noticed_at) * 1000:.0f} ms"
        self._link.log("studio", f"{self.status}.")

    async def _reload_rules(self, noticed_at: float, even_if_same: bool) -> None:
        package = await asyncio.to_thread(read_game, self._source.path)
        files = self._source.rules_of(package) if package else {}
        if files == self._rule_files and not (even_if_same and package):
            return
        rules = Rules(BARE_CLIENT, TypedLogic())
        if package:
            package = await asyncio.to_thread(self._source.copy_rules, package)
            rules = Rules(package.info, await self._open(package), package.folder)
        before = self._play.rules
        await self._play.use(rules)
        self._rule_files = files
        if before is None or (before.game.id, before.is_bare) != (rules.game.id, rules.is_bare):
            await self._begin(rules)
        elif branch := self._play.branch:
            await self._follow_config(before, rules)
            self.report(f"Rules replayed to step {branch.shown}", noticed_at)

    async def _open(self, package: Package) -> Logic:
        form, on_print = StateForm.OUTLINED, self._link.log_printed
        if self._options.debug and package.folder and package.logic_kind is LogicKind.PYTHON:
            return await DebuggedLogic.open(package.folder, package.info.features, form, on_print)
        return open_logic(package, on_print=on_print, state_form=form, native=self._options.native)

    async def _begin(self, rules: Rules) -> None:
        try:
            first = self._options.first_scenario(rules.game)
        except ScenarioError as error:
            self._link.log("studio", f"{error} Starting a new game instead.", "warning")
            await self._play.begin(new_scenario(rules.game, None, None, None))
        else:
            await self._play.begin(first.model_copy(deep=True), self._options.scenario_name)

    async def _follow_config(self, before: Rules, rules: Rules) -> None:
        """Settings left at their defaults follow them, and new ones are filled in."""
        branch = self._play.branch
        old, new = before.game.default_settings, rules.game.default_settings
        if branch is None or old == new:
            return
        chosen = {
            key: value
            for key, value in branch.scenario.settings.items()
            if key not in old or old[key] != value
        }
        if new | chosen != branch.scenario.settings:
            changes = {"settings": new | chosen, "steps": list(branch.steps)}
            await self._play.begin(branch.scenario.model_copy(update=changes))
