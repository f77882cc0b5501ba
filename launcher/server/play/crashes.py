"""Writing down how a published game crashed, as a scenario for its author that names nobody."""

import asyncio
import json
import logging
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

from launcher.packages.errors import PackageError
from launcher.packages.files import unzip
from launcher.packages.layout import CLIENT_ZIP, is_dependency
from launcher.packages.limits import MAX_CLIENT_BYTES
from launcher.packages.names import hash_of
from launcher.packages.reader import Package
from launcher.protocol.base import Settings
from launcher.protocol.crashes import Crash, Crashes
from launcher.protocol.games import Feature
from launcher.protocol.scenario import Scenario, ScenarioStep
from launcher.rules.engine import Position
from launcher.rules.logic import Failure, LogicFailed
from launcher.server.catalog.published import PublishedGames
from launcher.server.model.records import SessionRecord, is_bot
from launcher.server.model.steps import Step
from launcher.server.model.timers import Timers
from launcher.server.play.anonymous import Anonymizer, Vocabulary
from launcher.server.store.crashes import CrashKey, CrashStore
from launcher.server.store.rooms import RoomStore

log = logging.getLogger(__name__)

MOST_BYTES = 2**20
_MOST_REMEMBERED = 10_000
_FRAME = re.compile(r'^ *File "([^"\n]+)", line (\d+)', re.MULTILINE)
_EXCEPTION = re.compile(r"^([\w.]{0,80}(?:Error|Exception|Exit|Iteration))\b", re.MULTILINE)
_CLIENT_CODE = (".qml", ".js", ".mjs")
# These say nothing of the game.
_NOT_ITS_FAULT = (Failure.UNCONFINED, Failure.UNREACHABLE)


class Attempt(NamedTuple):
    """What the rules were asked when they failed."""

    # None before the start.
    position: Position | None = None
    step: ScenarioStep | None = None
    # For a question that is not a step, so that the author can ask it again.
    question: str = ""


@dataclass
class CrashReports:
    store: CrashStore
    rooms: RoomStore
    published: PublishedGames
    timers: Timers

    def __post_init__(self) -> None:
        # A player may repeat a failing move as fast as they like.
        self._seen: set[CrashKey] = set()

    def note(self, session: SessionRecord, failure: LogicFailed, attempt: Attempt) -> None:
        """The work is done later, and holds up no game."""
        if failure.kind in _NOT_ITS_FAULT:
            return
        place = _FRAME.findall(failure.detail)[-1:]
        cause = [session.package_hash, str(failure), [line for _, line in place]]
        key = CrashKey(session.game_id, hash_of(json.dumps(cause).encode())[:32], session.id)
        if key not in self._seen:
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            self._seen.add(key)
            self.timers.soon(key, partial(self._write, key, session.draft(), failure, attempt))

    async def of_game(self, user_id: str, game_id: str) -> Crashes:
        """A scenario has the seed and every seat's moves, so it waits for its game to end."""
        await self.published.require_owner(user_id, game_id)
        stored = await self.store.of_game(game_id, user_id)
        ended = [Crash.model_validate_json(record) for record, goes_on in stored if not goes_on]
        return Crashes(crashes=ended, held_back=len(stored) - len(ended))

    async def _write(
        self, key: CrashKey, session: SessionRecord, failure: LogicFailed, attempt: Attempt
    ) -> None:
        if (submission := await self.store.wanted_by(key, session.package_hash)) is None:
            return
        stored: list[Step] = []
        if position := attempt.position:
            stored = (await self.rooms.steps(session.id))[: position.version + 1]
            # Before a kick, the server tries out steps that it never stores.
            if len(stored) <= position.version or stored[-1].position.game != position.game:
                return
        steps = _scenario_steps(session, stored, attempt.step)
        package = await self.published.catalog.version(session.package_hash)
        sources = await asyncio.to_thread(_sources, package)
        anonymizer = Anonymizer(await asyncio.to_thread(_vocabulary, package, sources))
        settings = await asyncio.to_thread(anonymizer.cleaned, session.settings)
        for number, (before, step) in enumerate(zip(stored, steps, strict=False)):
            if step.move is not None:
                move = await self._cleaned(session, before.position, step, anonymizer)
                steps[number] = step.model_copy(update={"move": move})
        note = " ".join(filter(None, (str(failure), _place(failure, sources), attempt.question)))
        crash = Crash(
            submission=submission.number,
            version=submission.version,
            day=time.strftime("%Y-%m-%d", time.gmtime()),
            scenario=Scenario(
                game_id=session.game_id,
                seed=session.seed,
                settings=cast(Settings, settings),
                seats=sorted(session.seats),
                steps=steps,
                note=note,
            ),
        )
        if len((record := crash.model_dump_json()).encode()) > MOST_BYTES:
            log.info("A crash in session %s is too long to keep for its author.", session.id)
            return
        await self.store.add(key, session.package_hash, record)

    async def _cleaned(
        self, session: SessionRecord, before: Position, step: ScenarioStep, anonymizer: Anonymizer
    ) -> str:
        move, seat = step.move or "", step.seat or 0
        if await asyncio.to_thread(anonymizer.has_new_words, move):
            shown = [before.view(seat)]
            if is_bot(session.seats[seat].user_id):
                shown.append(move)
            elif Feature.LEGAL_MOVES in session.features:
                logic = await self.published.catalog.logic(session.package_hash)
                with suppress(LogicFailed):
                    shown += await logic.legal_moves(before.game.state, seat)
            await asyncio.to_thread(anonymizer.allow, move, shown)
        return str(await asyncio.to_thread(anonymizer.cleaned, move))


