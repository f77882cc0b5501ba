"""A whole simulation: round after round of one game at each table, until the first fault."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from launcher.authoring.simulation.audit import ValueChecks
from launcher.authoring.simulation.faults import FAILURES, RulesSource
from launcher.authoring.simulation.plan import CannotSimulate, Configuration, Plan
from launcher.authoring.simulation.playout import RANDOM_STEPS, Moment, Playout, Subject
from launcher.authoring.simulation.report import Fault, Kind, Report, Tally, team_label
from launcher.protocol.games import Feature
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.api import InvalidSettings
from launcher.rules.python.inspected import InspectedRules
from launcher.rules.python.logics import InProcessLogic

# With sampled checks: the opening of the first games at each table, then a position now and then.
_FIRST_GAMES, _FIRST_STEPS = 10, 50
# A prime, so that the sample does not keep step with the turns.
_ONE_POSITION_IN = 53
_GAPS_EVERY = 3
_STEPS_BETWEEN_LOOKS = 20
_TOO_FEW_ADVICE = ' If the game needs more players than this, set "min_players" in config.json.'

# Not by the clock, so that a busy machine finds as short a game.
_CPU_SECONDS = 2
_STEPS_OF_AN_ENDLESS_GAME = 100
# These are slow to show again, or may not show again at all.
_LEFT_AS_THEY_ARE = (Kind.HANG, Kind.UNREPEATABLE, Kind.OWN_CHECK)


async def shrink(subject: Subject, fault: Fault) -> Fault:
    scenario = fault.scenario
    if scenario and fault.kind is Kind.ENDLESS:
        opening = scenario.steps[:_STEPS_OF_AN_ENDLESS_GAME]
        fault.scenario = scenario.model_copy(update={"steps": opening})
        return fault
    if not scenario or not subject.inspector or fault.kind in _LEFT_AS_THEY_ARE:
        return fault
    deadline, steps = time.thread_time() + _CPU_SECONDS, scenario.steps
    # Leaving out a whole round keeps the turns that follow in order.
    rounds = len(scenario.seats)
    halves = [len(steps) >> power for power in range(len(steps).bit_length())]
    for size in sorted({*halves, *(half - half % rounds for half in halves), rounds} - {0})[::-1]:
        start = len(steps) - size
        while start >= 0 and time.thread_time() < deadline:
            found = await _fault_in(subject, scenario, steps[:start] + steps[start + size :])
            is_same = found and (found.kind, found.place) == (fault.kind, fault.place)
            if is_same and found and found.scenario and len(found.scenario.steps) < len(steps):
                fault, steps = found, found.scenario.steps
                start = min(start, len(steps) - size)
            else:
                start -= 1 if size <= 2 * rounds else size
    return fault


async def _fault_in(
    subject: Subject, scenario: Scenario, steps: list[ScenarioStep]
) -> Fault | None:
    playout = Playout(subject, scenario.seed, scenario.seats, scenario.settings)
    try:
        await playout.follow(steps)
    except FAILURES as error:
        return playout.fault_from(error)
    return None


def python_subject(
    plan: Plan, folder: Path, on_step: Callable[[Moment], object] | None = None
) -> Subject:
    """Imports the rules into this process. Raises `LogicFailed`."""
    logic = InProcessLogic(folder, InspectedRules, plan.game.features)
    assert isinstance(logic.rules, InspectedRules)
    source = RulesSource(folder, logic.rules.function_lines())
    checks = ValueChecks(logic, plan.game.features)
    return Subject(plan, logic, source, checks, on_step, logic.rules.load)


def _teams_at(seats: list[int], teams: list[list[int]]) -> dict[str, int]:
    taken = ([seat for seat in team if seat in seats] for team in teams)
    return {team_label(team): 0 for team in taken if team}


class Run:
    def __init__(self, subject: Subject) -> None:
        self._subject, self._plan = subject, subject.plan
        self._report = Report()
        self._saw_seats_alike = self._saw_seats_differ = False
        self._log_leaks: dict[str, str] = {}
        # Games so far, and games in all once the tables that the rules refuse are left out.
        self.progress = (0, len(self._plan.configurations) * self._plan.games)

    async def play(self, first_game: int = 0) -> Report:
        plan, report = self._plan, self._report
        started = time.monotonic()
        tables = await self._accepted_configurations()
        report.tables = [
            Tally(each.label, [0] * len(each.seats), teams=_teams_at(each.seats, plan.game.teams))
            for each in tables
        ]
        total = len(tables) * plan.games
        for game in range(first_game, total):
            self.progress = (game, total)
            number, index = divmod(game, len(tables))
            is_late = plan.seconds is not None and time.monotonic() - started > plan.seconds
            if is_late and index == 0 and game > first_game:
                report.note("Time was up. For more games, and surer figures, give --games.")
                break
            if fault := await self._play_one(tables[index], number, report.tables[index]):
                report.fault = await shrink(self._subject, fault) if plan.shortens else fault
                if len(tables[index].seats) < plan.game.fewest_players:
                    report.fault.message += _TOO_FEW_ADVICE
            if report.fault:
                break
        self._conclude()
        return report

    async def _accepted_configurations(self) -> list[Configuration]:
        game, accepted, refusal = self._plan.game, [], ""
        for configuration in self._plan.configurations:
            try:
                await self._subject.logic.validate(configuration.settings, configuration.seats)
                accepted.append(configuration)
            except InvalidSettings as error:
                refusal = f"The rules refuse {configuration.label}: {error}"
                # Without "min_players", only the rules know how few will do.
                if len(configuration.seats) >= game.fewest_players:
                    self._report.note(refusal)
            except FAILURES as error:
                fault = self._report.fault = self._subject.source.fault_from(error, None)
                fault.scenario = Scenario(
                    game_id=game.id,
                    seed=self._plan.seed,
                    settings=configuration.settings,
                    seats=configuration.seats,
                )
                return []
        if not accepted:
            raise CannotSimulate(refusal)
        return accepted

    async def _play_one(
        self, configuration: Configuration, number: int, tally: Tally
    ) -> Fault | None:
        seed = f"{self._plan.seed}-{configuration.preset}{len(configuration.seats)}-{number}"
        has_gaps = configuration.may_have_gaps and number % _GAPS_EVERY == 1
        seats = (
            await self._seats_with_gaps(configuration, seed) if has_gaps else configuration.seats
        )
        playout = Playout(self._subject, seed, seats, configuration.settings)
        checks, audited = self._plan.checks, self._report.audited

        async def is_audited(step: int) -> bool:
            is_early = number < _FIRST_GAMES and step < _FIRST_STEPS
            is_sampled = is_early or (number + step) % _ONE_POSITION_IN == 0
            if checks == "basic" or (checks == "sampled" and not is_sampled):
                return False
            self._report.audited += 1
            if number == 0 and step < _FIRST_STEPS and step % _STEPS_BETWEEN_LOOKS == 0:
                await self._look_for_secrets(playout)
            return True

        try:
            await playout.play(is_audited)
        except FAILURES as error:
            return playout.fault_from(error)
        tally.add(seats, playout.position.game, len(playout.steps))
        if playout.was_handed_over:
            self._report.note(
                f"The game's bot finished the games that passed {RANDOM_STEPS} steps."
            )
        if self._report.audited > audited:
            self._saw_seats_alike |= playout.audit.saw_seats_alike
            self._saw_seats_differ |= playout.audit.saw_seats_differ
            self._log_leaks = playout.audit.log_leaks | self._log_leaks
        return None

    async def _seats_with_gaps(self, configuration: Configuration, seed: str) -> list[int]:
        seats = sorted(
            Random(seed).sample(range(self._plan.game.players_num), len(configuration.seats))
        )
        try:
            await self._subject.logic.validate(configuration.settings, seats)
        except InvalidSettings:
            return configuration.seats
        except FAILURES:
            # The game's start asks again, and reports it.
            pass
        return seats

    async def _look_for_secrets(self, playout: Playout) -> None:
        if (inspector := self._subject.inspector) and not playout.position.game.finished:
            engine = playout.engine
            await inspector.look_for_secrets(playout.position.game.state, engine.seats, engine.seed)

    def _conclude(self) -> None:
        report, features = self._report, self._plan.game.features
        for leak in self._log_leaks.values():
            report.note(leak)
        if self._saw_seats_alike and not self._saw_seats_differ:
            report.note(
                "Seats whose turn it is not were always offered the same moves as the seat to "
                "move, and could play them. Do legal_moves and apply_move check the seat?"
            )
        if self._plan.checks == "basic":
            report.unchecked.append(
                "Out-of-turn moves, storage, repeatability, leaks and unrun lines: the checks are "
                "set to basic."
            )
        if Feature.LEGAL_MOVES not in features:
            report.unchecked.append(
                "Refused and out-of-turn moves: only the game's bot played. Define legal_moves."
            )
        if self._subject.inspector:
            self._subject.inspector.conclude(report)
            return
        report.unchecked.append(
            "Storage, repeatability and leaks: these need rules written in Python. This logic "
            "keeps its own state and rolls its own dice, so a replay may also go differently."
        )
        if Feature.BOT not in features:
            report.note("The free bot plays at random, since it searches only rules in Python.")
