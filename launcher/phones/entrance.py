"""One page from its hello to its seat: back to the old one, or by a name into a room or a queue."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial

from launcher.client.api.feed import Event
from launcher.client.errors import ClientError
from launcher.client.play.starting import open_room
from launcher.client.play.visit import on_the_loop, request
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import tidy_name
from launcher.phones import page_words, views
from launcher.phones.arriving import Arrival, ServerAs, room_with_bots
from launcher.phones.guest import Guest
from launcher.phones.page import Page
from launcher.phones.places import NoPlace, Place, Places
from launcher.protocol import live
from launcher.protocol import page as asked
from launcher.protocol.errors import Reason
from launcher.protocol.games import GameInfo
from launcher.protocol.gateway import Caller, Start
from launcher.protocol.rooms import Room
from launcher.system.rate_limit import RateLimit

_MODES = ("bots", "quick", "friends")


class Entrance:
    def __init__(
        self, start: Start, places: Places, caller: Caller, page: Page, hello: asked.Hello
    ) -> None:
        self._start = start
        self._places = places
        self._caller = caller
        self._page = page
        self._hello = hello
        self._arrival = Arrival(ServerAs(start.server_port, caller))
        # Set for a page that asks for a new game.
        self._game: GameInfo | None = None
        # Until the guest takes it over.
        self._place: Place | None = None
        self._guest: Guest | None = None
        self._names = RateLimit(per_second=0.5, burst=10)
        self._following: asyncio.Task[None] | None = None
        self._stop_queueing: Callable[[], None] = lambda: None

    async def begin(self) -> None:
        await self._ending_on_failure(self._find_the_way())

    async def take(self, message: asked.FromPage | str) -> None:
        """A text is input for the game."""
        if self._guest:
            self._guest.take(message)
            return
        match message:
            case asked.Look():
                self._hello = replace(self._hello, look=message)
            case asked.Enter(name) if self._place is None and self._names.take():
                await self._ending_on_failure(self._enter(name))
            case asked.AcceptBots() if self._place and self._arrival.connection:
                self._arrival.connection.feed.accept_bots()

    def close(self) -> None:
        if self._following:
            self._following.cancel()
        if self._guest:
            self._guest.detach(self._page)
        if self._arrival.connection:
            self._arrival.connection.close()
        self._give_up_place()

    async def _ending_on_failure(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except NoPlace as refusal:
            self._page.end(page_words.no_seat(str(refusal)))
        except ClientError as error:
            if error.is_temporary and error.reason != Reason.TOO_FAST:
                self._page.hang_up()
            else:
                self._page.end(page_words.refused(error))

    async def _find_the_way(self) -> None:
        arrival, hello, code = self._arrival, self._hello, self._caller.code
        await request(partial(arrival.resume, hello.token))
        if code == asked.NEW_GAME and hello.mode in _MODES and not self._start.hosted_room:
            self._game = await request(partial(arrival.game, hello.game_id))
            invitation = views.new_game(self._game, hello.mode, hello.languages)
        elif room := await request(
            partial(arrival.own_room, self._start.hosted_room or hello.room_id)
        ):
            self._sit_down(room)
            return
        elif not code:
            self._page.end(page_words.renewed())
            return
        elif isinstance(found := await request(partial(arrival.look_up, code)), Room):
            self._sit_down(found)
            return
        else:
            invitation = views.invitation(found)
        self._places.require_one(self._caller.client_network)
        self._page.show({"screen": "name", "invitation": invitation})

    async def _enter(self, typed: str) -> None:
        self._place = self._places.take(self._caller.client_network)
        try:
            connection = await request(partial(self._arrival.take_name, tidy_name(typed)))
            self._page.show({"token": connection.identity.token})
            if self._game and self._hello.mode == "quick":
                self._queue(connection, self._game)
            else:
                self._sit_down(await request(partial(self._get_room, connection)))
        except ClientError as error:
            self._give_up_place()
            if error.reason in (Reason.NOT_FOUND, Reason.KICKED):
                raise
            self._page.tell("refusal", text=error.message)

    def _get_room(self, connection: Connection) -> Room:
        if self._game is None:
            return connection.api.join_room(self._caller.code)
        make = room_with_bots if self._hello.mode == "bots" else open_room
        return make(connection, self._game)

    def _queue(self, connection: Connection, game: GameInfo) -> None:
        async def follow(room_id: str) -> None:
            self._sit_down(await request(partial(connection.api.get_room, room_id)))

        def hear(event: Event) -> None:
            match event:
                case live.QueueStatus() if not self._following:
                    self._page.show({"screen": "queue", "queue": views.queue(event)})
                case live.MatchFound(room_id=room_id) if self._place:
                    self._following = asyncio.create_task(self._ending_on_failure(follow(room_id)))
                case live.Gone(id=game.id) if not self._following:
                    self._page.end(page_words.refused(ClientError(event.message)))

        self._stop_queueing = connection.feed.subscribe(on_the_loop(hear))
        connection.feed.join_queue(game.id)

    def _sit_down(self, room: Room) -> None:
        connection, places = self._arrival.connection, self._places
        assert connection is not None
        if self._page.has_ended:
            return
        self._stop_queueing()
        if (guest := places.guest_in(room.room_id, connection.me.user_id)) is None:
            place, self._place = self._place or places.take(self._caller.client_network), None
            on_end = partial(places.give_back, place)
            guest = place.guest = Guest(self._start, connection, room, self._hello, on_end)
        else:
            connection.close()
        self._give_up_place()
        self._arrival.connection, self._guest = None, guest
        guest.attach(self._page, self._hello.look)

    def _give_up_place(self) -> None:
        if self._place:
            self._places.give_back(self._place)
        self._place = None
