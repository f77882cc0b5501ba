"""The inbox's page and badge, and going to what an entry tells of."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from launcher.client.servers.servers import Servers
from launcher.desktop.background import Tasks
from launcher.desktop.friends.page import FriendsPage
from launcher.desktop.inbox.announcing import Announcing
from launcher.desktop.inbox.attention import Attention
from launcher.desktop.inbox.inboxes import Inboxes
from launcher.desktop.inbox.items import Item
from launcher.desktop.inbox.wording import details, headline
from launcher.desktop.open_games import OpenGames
from launcher.desktop.places import place_name
from launcher.desktop.room_page import RoomPage
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.avatars import known_avatar
from launcher.protocol.inbox import EntryKind
from launcher.protocol.rooms import Room
from launcher.protocol.scene import listed
from launcher.protocol.sessions import Session, Status
from launcher.windowing.view_model import Entry, Rows, ViewModel

_NEWS_AT_A_TIME = 20
_URGENT_SECONDS = 6 * 3600
_REDRAW_MS = 30_000


class InboxPage(ViewModel):
    # The connection, and the session or room to go to.
    chosen = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        shell: Shell,
        server_list: ServerList,
        open_games: OpenGames,
        room: RoomPage,
        friends: FriendsPage,
    ) -> None:
        super().__init__(
            parent,
            badge=0,
            gamesWaiting=0,
            turns=Rows(),
            questions=Rows(),
            news=Rows(),
            hasMoreNews=False,
            loading=False,
            outOfReach="",
        )
        self._servers = servers
        self._shell = shell
        self._server_list = server_list
        self._open_games = open_games
        self._friends = friends
        windows = open_games.windows
        attention = Attention(self, shell, room, windows)
        self.inboxes = Inboxes(
            self, servers, attention, lambda *whom: friends.relation(*whom) == "blocked"
        )
        self._items: dict[str, Item] = {}
        # Those that were unread when this visit to the page showed them.
        self._new: set[str] = set()
        self._most_news = _NEWS_AT_A_TIME
        self._last_opened = ""
        self._going = Tasks(self)
        # Only the time left changes by itself.
        self._redrawing = QTimer(self, interval=_REDRAW_MS)
        self._redrawing.timeout.connect(self.redraw)
        self.inboxes.changed.connect(self.redraw)
        # Ahead of `Announcing`, which marks what the page shows as read.
        attention.changed.connect(self.redraw)
        friends.changed.connect(self.redraw)
        shell.pageOpened.connect(self._page_opened)
        windows.nextGameWanted.connect(self._go_on_from)
        Announcing(self, servers.profile, self.inboxes, attention, open_games, server_list)

    def redraw(self) -> None:
        items, is_read = self.inboxes.items, self.inboxes.is_read
        self._items = {item.key: item for item in items}
        turns = [item for item in items if item.is_turn]
        self._open_games.windows.set_waiting([item.entry.session_id for item in turns])
        self.show(
            badge=sum(item.needs_answer or not is_read(item) for item in items),
            gamesWaiting=len(turns),
        )
        if self._shell.page != "inbox":
            self._new.clear()
            return
        self._new.update(item.key for item in items if not is_read(item))
        news = [item for item in items if not item.needs_answer]
        self.show(
            turns=[self._row(item) for item in turns],
            questions=[self._row(i) for i in items if i.needs_answer and not i.is_turn],
            news=[self._row(item) for item in news[: self._most_news]],
            hasMoreNews=len(news) > self._most_news,
            loading=self.inboxes.is_loading,
            outOfReach=self._out_of_reach(),
        )

    @Slot()
    def showMoreNews(self) -> None:
        self._most_news += _NEWS_AT_A_TIME
        self.redraw()

    @Slot(str)
    def open(self, key: str) -> None:
        if item := self._items.get(key):
            self._go_to(item)

    @Slot(str, bool)
    def answer(self, key: str, accept: bool) -> None:
        if (item := self._items.get(key)) is None or item.entry.by is None:
            return
        friends = self._friends
        if item.entry.kind == EntryKind.CHALLENGE:
            (friends.accept if accept else friends.decline)(
                item.connection, item.entry.challenge_id
            )
        else:
            (friends.add if accept else friends.remove)(item.connection, item.entry.by)

    @Slot()
    def nextGame(self) -> None:
        self._go_on_from(self._last_opened)

    def _go_on_from(self, session_id: str) -> None:
        """To the game after it if it still waits, and otherwise to the most urgent."""
        windows = self._open_games.windows
        turns = [item for item in self._items.values() if item.is_turn]
        ids = [item.entry.session_id for item in turns]
        if turns:
            is_skipped = session_id in ids and windows.is_open(session_id)
            following = turns[(ids.index(session_id) + 1) % len(ids) if is_skipped else 0]
            self._go_to(following, leaving=session_id)

    def _go_to(self, item: Item, leaving: str = "") -> None:
        connection, entry = item.connection, item.entry
        if not (entry.room_id or entry.session_id):
            self._shell.go("friends")
            return

        def find() -> list[Session | Room]:
            if entry.kind == EntryKind.CHAT:
                return [connection.api.get_room(entry.room_id)]
            session = connection.api.get_session(entry.session_id)
            # The room opens a tournament's next game, and on this computer hosts itself again.
            needs_room = not session.days_per_turn or (connection.is_local and session.paused)
            if needs_room and session.room_id and session.status == Status.RUNNING:
                return [connection.api.get_room(entry.room_id), session]
            return [session]

        def arrive(places: list[Session | Room]) -> None:
            if entry.kind != EntryKind.CHAT:
                self._last_opened = entry.session_id
            for place in places:
                self.chosen.emit(connection, place)
            if leaving != entry.session_id:
                self._open_games.windows.close_unless_awaited(leaving)

        self._going.drop_pending()
        self._going.run(find, arrive, partial(self._report, leaving))

    def _report(self, session_id: str, problem: str) -> None:
        self._open_games.windows.notify(session_id, problem)
        self._shell.say(problem)

    def _page_opened(self, page: str) -> None:
        self._most_news = _NEWS_AT_A_TIME
        (self._redrawing.start if page == "inbox" else self._redrawing.stop)()

    def _row(self, item: Item) -> Entry:
        entry, servers = item.entry, self._server_list
        game_name = servers.words_by_id(entry.game_id)(entry.game_name)
        person = entry.by or next(iter(entry.others), None)
        terms = self._friends.describe(item.connection, entry.challenge_id)
        return {
            "key": item.key,
            "kind": entry.kind,
            "title": game_name if item.is_turn else headline(entry, game_name),
            "quote": entry.text,
            "detail": " · ".join(
                filter(None, [terms, *details(item), place_name(item.connection)])
            ),
            "gameId": entry.game_id,
            "gameName": game_name,
            "person": person.display_name if person else "",
            "avatar": known_avatar(person.avatar) if person else "",
            "isNew": item.key in self._new,
            "urgent": item.is_turn and item.seconds_left < _URGENT_SECONDS,
        }

    def _out_of_reach(self) -> str:
        """Friends' computers are off most of the time, so only servers are named."""
        if not (away := self.inboxes.out_of_reach):
            return ""
        names = [saved.name for saved in self._servers.profile.servers if saved.url in away]
        text = self.tr("No answer from {servers}. News from there will come once it is back.")
        return text.format(servers=listed(names)) if names else ""
