"""A player's room and its games, kept up to date for a terminal or a browser."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from launcher.client.api.feed import Event
from launcher.client.errors import ClientError
from launcher.client.http.probing import in_background
from launcher.client.play.follower import GameFollower
from launcher.client.play.panel import PanelModel
from launcher.client.servers.connection import Connection
from launcher.packages.languages import translation_in
from launcher.protocol import live
from launcher.protocol.games import GameInfo
from launcher.protocol.rooms import Room
from launcher.protocol.sessions import Session, Status, TextView, Update
from launcher.protocol.table import SPECTATOR
from launcher.protocol.tournaments import Tournament
from launcher.protocol.translation import ENGLISH, Translation, best_match

T = TypeVar("T")

_BETWEEN_READS_SECONDS = 0.08
_RETRY_SECONDS = 1


async def request(work: Callable[[], T]) -> T:
    # Its thread cannot be stopped, and would fail aloud on finding its future cancelled.
    return await asyncio.shield(asyncio.wrap_future(in_background(work)))


def on_the_loop(handle: Callable[[T], object]) -> Callable[[T], None]:
    """A function that any thread may call. `handle` runs on this event loop, in this context."""
    loop, context = asyncio.get_running_loop(), copy_context()

    def relay(news: T) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            loop.call_soon_threadsafe(handle, news, context=context)

    return relay


def _call_later(seconds: float, work: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_later(seconds, work)


def _in_background(work: Callable[[], T], done: Callable[[T], None]) -> None:
    asyncio.wrap_future(in_background(work)).add_done_callback(lambda ran: done(ran.result()))


class Visit:
    """Lives on the event loop. `model` is None while the player waits in the room."""

    def __init__(self, connection: Connection, place: Session | Room, languages: list[str]) -> None:
        """`languages` are the player's, in order of preference."""
        self.connection = connection
        self.languages = languages
        # Whether `view` is kept up to date.
        self.wants_text = True
        self.room = place if isinstance(place, Room) else None
        self.game: GameInfo | None = None
        # The game's own texts in the player's language.
        self.words = Translation()
        # Why the server has put an end to the visit.
        self.gone = ""
        self.on_change: Callable[[], object] = lambda: None
        self._place = place
        self._feed = connection.feed
        self._follower = GameFollower(connection, _call_later, _in_background, self.changed)
        self._game_id = ""
        self._view: tuple[str, int, TextView] | None = None
        self._answers: dict[str, live.MoveAnswer] = {}
        self._changed = asyncio.Event()

    @property
    def is_in_game(self) -> bool:
        """Also while `model` is on its way."""
        return bool(self._session_id)

    @property
    def tournament(self) -> Tournament | None:
        return self.room.tournament if self.room else None

    @property
    def model(self) -> PanelModel | None:
        model = self._follower.model
        return model if model and model.session.session_id == self._session_id else None

    @property
    def update(self) -> Update | None:
        return self.model.update if self.model else None

    @property
    def link_problem(self) -> str:
        return self._follower.link_problem

    @property
    def _session_id(self) -> str:
        return self._follower.session_id

    @property
    def session(self) -> Session | None:
        return self.model.session if self.model else self.room.session if self.room else None

    @property
    def seat(self) -> int:
        return self.model.seating.seat if self.model else SPECTATOR

    @property
    def view(self) -> TextView | None:
        """The latest text for the seat on show. It may be a moment behind `update`."""
        if self._view is None or self.model is None or self.model.seating.curtain_is_down:
            return None
        return self._view[2] if self._view[:2] == (self._session_id, self.seat) else None

    @property
    def legal_moves(self) -> list[str]:
        return self.view.legal_moves or [] if self.view else []

    @property
    def is_current(self) -> bool:
        """Whether all that there is to show has arrived."""
        if not self._session_id or (self.model and self.model.seating.curtain_is_down):
            return True
        return bool(self.view and self.update and self.view.version >= self.update.version)

    @property
    def knows_game(self) -> bool:
        return self.session is None or self.session.game_id == self._game_id

    def tasks(self) -> list[Coroutine[None, None, None]]:
        """Starts listening. What it returns must run for as long as the visit lasts."""
        self._feed.subscribe(on_the_loop(self._take))
        if isinstance(self._place, Room):
            self._follower.follow_room(self._place.room_id)
            self._take(live.RoomPush(room=self._place))
        else:
            self._follower.follow(self._place.session_id)
        return [self._read_views(), self._read_games()]

    def changed(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
        self.on_change()

    async def next_change(self) -> None:
        await self._changed.wait()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self.next_change()

    async def play(self, move: str) -> live.MoveAnswer:
        """Waits through a lost connection, after which the move is sent again."""
        move_id = self._follower.send_move(move, self.seat)
        await self.until(lambda: move_id in self._answers)
        return self._answers.pop(move_id)

    def back_to(self, room: Room) -> None:
        self._follower.follow("")
        self._take(live.RoomPush(room=room))

    def show_game(self) -> None:
        """The room's, after going back from it."""
        if self.room and (session_id := self._game_in(self.room)):
            self._follower.follow(session_id)

    def watch(self, session_id: str) -> None:
        """One of the tournament's games. Any other id is passed over."""
        if self._is_in_tournament(session_id):
            self._follower.follow(session_id)

    def _is_in_tournament(self, session_id: str) -> bool:
        rounds = self.tournament.rounds if self.tournament else []
        return any(session_id in match.session_ids for matches in rounds for match in matches)

    def _game_in(self, room: Room) -> str:
        """The id of the one that this player belongs at, if it has started."""
        if room.tournament and not room.tournament.finished:
            return room.tournament.session_of(self.connection.me.user_id)
        started = room.session is not None and room.session.status is not Status.WAITING
        return room.session_id if started else ""

    def _take(self, event: Event) -> None:
        follower = self._follower
        follower.take(event)
        match event:
            case live.RoomPush(room=room) if room is follower.room:
                self.room = room
                is_over = room.session is not None and room.session.status is Status.FINISHED
                if room.tournament and is_over:
                    # Or that old result would come up as the tournament ends.
                    follower.followed.add(room.session_id)
                if (due := self._game_in(room)) and due not in follower.followed:
                    follower.follow(due)
            case live.MoveAnswer():
                self._answers[event.move_id] = event
            case live.Gone() if event.id in (self._session_id, self.room and self.room.room_id):
                self.gone = event.message or "The server has closed this game."
            case live.Problem():
                follower.link_problem = event.message
        self.changed()

    async def _read_views(self) -> None:
        """One read at a time, so that a slow link skips positions rather than falling behind."""
        while True:
            await self.until(lambda: self.wants_text and self.update and not self.is_current)
            session_id, seat = self._session_id, self.seat
            version = self.update.version if self.update else 0
            wanted = None if seat == SPECTATOR else seat
            try:
                view = await request(partial(self.connection.api.get_text, session_id, wanted))
            except ClientError as error:
                if error.is_temporary:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                view = TextView(version=version, text=error.message)
            self._view = session_id, seat, view
            self.changed()
            await asyncio.sleep(_BETWEEN_READS_SECONDS)

    async def _read_games(self) -> None:
        while True:
            await self.until(lambda: not self.knows_game)
            session = self.session
            assert session is not None
            self.game, self.words, game_id = None, Translation(), session.game_id
            try:
                self.game = await request(partial(self.connection.api.get_game, game_id))
                self.words = await request(partial(self._read_translation, session))
            except ClientError as error:
                if error.is_temporary:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
            self._game_id = game_id
            self._follower.translate_by(self.words)
            self.changed()

    def _read_translation(self, session: Session) -> Translation:
        """Blocks, since the texts come with the game's client."""
        if best_match(self.languages, session.languages) == ENGLISH:
            return Translation()
        client = self.connection.fetch_client(session.game_id, session.client_hash)
        return translation_in(client, self.languages)
