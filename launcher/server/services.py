"""The server's parts, wired together. None of them knows of HTTP."""

import math
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from filelock import FileLock, Timeout

from launcher.server.alarms import Alarms
from launcher.server.alerts import Alerts
from launcher.server.errors import Refused
from launcher.server.game_clock import GameClock
from launcher.server.games.catalog import Catalog
from launcher.server.games.submissions import Submissions
from launcher.server.gathering.attendance import Attendance
from launcher.server.gathering.expiry import Expiry
from launcher.server.gathering.lobby import Lobby
from launcher.server.gathering.matchmaking import Matchmaking
from launcher.server.gathering.next_game import NextGame
from launcher.server.gathering.quick_start import QuickStart
from launcher.server.gathering.quotas import Quotas
from launcher.server.gathering.rooms import Rooms
from launcher.server.hub import Hub
from launcher.server.memory import Memory
from launcher.server.nudges import Nudges
from launcher.server.operating.vitals import Vitals
from launcher.server.options import CannotStart, Options
from launcher.server.pauses import Pauses
from launcher.server.people.accounts import Accounts
from launcher.server.people.guesses import Guesses
from launcher.server.people.user_changes import UserChanges
from launcher.server.people.users import Users
from launcher.server.places import Places
from launcher.server.pushes import Pushes
from launcher.server.reading import Reading
from launcher.server.records import new_id
from launcher.server.referee import Referee
from launcher.server.sharing.following import Following
from launcher.server.sharing.peers import Peers
from launcher.server.sharing.presence import Presence
from launcher.server.standings import Standings
from launcher.server.starter import Starter
from launcher.server.store.database import Database
from launcher.server.store.facts import FactStore
from launcher.server.store.places import PlaceStore
from launcher.server.store.results import ResultStore
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.tickets import TicketStore
from launcher.server.store.users import UserStore
from launcher.server.timekeeper import Timekeeper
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
        self.peers = peers = Peers(database, alarms, tuning.peer_silence_seconds)
        self.clock = clock = GameClock(
            self.facts, peers, alarms, database.is_shared, tuning.restart_allowance_seconds
        )
        presence = Presence(peers)
        self.hub = hub = Hub(presence, alarms, tuning)
        self._store = store = PlaceStore(database, peers.own_id)

        self.users = users = Users(UserStore(database), options)
        views = Views(users, hub, clock, tuning.grace_seconds)
        pushes = Pushes(hub, views)
        memory = Memory(pushes, tuning.bot_pace_seconds, clock.now)
        self.places = places = Places(store, memory)
        quotas = Quotas(store, tuning)
        starter = Starter(self.catalog, clock, hub)
        alerts = Alerts(hub, users, peers)
        self.lobby = lobby = Lobby(places, starter, quotas, alerts)
        self.referee = referee = Referee(places, starter, tuning.max_move_length)
        self.next_game = next_game = NextGame(places, lobby, starter, views)
        self.rooms = rooms = Rooms(store, places, lobby, referee, next_game, views, quotas, tuning)
        self.nudges = Nudges(places, referee, alerts, clock, tuning)
        pauses = Pauses(places, clock, options.is_local)
        self.timekeeper = timekeeper = Timekeeper(
            store, places, referee, hub, peers, alarms, clock, pauses, tuning
        )
        self.attendance = Attendance(places, rooms, referee, timekeeper, hub, views, alarms)
        self.reading = Reading(store, places, views, pushes, hub, self.attendance)
        quick_start = QuickStart(places, rooms, starter, math.ceil(tuning.quick_match_turn_seconds))
        self.matchmaking = Matchmaking(
            TicketStore(database), quick_start, peers, alarms, clock, tuning
        )
        self.accounts = Accounts(users, rooms)
        self._user_changes = UserChanges(users, hub, self.attendance, alarms, self.peers)
        self.standings = Standings(ResultStore(database), users, self.catalog)
        self.submissions = Submissions(
            SubmissionStore(database), users, self.catalog, options.data.root
        )
        self._expiry = Expiry(store, places, rooms, referee, hub, views, alarms, tuning)

        self._following = Following(places, hub, timekeeper, presence, peers, alarms)
        self.vitals = Vitals(database, store, peers, presence, hub, referee)

        memory.on_table_change = timekeeper.review
        memory.on_room_change = self.attendance.watch_host
        presence.on_change = timekeeper.on_grace = self.attendance.changed

    async def resume(self) -> None:
        self.server_id = await self.facts.settle("server_id", new_id())
        await self.clock.start(self._store.time_of_last_due_step)
        await self.peers.start()
        await self.catalog.load(await self._store.packages_in_use())
        self.clock.give_time_to_reconnect()
        await self.timekeeper.resume()
        await self.matchmaking.clear_forgotten()
        self._expiry.schedule()
        await self._user_changes.resume()
        await self._follow_installs()

    async def _follow_installs(self) -> None:
        self.alarms.set("installs", _INSTALL_CHECK_SECONDS, self._follow_installs)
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
        stack.push_async_callback(services.clock.close)
        stack.push_async_callback(services.alarms.close)
        try:
            await services.resume()
        except Refused as refusal:
            raise CannotStart(str(refusal)) from None
        yield services