def _vocabulary(package: Package, sources: dict[str, str]) -> Vocabulary:
    info, client = package.info, unzip(package.client_zip, CLIENT_ZIP, MAX_CLIENT_BYTES)
    settings = [info.default_settings, info.settings_schema, *(p.settings for p in info.presets)]
    qml = [data for name, data in client.items() if name.lower().endswith(_CLIENT_CODE)]
    code = [*sources.values(), b"\n".join(qml).decode(errors="replace")]
    return Vocabulary("\n".join([*code, json.dumps(settings, ensure_ascii=False)]))


def _scenario_steps(
    session: SessionRecord, stored: list[Step], last: ScenarioStep | None
) -> list[ScenarioStep]:
    steps = []
    for step in stored:
        if step.kind == "start" or step.kind == "end":
            continue
        at = step.position.elapsed
        if at is None and session.clock and Feature.NOW not in session.features:
            at = max(round(step.at - stored[0].at, 3), 0)
        steps.append(ScenarioStep(kind=step.kind, seat=step.seat, move=step.move, at=at))
    return _in_order([*steps, last] if last else steps)


def _in_order(steps: Iterable[ScenarioStep]) -> list[ScenarioStep]:
    """A scenario's times may not go back, as a system's clock can."""
    ordered, latest = [], 0.0
    for step in steps:
        if step.at is not None:
            latest = max(step.at, latest)
            step = step.model_copy(update={"at": latest})
        ordered.append(step)
    return ordered


def _sources(package: Package) -> dict[str, str]:
    """The author's own Python, by file name."""
    try:
        files = package.all_files()
    except PackageError:
        return {}
    return {
        name: content.decode(errors="replace")
        for name, content in files.items()
        if name.endswith(".py") and not is_dependency(name, files)
    }


def _place(failure: LogicFailed, sources: dict[str, str]) -> str:
    """The rest of a traceback has the server's paths, and may quote what players wrote."""
    for path, line in reversed(_FRAME.findall(failure.detail)):
        path = "/" + path.replace("\\", "/")
        if named := [name for name in sources if path.endswith(f"/{name}")]:
            raised = _EXCEPTION.findall(failure.detail)[-1:] or ["An exception"]
            return f"{raised[0]} at {max(named, key=len)}, line {line}."
    return ""
