"""Lines in and lines out, for pipes, scripts, screen readers and terminals that cannot redraw."""

import asyncio
import io
import os
import shutil
import sys
from collections.abc import Coroutine
from contextlib import suppress

from rich.console import RenderableType
from rich.text import Text

from launcher.client.errors import ClientError
from launcher.client.play.visit import request
from launcher.terminal import commands, pages
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.game_page import offer_line
from launcher.terminal.layout import lines_of, one_line, unstyled
from launcher.terminal.room_page import chat_line
from launcher.terminal.state import TerminalState

_TIMEOUT_SECONDS = 60
# A script's next line waits this long for news of what a command did.
_OUTCOME_SECONDS = 10
# A script's moves, and these commands, wait for the player's turn or the end.
_ON_OUR_TURN = ("", "/moves", "/rematch", "/room", "/undo", "/log", "/save")


def write(content: RenderableType) -> None:
    if lines := lines_of(content, shutil.get_terminal_size().columns):
        print(unstyled(lines), flush=True)


def _has_standings(state: TerminalState) -> bool:
    """Whether the seats tell more than who plays."""
    cards = state.model.show().panel.seats if state.model else []
    has_bank = bool(state.update and state.update.clocks)
    return has_bank or any(card.team or card.score or card.rank for card in cards)


def position(state: TerminalState, *, with_seats: bool = True) -> Text:
    sight = pages.sight(state, shutil.get_terminal_size().columns, seat_lines=10)
    with_seats &= _has_standings(state)
    parts = [sight.body, Text("\n").join(sight.last_moves), sight.seats if with_seats else Text()]
    return Text("\n\n").join(filter(None, [*parts, sight.headline]))


class Plain:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._state = dialogue.state
        self._is_script = not sys.stdin.isatty()
        # Unbuffered, since a thread that waits on `sys.stdin` would abort the program's exit.
        self._input = io.FileIO(sys.stdin.fileno(), closefd=False)
        self._last_written: dict[str, str] = {}
        self._last_said = -1

    def tasks(self) -> list[Coroutine[None, None, None]]:
        write(Text(self._dialogue.news))
        self._write_page()
        return [self._keep_reporting(), self._read(), self._stop_waiting()]

    async def _stop_waiting(self) -> None:
        """Nobody may be there to stop a script whose server has gone."""
        state = self._state
        while True:
            await state.until(lambda: self._is_script and state.link_problem)
            try:
                await asyncio.wait_for(
                    state.until(lambda: not state.link_problem), _TIMEOUT_SECONDS
                )
            except TimeoutError:
                raise ClientError("The server has stopped answering.") from None

    async def _keep_reporting(self) -> None:
        while True:
            self._report()
            await self._state.next_change()

    async def _read(self) -> None:
        dialogue, state = self._dialogue, self._state
        # A Windows console gives raw bytes in its own code page.
        encoding = os.device_encoding(sys.stdin.fileno()) or sys.stdin.encoding
        while raw := await request(self._input.readline):
            # A byte order mark of UTF-16 decodes to replacement characters.
            line = one_line(raw.decode(encoding, "replace")).lstrip("\ufffd")
            command = dialogue.command_in(line)
            if self._is_script and not line:
                continue
            await state.until(lambda: state.is_current and state.knows_game)
            if self._is_script and command in _ON_OUR_TURN:
                await state.until(self._awaits_player)
            self._report()
            if self._is_script:
                write(Text(f"> {line}"))
            room = state.room
            await dialogue.enter(line)
            if self._is_script and not dialogue.refusal:
                with suppress(TimeoutError, ClientError):
                    async with asyncio.timeout(_OUTCOME_SECONDS):
                        await commands.await_outcome(state, command, room)
            write(Text(one_line(dialogue.refusal or dialogue.news)))
            self._write_page()
        if self._is_script:
            await state.until(
                lambda: (
                    self._awaits_player()
                    or (state.knows_game and state.is_current and not state.model)
                )
            )
            self._report()

    def _write_page(self) -> None:
        if self._dialogue.page:
            write(pages.reading_page(self._dialogue, shutil.get_terminal_size().columns))
            self._dialogue.page = ""

    def _awaits_player(self) -> bool:
        """Lines that were written beforehand wait for the player's turn."""
        state = self._state
        if not (state.is_current and state.model and state.update and state.view):
            return False
        if state.model.is_finished:
            return True
        if state.model.seating.next_seat is not None or state.seat not in state.update.views:
            return False
        if state.update.turn:
            return state.seat in state.update.turn
        return state.view.legal_moves != []

    def _report(self) -> None:
        state = self._state
        if self._is_script and state.model and state.model.seating.next_seat is not None:
            state.model.seating.drop_curtain()
            state.model.seating.lift_curtain()
            state.changed()
        self._write_if_new("link", Text(one_line(state.link_problem)))
        if state.is_current and (
            state.knows_game or (state.model and not state.model.session.languages)
        ):
            # A clock that has run on is no news.
            gist = position(state, with_seats=False)
            self._write_if_new("position", Text("\n") + position(state), gist.plain)
        if state.model:
            self._write_if_new("offer", offer_line(state.model.show().panel))
        for line in state.room.chat if state.room else []:
            if line.number > self._last_said:
                self._last_said = line.number
                write(chat_line(line))

    def _write_if_new(self, kind: str, text: Text, gist: str = "") -> None:
        if self._last_written.get(kind) != (gist := gist or text.plain):
            self._last_written[kind] = gist
            write(text)
