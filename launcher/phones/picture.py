"""Keeps a seat's process supplied with the room's game and with what its player may see."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from launcher.client.errors import ClientError
from launcher.client.play.visit import request
from launcher.client.servers.connection import Connection
from launcher.client.servers.consents import Consents
from launcher.packages.bundled import is_bundled_client
from launcher.phones.seat_process import SeatProcess
from launcher.protocol.page import Look
from launcher.protocol.preferences import default_preferences
from launcher.protocol.sessions import Session
from launcher.protocol.translation import Translation
from launcher.protocol.window import PlayMove, Show
from launcher.protocol.words import translate
from launcher.system.rate_limit import RateLimit
from launcher.windowing.probe import window_gaps


class Picture:
    def __init__(
        self,
        connection: Connection,
        trust: bool,
        on_change: Callable[[], None],
        on_notice: Callable[[str], None],
    ) -> None:
        # Why there is no picture, until `try_again`.
        self.problem = ""
        self.on_move: Callable[[PlayMove], None] = lambda move: None
        self.seat = SeatProcess(lambda move: self.on_move(move), on_notice, self._fail)
        self._connection = connection
        self._trust = trust
        self._on_change = on_change
        # Of the client that is loaded or on its way.
        self._client_hash = ""
        self._loading: asyncio.Task[None] | None = None
        # A process costs a second of the processor to start, and a page can ask for one.
        self._starts = RateLimit(per_second=0.2, burst=6)

    def show(
        self, session: Session | None, shown: Show | None, look: Look, words: Translation
    ) -> None:
        """A game that has yet to start is loaded already, so that it appears at once."""
        if session is None:
            return
        if session.client_hash != self._client_hash:
            if self._loading:
                self._loading.cancel()
            self._client_hash, self.problem = session.client_hash, ""
            self._loading = asyncio.create_task(self._load(session))
        elif shown and not (self._loading or self.problem):
            preferences = default_preferences(session.preferences_schema)
            game = shown.game and replace(shown.game, preferences=preferences)
            self.seat.tell(
                Show(
                    shown.load_number, look.dark, look.reduced_motion, game=game, texts=words.texts
                )
            )

    def try_again(self) -> None:
        if self.problem:
            self._client_hash = ""
            self._on_change()

    def put_away(self) -> None:
        if self._loading:
            self._loading.cancel()
        self._loading, self._client_hash, self.problem = None, "", ""
        self.seat.stop()

    async def _load(self, session: Session) -> None:
        while wait := self._starts.take_or_wait():
            await asyncio.sleep(wait)
        try:
            with suppress(OSError):
                # It starts while the game is on its way. `load` reports a failure.
                self.seat.warm_up()
            await self.seat.load(await request(partial(self._fetch, session)))
        except (ClientError, OSError) as error:
            self.seat.stop()
            problem = translate("Phones", "The game could not be started: {reason}")
            self.problem = problem.format(reason=getattr(error, "strerror", None) or error)
        self._loading = None
        self._on_change()

    def _fetch(self, session: Session) -> Path:
        connection = self._connection
        is_allowed = self._trust or is_bundled_client(session.client_hash)
        if not (is_allowed or Consents().cover_window(connection, session)) and window_gaps():
            raise ClientError(
                "The computer that would draw it cannot confine it, and its owner has not "
                "agreed to run it."
            )
        return connection.fetch_client(session.game_id, session.client_hash)

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self._on_change()
