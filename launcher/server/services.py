"""The server's parts, wired together. None of them knows of HTTP."""

import math
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from filelock import FileLock, Timeout

from launcher.server.catalog.catalog import GameCatalog
from launcher.server.catalog.published import PublishedGames
from launcher.server.catalog.submissions import Submissions
from launcher.server.cluster.peers import Peers
from launcher.server.cluster.presence import Presence
from launcher.server.lobby.accounts import Accounts
from launcher.server.lobby.attendance import Attendance
from launcher.server.lobby.challenges import Challenges
from launcher.server.lobby.expiry import Expiry
from launcher.server.lobby.friends import Friendships
from launcher.server.lobby.goings_on import GoingsOn
from launcher.server.lobby.guest_keys import GuestKeys
from launcher.server.lobby.inbox import Inboxes
from launcher.server.lobby.list_changes import Lists
from launcher.server.lobby.membership import Members
from launcher.server.lobby.next_game import NextGame
from launcher.server.lobby.queries import Queries
from launcher.server.lobby.quick_match import Matchmaking
from launcher.server.lobby.setup import Quotas, SessionSetup
from launcher.server.lobby.spectators import Spectators
from launcher.server.lobby.statistics import Statistics
from launcher.server.lobby.tournaments import Tournaments
from launcher.server.lobby.user_changes import UserChanges
from launcher.server.lobby.watching import Watching
from launcher.server.model.errors import CannotStart, Refused
from launcher.server.model.ids import new_id
from launcher.server.model.settings import ServerSettings
from launcher.server.model.timers import Timers
from launcher.server.play.alerts import AlertSender
from launcher.server.play.clock import GameClock
from launcher.server.play.crashes import CrashReports
from launcher.server.play.live_rooms import LiveRooms
from launcher.server.play.nudges import Nudges
from launcher.server.play.offers import Offers
from launcher.server.play.packer import Packer
from launcher.server.play.pauses import Pauses
from launcher.server.play.publisher import Publisher
from launcher.server.play.referee import Referee
from launcher.server.play.shared_rooms import SharedRooms
from launcher.server.play.starter import Starter
from launcher.server.play.subscribers import Hub
from launcher.server.play.timekeeper import Timekeeper
from launcher.server.play.views import Views
from launcher.server.store.challenges import ChallengeStore
from launcher.server.store.crashes import CrashStore
from launcher.server.store.database import Database
from launcher.server.store.friends import FriendStore
from launcher.server.store.metadata import MetadataStore
from launcher.server.store.notes import NoteStore
from launcher.server.store.packs import PackStore
from launcher.server.store.results import ResultStore
from launcher.server.store.rooms import RoomStore
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.tickets import TicketStore
from launcher.server.store.users import UserStore
from launcher.server.users.users import Users

_INSTALL_CHECK_SECONDS = 2
# Anyone may ask whether the server is ready, and each trial is a write to disk.
_TRIAL_SECONDS = 1
# The trial's one row may fit where a move does not.
_RECOVERY_SECONDS = 3


