"""What each typed line does, and what the player is told in return."""

import asyncio
from difflib import get_close_matches
from typing import Literal

from launcher.client.errors import ClientError
from launcher.client.play.typed_moves import completions, move_meant
from launcher.client.play.visit import request
from launcher.terminal import commands, table_commands
from launcher.terminal.layout import one_line
from launcher.terminal.state import TerminalState

Page = Literal["", "help", "rules", "moves", "log", "phones"]

_PAGES: dict[str, Page] = {"/help": "help", "/rules": "rules", "/moves": "moves", "/log": "log"}
# What a person who is lost types, without knowing of the slash.
_BARE_WORDS = {"?": "/help", "help": "/help", "quit": "/quit", "exit": "/quit"}


class Dialogue:
    def __init__(self, state: TerminalState, greeting: str) -> None:
        self.state = state
        # Shown until the next line is entered.
        self.news = greeting
        # What is on show in the game's place.
        self.page: Page = ""
        # Why the last line came to nothing.
        self.refusal = ""
        self.is_over = False
        self.has_left_room = False
        self._in_order = asyncio.Lock()

    def stop(self) -> None:
        self.is_over = True
        self.state.changed()

    def completions(self, typed: str) -> list[str]:
        if typed.startswith("/"):
            names = (command.name for command in commands.on_offer(self.state))
            return [name for name in names if name.startswith(typed.lower())]
        return list(dict.fromkeys(map(one_line, completions(typed, self.state.legal_moves))))

    def command_in(self, line: str) -> str:
        """The command that the line begins with, if it is no move."""
        line = one_line(line)
        if line in self.state.legal_moves:
            return ""
        return line.split()[0].lower() if line[:1] == "/" else _BARE_WORDS.get(line.lower(), "")

    async def enter(self, typed: str) -> None:
        line, was_reading = one_line(typed), bool(self.page)
        self.page, self.refusal, self.news = "", "", ""
        try:
            if name := self.command_in(line):
                await self._obey(name, line.partition(" ")[2])
            elif self.state.model and self.state.model.seating.next_seat is not None:
                if not was_reading:
                    self._pass_the_screen()
            elif line and self.state.model:
                await self._move(line)
            elif line:
                await self._obey("/say", line)
        except ClientError as error:
            self.refusal = error.message
        self.state.changed()

    def _pass_the_screen(self) -> None:
        if self.state.model is not None:
            seating = self.state.model.seating
            seating.lift_curtain() if seating.curtain_is_down else seating.drop_curtain()

    async def _obey(self, name: str, rest: str) -> None:
        offered = [command.name for command in commands.on_offer(self.state)]
        if name not in offered:
            close = get_close_matches(name, offered, 1, 0.7)
            advice = f"Did you mean {close[0]}?" if close else "/help lists what there is."
            raise ClientError(f"There is no {name[:30]} just now. {advice}")
        if name == "/quit":
            self.is_over = True
        elif name in _PAGES:
            self.page = _PAGES[name]
        elif name == "/phones":
            if self.state.hosted:
                await request(self.state.servers.host.open_to_phones)
            self.page = "phones"
        elif name == "/save":
            self.news = await table_commands.save(self.state, rest)
        elif name == "/seat" and self.state.model:
            if (seat := commands.seat_number(rest)) not in self.state.model.seating.choices():
                raise ClientError("That is not one of your other seats.")
            self.state.model.seating.switch_to(seat)
        else:
            self._refuse_to_queue()
            async with self._in_order:
                # Noted first, since the news that the room is gone may overtake the answer.
                self.has_left_room = name == "/leave"
                try:
                    await commands.ask_server(self.state, name, rest)
                except ClientError:
                    self.has_left_room = False
                    raise
                self.is_over |= self.has_left_room

    async def _move(self, line: str) -> None:
        self._refuse_to_queue()
        state, seat = self.state, self.state.seat
        async with self._in_order:
            await state.until(lambda: state.is_current)
            if state.model and (objection := state.model.objection_to_move(seat)):
                raise ClientError(objection)
            answer = await state.play(move_meant(line, state.legal_moves))
        if not answer.accepted:
            raise ClientError(state.words(answer.message) or "That move is not allowed.")

    def _refuse_to_queue(self) -> None:
        """Lines typed at a board that cannot answer would all be played at once on reconnecting."""
        if self.state.link_problem and self._in_order.locked():
            raise ClientError("Your last move will be played once the connection is back.")
