"""Lines in and lines out, for pipes, scripts, screen readers and terminals that cannot redraw."""

import asyncio
import io
import shutil
import sys
from collections.abc import Coroutine
from contextlib import suppress

from rich.console import RenderableType
from rich.text import Text

from launcher.client.errors import ClientError
from launcher.terminal import commands, pages
from launcher.terminal.dialogue import Dialogue
from launcher.terminal.layout import lines_of, unstyled
from launcher.terminal.letters import one_line
from launcher.terminal.room_page import chat_line
from launcher.terminal.visit import Visit, request

_PATIENCE_SECONDS = 60
# A script's next line waits this long for news of what a command did.
_OUTCOME_SECONDS = 10


def write(content: RenderableType) -> None:
    if lines := lines_of(content, shutil.get_terminal_size().columns):
        print(unstyled(lines), flush=True)


def position(visit: Visit) -> Text:
    sight = pages.sight(visit, shutil.get_terminal_size().columns)
    return Text("\n\n").join(filter(None, [sight.body, sight.headline]))


class Plain:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._visit = dialogue.visit
        self._is_script = not sys.stdin.isatty()
        # Unbuffered, since a thread that waits on `sys.stdin` would abort the program's exit.
        self._input = io.FileIO(sys.stdin.fileno(), closefd=False)
        self._last_written: dict[str, str] = {}
        self._last_said = -1

    def duties(self) -> list[Coroutine[None, None, None]]:
        write(Text(self._dialogue.greeting))
        return [self._keep_reporting(), self._read(), self._lose_patience()]

    async def _lose_patience(self) -> None:
        """Nobody may be there to stop a script whose server has gone."""
        visit = self._visit
        while True:
            await visit.until(lambda: self._is_script and visit.link_trouble)
            try:
                await asyncio.wait_for(
                    visit.until(lambda: not visit.link_trouble), _PATIENCE_SECONDS
                )
            except TimeoutError:
                raise ClientError("The server has stopped answering.") from None

    async def _keep_reporting(self) -> None:
        while True:
            self._report()
            await self._visit.news()

    async def _read(self) -> None:
        dialogue, visit = self._dialogue, self._visit
        while raw := await request(self._input.readline):
            # A byte order mark of UTF-16 decodes to replacement characters.
            line = one_line(raw.decode(sys.stdin.encoding, "replace")).lstrip("\ufffd")
            command = dialogue.command_in(line)
            if self._is_script and not line:
                continue
            await visit.until(lambda: visit.is_current and visit.knows_game)
            if self._is_script and command in ("", "/moves", "/rematch", "/room"):
                await visit.until(self._awaits_player)
            self._report()
            if self._is_script:
                write(Text(f"> {line}"))
            room = visit.room
            await dialogue.enter(line)
            if self._is_script and not dialogue.refusal:
                with suppress(TimeoutError, ClientError):
                    async with asyncio.timeout(_OUTCOME_SECONDS):
                        await commands.await_outcome(visit, command, room)
            write(Text(one_line(dialogue.refusal)))
            if dialogue.page:
                write(pages.reading_page(dialogue, shutil.get_terminal_size().columns))
                dialogue.page = ""
        if self._is_script:
            await visit.until(
                lambda: (
                    self._awaits_player()
                    or (visit.knows_game and visit.is_current and not visit.model)
                )
            )
            self._report()

    def _awaits_player(self) -> bool:
        """Lines that were written beforehand wait for the player's turn."""
        visit = self._visit
        if not (visit.is_current and visit.model and visit.update and visit.view):
            return False
        if visit.model.is_finished:
            return True
        if visit.model.seating.next_seat is not None or visit.seat not in visit.update.views:
            return False
        if visit.update.turn:
            return visit.seat in visit.update.turn
        return visit.view.legal_moves != []

    def _report(self) -> None:
        visit = self._visit
        if self._is_script and visit.model and visit.model.seating.next_seat is not None:
            visit.model.seating.drop_curtain()
            visit.model.seating.lift_curtain()
            visit.changed()
        self._write_if_new("link", Text(one_line(visit.link_trouble)))
        if visit.is_current and (visit.model or visit.knows_game):
            self._write_if_new("position", Text("\n") + position(visit))
        for line in visit.room.chat if visit.room else []:
            if line.number > self._last_said:
                self._last_said = line.number
                write(chat_line(line))

    def _write_if_new(self, kind: str, text: Text) -> None:
        if self._last_written.get(kind) != text.plain:
            self._last_written[kind] = text.plain
            write(text)