class Services:
    def __init__(self, settings: ServerSettings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.server_id = ""
        self.metadata = metadata = MetadataStore(database)
        self.timers = timers = Timers()
        self.peers = peers = Peers(database, timers, settings.peer_silence_seconds)
        self.presence = presence = Presence(peers)
        self.users = users = Users(UserStore(database), settings)
        self.catalog = catalog = GameCatalog(settings, database)
        self.submissions = Submissions(SubmissionStore(database), users, catalog, settings.data_dir)
        self._store = store = RoomStore(database)
        self.published = published = PublishedGames(self.submissions.store, catalog)
        self.crashes = CrashReports(CrashStore(database), store, published, timers)

        self.clock = clock = GameClock(
            metadata, peers, timers, database.is_shared, settings.restart_allowance_seconds
        )
        self.rooms = rooms = LiveRooms(
            store, peers, presence, timers, clock, settings.bot_pace_seconds
        )
        SharedRooms(rooms, presence)
        self.hub = hub = Hub(presence, peers, timers, settings)
        views = Views(users, hub, clock, settings.grace_seconds)
        publisher = Publisher(rooms, views)
        alerts = AlertSender(hub, users, peers)
        starter = Starter(catalog, clock, hub, None if settings.is_local else self.crashes)
        self.referee = referee = Referee(starter, settings.max_move_length)
        self.nudges = Nudges(referee, alerts, settings)
        self.offers = Offers(referee, store)
        self.pauses = Pauses(clock)
        self.timekeeper = Timekeeper(rooms, referee, publisher, presence, peers, timers, settings)

        quotas = Quotas(store, settings)
        self.setup = setup = SessionSetup(starter, quotas, alerts)
        self.next_game = next_game = NextGame(setup, starter, views)
        self.members = members = Members(rooms, setup, referee, next_game, views, quotas, settings)
        attendance = Attendance(members, self.timekeeper, publisher, presence, timers)
        self.queries = Queries(rooms, views, hub, referee, attendance)
        self.watching = Watching(views, hub, attendance, setup)
        self.matchmaking = Matchmaking(
            TicketStore(database), members, starter, peers, timers, settings
        )
        self.accounts = Accounts(users, members)
        self.statistics = Statistics(ResultStore(database), users, catalog)
        self._user_changes = UserChanges(users, hub, attendance, timers, peers)
        self.tournaments = Tournaments(rooms, referee, alerts, timers, settings)

        friends, notes = FriendStore(database), NoteStore(database)
        self.spectators = spectators = Spectators(rooms, friends, hub)
        self.challenges = Challenges(ChallengeStore(database), friends, members, starter, settings)
        self.guest_keys = GuestKeys(friends, metadata)
        self.friendships = Friendships(
            friends, rooms, views, spectators, settings, self.challenges, self.guest_keys
        )
        self.inboxes = Inboxes(notes, friends, self.challenges, rooms, views)
        self.goings_on = GoingsOn(self.queries, self.matchmaking, presence)
        self.lists = Lists(self.friendships, self.inboxes, self.goings_on, presence, timers)
        self._user_changes.on_change.append(self.lists.user_changed)
        self._expiry = Expiry(rooms, members, self.challenges.store, notes, hub, timers, settings)
        self._packer = Packer(PackStore(database), timers, settings)
        store.on_finish.append(self._packer.note_finished)
        self._tried_at = -math.inf

    async def is_ready(self) -> bool:
        """Whether the database can be read and written."""
        try:
            await self._store.revision("")
            if (now := time.monotonic()) > self._tried_at + _TRIAL_SECONDS:
                await self.metadata.set("ready", repr(now))
                self._tried_at = now
        except Refused:
            return False
        is_storing = self.database.seconds_since_a_write_failed() > _RECOVERY_SECONDS
        return is_storing and self.peers.is_in_touch

    async def resume(self) -> None:
        self.server_id = await self.metadata.settle("server_id", new_id())
        await self.clock.start(self._store.time_of_last_due_step)
        await self.peers.start()
        await self.catalog.load(await self._store.packages_in_use())
        self.clock.give_time_to_reconnect()
        await self.timekeeper.resume()
        await self.tournaments.resume()
        await self.matchmaking.clear_forgotten()
        self._expiry.schedule()
        self._packer.start()
        await self._user_changes.resume()
        # A launcher's own server looks at its installed games when it is asked about them.
        if not self.settings.is_local:
            await self._follow_installs()

    async def _follow_installs(self) -> None:
        self.timers.set("installs", _INSTALL_CHECK_SECONDS, self._follow_installs)
        await self.catalog.notice_installs()


@asynccontextmanager
async def open_services(settings: ServerSettings) -> AsyncIterator[Services]:
    folder = settings.data_dir
    async with AsyncExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not settings.database:
                stack.enter_context(FileLock(settings.data.lock).acquire(timeout=1))
        except Timeout:
            raise CannotStart(f"Another server is using {folder}.") from None
        except OSError as error:
            raise CannotStart(f"Cannot keep data in {folder}: {error.strerror}.") from None
        database = Database(settings.database or settings.data.database)
        stack.callback(database.close)
        services = Services(settings, database)
        stack.push_async_callback(services.peers.close)
        stack.push_async_callback(services.catalog.close)
        stack.push_async_callback(services.clock.close)
        stack.push_async_callback(services.timers.close)
        try:
            await services.resume()
        except Refused as refusal:
            raise CannotStart(str(refusal)) from None
        yield services
