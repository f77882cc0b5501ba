"""What the window may ask for. The game's QML shares its process, so each request is checked."""

from collections.abc import Callable
from dataclasses import dataclass

from launcher.authoring.frames import name_of
from launcher.authoring.scenario import SavedScenarios, ScenarioError
from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.inspector import Inspector
from launcher.authoring.studio.link import WindowLink
from launcher.authoring.studio.play import Play, Rules
from launcher.authoring.studio.problems import describe
from launcher.authoring.studio.table import Table
from launcher.authoring.studio.timeline import Branch
from launcher.authoring.tables import fitted, new_scenario, player_counts
from launcher.protocol import studio
from launcher.protocol import window as messages
from launcher.protocol.lengths import MAX_MOVE_LENGTH
from launcher.protocol.scenario import ScenarioStep
from launcher.protocol.table import SPECTATOR
from launcher.rules.api import IllegalMove
from launcher.rules.logic import LogicFailed
from launcher.system.rate_limit import RateLimit

_LONGEST_DELAY_MS = 10_000
_LONGEST_SEED = 200


@dataclass
class RequestHandler:
    play: Play
    autoplay: Autoplay
    inspector: Inspector
    link: WindowLink
    table: Table
    # Shows a sentence for a moment.
    notify: Callable[[str], None]

    def __post_init__(self) -> None:
        self._moves = RateLimit(per_second=20, burst=40)

    async def handle(self, request: studio.Request) -> None:
        rules, branch = self.play.rules, self.play.branch
        if rules is None or branch is None:
            return
        try:
            await self._handle(request, rules, branch)
        except (IllegalMove, ScenarioError) as refusal:
            self._tell(str(refusal), "warning")
        except LogicFailed as failure:
            problem = describe("The rules failed", failure)
            self._tell(f"{problem.title}. {problem.text}", "error")
        except (ValueError, RecursionError):
            self._tell("That holds a value which cannot be stored.", "warning")

    async def _handle(self, request: studio.Request, rules: Rules, branch: Branch) -> None:
        seats = branch.scenario.seats
        match request:
            case messages.PlayMove(move, seat) if seat in (*seats, SPECTATOR):
                await self._move(rules, seat, move)
            case messages.Seek(step):
                await self.play.seek(step)
            case studio.Fork():
                await self.play.fork()
            case studio.SwitchBranch(number):
                await self.play.switch(number)
            case studio.NewGame():
                await self._new_game(request, rules, branch)
            case studio.SaveScenario(name):
                self._save(name, rules, branch)
            case studio.LoadScenario(name):
                scenario = SavedScenarios(rules.game.id).load(name)
                await self.play.begin(fitted(rules.game, scenario), name)
            case studio.TypeUpdate(text) if rules.is_bare:
                await self.play.take(ScenarioStep(seat=seats[0], move=text))
            case studio.Leave(seat) if seat in seats and not rules.is_bare:
                if seat in branch.departed:
                    raise IllegalMove(f"{name_of(seat)} has already left.")
                await self.play.take(ScenarioStep(kind="leave", seat=seat))
            case studio.Flag(seat) if seat in seats and not rules.is_bare:
                await self.play.take(ScenarioStep(kind="flag", seat=seat))
            case studio.RunClockDown(seat) if seat in seats:
                self.table.run_clock_down(seat)
            case studio.AgreeDraw():
                await self.play.take(ScenarioStep(kind="draw"))
            case studio.TakeBack(seat) if seat in seats:
                self._tell(await self.table.take_back(seat))
            case studio.Export():
                await self.table.export()
            case studio.SetPreferences(values):
                self.table.choose_preferences(values)
            case studio.MoveByBot(seat) if seat in seats:
                if not await self.autoplay.move_bot(seat):
                    self.notify(f"The bot finds nothing for {name_of(seat)} to do.")
            case studio.StepTimer():
                await self.autoplay.step()
            case _:
                self._adjust(request, seats)

    def _adjust(self, request: studio.Request, seats: list[int]) -> None:
        match request:
            case studio.SetPlayer(chosen, level):
                for seat in set(chosen) & set(seats):
                    self.autoplay.levels.pop(seat, None)
                    self.autoplay.levels |= {} if level is None else {seat: level}
                self.autoplay.problem = None
            case studio.SetPaused(paused):
                self.autoplay.is_paused, self.autoplay.problem = paused, None
            case studio.SetPace(milliseconds):
                self.autoplay.pace_seconds = _seconds(milliseconds)
                self.autoplay.start_over()
            case studio.SetLatency(milliseconds):
                self.link.latency_seconds = _seconds(milliseconds)
            case studio.Inspect(subject, only_changes) if subject >= studio.WHOLE_STATE:
                self.inspector.subject, self.inspector.only_changes = subject, only_changes
            case studio.Unfold(path, unfolded):
                self.inspector.unfold(path[:4000], unfolded)

    async def _move(self, rules: Rules, seat: int, move: str) -> None:
        try:
            if not self._moves.take(seat):
                raise IllegalMove("The game is sending moves too fast.")
            if seat == SPECTATOR:
                raise IllegalMove("A spectator cannot move.")
            if len(move) > MAX_MOVE_LENGTH:
                raise IllegalMove(f"A move may have at most {MAX_MOVE_LENGTH:,} characters.")
            if rules.is_bare:
                self.link.log("move", f"{name_of(seat)} sent {move}")
            else:
                await self.play.take(
                    ScenarioStep(seat=seat, move=move.encode(errors="replace").decode())
                )
        except IllegalMove as refusal:
            self.link.log(
                "move", f"{name_of(seat)}'s {move:.200} was refused: {refusal}", "warning"
            )
            self.link.refuse(seat, self.table.translation(str(refusal)))

    async def _new_game(self, request: studio.NewGame, rules: Rules, branch: Branch) -> None:
        before, counts = branch.scenario, player_counts(rules.game)
        scenario = new_scenario(
            rules.game,
            before.seed if request.seed is None else request.seed.strip()[:_LONGEST_SEED],
            min(counts, key=lambda count: abs(count - len(before.seats)))
            if request.players is None
            else request.players,
            before.settings if request.settings is None else request.settings,
        )
        await self.play.begin(fitted(rules.game, scenario))

    def _save(self, name: str, rules: Rules, branch: Branch) -> None:
        """Up to the step on show, or with the step that fails just after it."""
        scenario = branch.scenario.model_copy(update={"steps": branch.steps[: branch.wanted]})
        self._tell(f"Saved as {SavedScenarios(rules.game.id).save(name, scenario)}")

    def _tell(self, text: str, tone: str = "plain") -> None:
        self.link.log("studio", text, tone)
        self.notify(text)


def _seconds(milliseconds: int) -> float:
    return max(0, min(milliseconds, _LONGEST_DELAY_MS)) / 1000
