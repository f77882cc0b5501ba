"""Keeps the window showing the studio's state."""

import asyncio
import contextlib
from dataclasses import asdict, replace
from itertools import count

from launcher.authoring.frames import Showing
from launcher.authoring.scenario import SavedScenarios
from launcher.authoring.studio import panels
from launcher.authoring.studio.autoplay import Autoplay
from launcher.authoring.studio.inspector import Inspector
from launcher.authoring.studio.link import WindowLink
from launcher.authoring.studio.play import Play, Rules
from launcher.authoring.studio.problems import StudioProblem, problem_of
from launcher.authoring.studio.table import Table
from launcher.protocol.games import Feature
from launcher.protocol.studio import WHOLE_STATE, SeatView, ShowSeats
from launcher.protocol.table import SPECTATOR, GameFrame
from launcher.rules.logic import LogicFailed

_MOST_LEGAL_MOVES = 300


class Presenter:
    def __init__(
        self, play: Play, autoplay: Autoplay, inspector: Inspector, link: WindowLink, table: Table
    ) -> None:
        self.load_number = 0
        self._play = play
        self._autoplay = autoplay
        self._inspector = inspector
        self._link = link
        self._table = table
        self._notices = count(1)
        self._loaded_for: object = None
        self._problem: StudioProblem | None = None
        self._moves_for: object = None
        self._moves: list[str] = []
        self._listing: asyncio.Task[None] | None = None

    def notify(self, text: str) -> None:
        self._link.show_panels({"notice": {"number": next(self._notices), "text": text}})

    def show(self, values: panels.Values, problem: StudioProblem | None, client: str) -> None:
        """`client` names the folder of the QML to show. With none, the seats stay empty."""
        rules, branch = self._play.rules, self._play.branch
        problem = problem or self._autoplay.problem or (problem_of(branch) if branch else None)
        if problem and problem != self._problem:
            self._link.log("studio", f"{problem.title}. {problem.text}", "error")
        self._problem = problem
        values = values | {"problem": asdict(problem or StudioProblem("", ""))}
        if rules is None or branch is None:
            self._link.show_panels(values)
            return
        scenario, bots = branch.scenario, self._autoplay.bots
        if self._inspector.subject not in (WHOLE_STATE, SPECTATOR, *scenario.seats):
            self._inspector.subject = WHOLE_STATE
        self._list_moves()
        showing = self._table.showing()
        scenes = showing.scenes() if showing else {}
        saved = SavedScenarios(rules.game.id)
        self._link.show_steps(panels.step_rows(rules, branch))
        self._link.show_panels(
            values
            | panels.game_values(rules, branch, self._table.translation.texts)
            | panels.timeline_values(self._play.timeline, branch)
            | panels.timer_values(self._autoplay, self._play.clock())
            | panels.inspector_values(self._inspector, branch)
            | panels.table_values(rules, branch, self._table, scenes, self._inspector.subject)
            | {
                "tiles": panels.tile_rows(rules, branch, bots, scenes),
                "legalMoves": self._moves,
                "scenarios": saved.names(),
                "scenarioFolder": str(saved.folder),
                "latencyMs": round(self._link.latency_seconds * 1000),
            }
        )
        # Another game loads afresh, as a rematch does for players.
        if (game := (scenario.seed, scenario.seats, scenario.settings)) != self._loaded_for:
            self.load_number += self._loaded_for is not None
            self._loaded_for = game
        frames = _frames(rules, showing) if client and showing else {}
        views = [SeatView(seat, frames.get(seat)) for seat in (*scenario.seats, SPECTATOR)]
        self._link.show_seats(
            ShowSeats(self.load_number, client, views, self._table.translation.texts)
        )

    def _list_moves(self) -> None:
        position, seat = self._play.position, self._inspector.subject
        if (wanted := (self._play.rules, position, seat)) == self._moves_for:
            return
        self._moves_for = wanted
        if self._listing:
            self._listing.cancel()
        self._listing = asyncio.create_task(self._show_moves(seat))

    async def _show_moves(self, seat: int) -> None:
        rules, branch, position = self._play.rules, self._play.branch, self._play.position
        moves = []
        if rules and branch and position and Feature.LEGAL_MOVES in rules.game.features:
            # Rules that fail here are reported by the next step, which asks them the same.
            with contextlib.suppress(LogicFailed):
                if seat in branch.scenario.seats:
                    moves = await self._play.engine(branch).legal_moves(position, seat)
        self._moves = moves[:_MOST_LEGAL_MOVES]
        self._link.show_panels({"legalMoves": self._moves})


def _frames(rules: Rules, showing: Showing) -> dict[int, GameFrame | None]:
    frames = showing.frames()
    for seat, frame in frames.items():
        if frame and rules.is_bare and not frame.state:
            # Nothing has been typed for this seat yet.
            frames[seat] = replace(frame, body="")
    return frames
