"""The server's parts, wired together. None of them knows of HTTP."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from filelock import FileLock, Timeout

from launcher.server.accounts import Accounts
from launcher.server.alarms import Alarms
from launcher.server.attendance import Attendance
from launcher.server.catalog import Catalog
from launcher.server.expiry import Expiry
from launcher.server.guesses import Guesses
from launcher.server.hub import Hub
from launcher.server.lobby import Lobby
from launcher.server.matchmaking import Matchmaking
from launcher.server.next_game import NextGame
from launcher.server.options import CannotStart, Options
from launcher.server.peers import Peers
from launcher.server.places import Places
from launcher.server.pushes import Pushes
from launcher.server.reading import Reading
from launcher.server.records import new_id
from launcher.server.referee import Referee
from launcher.server.rooms import Rooms
from launcher.server.standings import Standings
from launcher.server.starter import Starter
from launcher.server.store.database import Database
from launcher.server.store.facts import FactStore
from launcher.server.store.places import PlaceStore
from launcher.server.store.results import ResultStore
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.users import UserStore
from launcher.server.submissions import Submissions
from launcher.server.timekeeper import Timekeeper
from launcher.server.user_changes import UserChanges
from launcher.server.users import Users
from launcher.server.views import Views

_INSTALL_CHECK_SECONDS = 2


class Services:
    def __init__(self, options: Options, database: Database) -> None:
        tuning = options.tuning
        self.options = options
        self.database = database
        self.server_id = ""
        self.facts = FactStore(database)
        self.catalog = Catalog(options, database)
        self.guesses = Guesses(tuning.wrong_guesses_per_minute)
        self.alarms = alarms = Alarms()
        self.peers = Peers(database, alarms, tuning.peer_silence_seconds)
        self.hub = hub = Hub(alarms, tuning.poll_presence_seconds)
        self._store = store = PlaceStore(database)

        self.users = users = Users(UserStore(database), options)
        views = Views(users, hub, tuning.grace_seconds)
        pushes = Pushes(hub, views)
        self.places = places = Places(store, pushes, tuning.bot_pace_seconds)
        starter = Starter(self.catalog)
        self.lobby = lobby = Lobby(places, starter)
        self.referee = referee = Referee(places, starter)
        self.next_game = next_game = NextGame(places, lobby, starter, views)
        self.rooms = rooms = Rooms(
            store, places, lobby, referee, next_game, views, tuning.max_room_members
        )
        self._timekeeper = timekeeper = Timekeeper(places, referee, hub, alarms, tuning)
        self.attendance = Attendance(places, rooms, referee, timekeeper, hub, views, alarms)
        self.reading = Reading(store, places, views, pushes, hub, self.attendance)
        self.matchmaking = Matchmaking(places, rooms, starter, alarms, tuning)
        self.accounts = Accounts(users, rooms)
        self._user_changes = UserChanges(users, hub, self.attendance, alarms, self.peers)
        self.standings = Standings(ResultStore(database), users, self.catalog)
        self.submissions = Submissions(
            SubmissionStore(database), users, self.catalog, options.data.root
        )
        self._expiry = Expiry(store, places, rooms, referee, hub, views, alarms, tuning)

        places.on_table_change = timekeeper.review
        places.on_room_change = self.attendance.watch_host
        hub.on_presence_change = self.attendance.changed

    async def resume(self) -> None:
        self.server_id = await self.facts.settle("server_id", new_id())
        await self.peers.start()
        await self.catalog.load(await self._store.packages_in_use())
        self._timekeeper.resume(await self._store.due_times())
        self._expiry.schedule()
        await self._user_changes.resume()
        await self._follow_installs()

    async def _follow_installs(self) -> None:
        self.alarms.set("installs", time.time() + _INSTALL_CHECK_SECONDS, self._follow_installs)
        await self.catalog.notice_installs()


@asynccontextmanager
async def open_services(options: Options) -> AsyncIterator[Services]:
    folder = options.data.root
    async with AsyncExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not options.database_url:
                stack.enter_context(FileLock(options.data.lock).acquire(timeout=1))
        except Timeout:
            raise CannotStart(f"Another server is using {folder}.") from None
        except OSError as error:
            raise CannotStart(f"Cannot keep data in {folder}: {error.strerror}.") from None
        database = Database(options.database_url or options.data.database)
        stack.callback(database.close)
        services = Services(options, database)
        stack.push_async_callback(services.peers.close)
        stack.push_async_callback(services.catalog.close)
        stack.push_async_callback(services.alarms.close)
        await services.resume()
        yield services
