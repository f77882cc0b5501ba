"""Telling the player of news: a desktop notification, and a banner while a live game waits."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer

from launcher.client.servers.connection import Connection
from launcher.client.storage.notified import Notified
from launcher.client.storage.profile import Profile
from launcher.desktop import notifications
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.inbox.attention import Attention
from launcher.desktop.inbox.inboxes import Inboxes
from launcher.desktop.inbox.items import Item
from launcher.desktop.inbox.wording import headline
from launcher.desktop.open_games import OpenGames
from launcher.desktop.server_list import ServerList
from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import Alert

# A game's first turn is pushed just before its window opens. What comes together is told together.
_GATHER_MS = 300
_SAME_NEWS_SECONDS = 2


class Announcing(QObject):
    def __init__(
        self,
        parent: QObject,
        profile: Profile,
        inboxes: Inboxes,
        attention: Attention,
        open_games: OpenGames,
        server_list: ServerList,
    ) -> None:
        super().__init__(parent)
        self._notified = Notified(profile)
        self._inboxes = inboxes
        self._attention = attention
        self._open_games = open_games
        self._server_list = server_list
        # The keys that have been considered since the launcher started.
        self._considered: set[str] = set()
        # By the session's id, the key of each live turn that has had a banner.
        self._calls: dict[str, str] = {}
        # By the session's id, when the server alerted the player to its start.
        self._alerted_starts: dict[str, float] = {}
        self._tasks = Tasks(self, in_order=True)
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._announce)
        inboxes.changed.connect(self._gather)
        inboxes.alerted.connect(self._announce_alert)
        attention.changed.connect(self._read_what_is_seen)

    def _gather(self) -> None:
        if not self._gathering.isActive():
            self._gathering.start()

    def _read_what_is_seen(self) -> None:
        items = self._inboxes.items
        if self._attention.page != "inbox":
            items = list(filter(self._attention.is_at, items))
        self._inboxes.mark_read(items)

    def _announce(self) -> None:
        self._read_what_is_seen()
        windows = self._open_games.windows
        # An open window tells of a live turn itself.
        items = [
            item
            for item in self._inboxes.items
            if not (item.is_live_turn and windows.is_open(item.entry.session_id))
        ]
        self._show_banners(items)
        unread = [item for item in items if not self._inboxes.is_read(item)]
        if new := {item.key: item for item in unread if item.key not in self._considered}:
            self._considered.update(new)
            self._tasks.run(
                partial(self._notified.claim, list(new)),
                lambda keys: self._notify([new[key] for key in keys]),
                ignore,
            )

    def _notify(self, items: list[Item]) -> None:
        if news := [item for item in items if not self._repeats_alert(item)]:
            text = headline(news[0].entry, self._game_name(news[0]))
            if len(news) > 1:
                more = self.tr("{news}, and {count} more in your inbox")
                text = more.format(news=text, count=len(news) - 1)
            notifications.notify(text, self)

    def _repeats_alert(self, item: Item) -> bool:
        if (alerted_at := self._alerted_starts.get(item.entry.session_id)) is None:
            return False
        is_first_turn = item.is_turn and item.heard_at < alerted_at + _SAME_NEWS_SECONDS
        return is_first_turn or item.entry.kind == EntryKind.STARTED

    def _show_banners(self, items: list[Item]) -> None:
        """Only for a live game, as its players are sitting there."""
        for item in items:
            if item.entry.kind == EntryKind.RESULT or item.entry.days_per_turn:
                self._open_games.stop_calling(item.entry.session_id)
        turns = [item for item in items if item.is_live_turn and not item.entry.paused]
        before, self._calls = self._calls, {item.entry.session_id: item.key for item in turns}
        for session_id in before.keys() - self._calls.keys():
            self._open_games.stop_calling(session_id)
        for item in turns:
            session_id, name = item.entry.session_id, self._game_name(item)
            is_called = session_id not in before and self._open_games.is_calling(session_id)
            if before.get(session_id) != item.key and not is_called:
                self._open_games.call(item.connection, session_id, name, headline(item.entry, name))

    def _announce_alert(self, connection: Connection, alert: Alert) -> None:
        text = self.tr("{name} is waiting for you in {game}")
        if alert.kind == "started":
            text = self.tr("{name} started {game}")
            self._alerted_starts[alert.session_id] = time.time()
        # An alert has the game's name, but not its id.
        named = (game for game in self._server_list.games if game.display_name == alert.game_name)
        name = self._server_list.words_of(next(named, None))(alert.game_name)
        text = text.format(name=alert.by, game=name)
        in_front = self._open_games.windows.in_front()
        if alert.session_id not in in_front and self._attention.page != "inbox":
            notifications.notify(text, self)
        self._open_games.call(connection, alert.session_id, name, text)

    def _game_name(self, item: Item) -> str:
        return self._server_list.words_by_id(item.entry.game_id)(item.entry.game_name)
