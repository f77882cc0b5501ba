"""A player in a room, by way of a browser. They outlast its connections, which come and go."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial

from launcher.client.play.visit import Visit, request
from launcher.client.servers.connection import Connection
from launcher.phones import page_words, views
from launcher.phones.asking import Asking
from launcher.phones.page import Ending, Page, View
from launcher.phones.picture import Picture
from launcher.protocol import page as asked
from launcher.protocol.games import Feature
from launcher.protocol.gateway import Start
from launcher.protocol.rooms import Room

log = logging.getLogger(__name__)


class Guest:
    def __init__(
        self,
        start: Start,
        connection: Connection,
        room: Room,
        hello: asked.Hello,
        on_end: Callable[[], None],
    ) -> None:
        self.active_at = time.monotonic()
        self._start = start
        self._connection = connection
        self._room_id = room.room_id
        self._on_end = on_end
        self._look = hello.look
        # Only the first page's, as each new one would cost a QR code.
        self._base = "" if start.hosted_room else hello.base
        # It holds this player's language.
        self._context = copy_context()
        self._page: Page | None = None
        self._has_ended = False
        self._is_redraw_due = False
        self._parting: asyncio.TimerHandle | None = None
        self._about: View | None = None
        self._visit = visit = Visit(connection, room, hello.languages)
        visit.wants_text = False
        self._picture = Picture(connection, start.trust, self._redraw_soon, self._notify)
        self._asking = Asking(visit, self._picture, self._tell, self._redraw_soon)
        self._picture.on_move = self._asking.move
        visit.on_change = self._redraw_soon
        self._tasks = [asyncio.create_task(work) for work in (*visit.tasks(), self._read_about())]
        for task in self._tasks:
            task.add_done_callback(self._end_if_failed)

    def is_for(self, room_id: str, user_id: str) -> bool:
        return (room_id, user_id) == (self._room_id, self._connection.me.user_id)

    def attach(self, page: Page, look: asked.Look) -> None:
        if self._page:
            self._page.end(page_words.opened_elsewhere())
        if self._parting:
            self._parting.cancel()
        self._page, self.active_at = page, time.monotonic()
        self._picture.seat.attach(page.send)
        page.show({"token": self._connection.identity.token})
        self.take(look)

    def detach(self, page: Page) -> None:
        if page is self._page:
            self._page = None
            self._picture.seat.detach()
            self._parting = asyncio.get_running_loop().call_later(
                self._start.wait_seconds, self.end
            )

    def take(self, message: asked.FromPage | str) -> None:
        """A text is input for the game."""
        match message:
            case str():
                with suppress(ValueError):
                    self._picture.seat.take(message)
            case asked.Look():
                self._look = message
                self._redraw_soon()
            case asked.DrawAgain():
                self._picture.try_again()
            case _:
                self._asking.take(message)

    def end(self, why: Callable[[], Ending] | None = None) -> None:
        """The server keeps the seat, as it does for anyone who has lost their connection."""
        if self._has_ended:
            return
        self._has_ended = True
        if self._page and why:
            self._page.end(self._context.copy().run(why))
        elif self._page:
            self._page.hang_up()
        self._page = None
        if self._parting:
            self._parting.cancel()
        for task in self._tasks:
            task.cancel()
        self._asking.close()
        self._picture.put_away()
        self._connection.close()
        self._on_end()

    def _end_if_failed(self, task: asyncio.Task[None]) -> None:
        """The page then connects again, and starts afresh."""
        if not task.cancelled():
            log.error("Following a room failed", exc_info=task.exception())
            self.end()

    def _tell(self, kind: str, **facts: object) -> None:
        if self._page:
            self._page.tell(kind, **facts)

    def _notify(self, text: str) -> None:
        self._tell("notice", text=text)

    def _redraw_soon(self) -> None:
        """A move brings several pushes, which are shown as one."""
        if not self._is_redraw_due:
            self._is_redraw_due = True
            asyncio.get_running_loop().call_soon(self._redraw, context=self._context)

    def _redraw(self) -> None:
        self._is_redraw_due = False
        visit = self._visit
        self.active_at = max(self.active_at, self._asking.asked_at)
        if self._has_ended:
            return
        if self._asking.has_left:
            self.end(page_words.left)
        elif visit.gone and not self._asking.is_leaving:
            self.end(lambda: page_words.gone(visit.gone))
        elif visit.knows_game:
            self._show()

    def _show(self) -> None:
        visit, session = self._visit, self._visit.session
        has_text = session is not None and Feature.TEXT in session.features
        if visit.wants_text != (has_text and self._look.as_text):
            visit.wants_text = not visit.wants_text
            visit.changed()
        model = visit.model
        shown = model.show() if model and model.has_position else None
        if visit.wants_text:
            self._picture.put_away()
        else:
            self._picture.show(session, shown, self._look, visit.words)
        if self._page:
            parts = {"about": self._about, "picture_problem": self._picture.problem}
            self._page.show(views.of_visit(visit, shown, self._base) | parts)

    async def _read_about(self) -> None:
        visit = self._visit
        while True:
            game = visit.game
            self._about = None
            if game:
                read = partial(views.about, self._connection, game, visit.languages)
                self._about = await request(read)
            self._redraw_soon()
            while visit.game is game:
                await visit.next_change()
