"""The friends list, the inbox and the lobby, and which events make each be pushed again."""

from launcher.protocol.live import ListName
from launcher.server.cluster.presence import Presence
from launcher.server.lobby.friends import Friendships
from launcher.server.lobby.goings_on import GoingsOn
from launcher.server.lobby.inbox import Inboxes
from launcher.server.lobby.lists import EVERYONE, WatchedList
from launcher.server.lobby.news import News
from launcher.server.lobby.spectators import PLAYING
from launcher.server.model.timers import Timers
from launcher.server.play.room import LiveRoom
from launcher.server.play.subscribers import Subscriber
from launcher.server.store.changes import Change
from launcher.server.store.notifications import Audience

# An arrival comes as several changes of presence, and a move may be on its way as someone leaves.
_PRESENCE_SECONDS = 0.25
# On a busy server the lobby changes all the time.
_LOBBY_SECONDS = 1
_LISTED_ROOM = "listed room"


class Lists:
    def __init__(
        self,
        friendships: Friendships,
        inboxes: Inboxes,
        goings_on: GoingsOn,
        presence: Presence,
        timers: Timers,
    ) -> None:
        rooms, peers = inboxes.rooms, inboxes.rooms.peers
        self._peers = peers
        self._friends = WatchedList(ListName.FRIENDS, friendships.read, peers, timers)
        self._inbox = WatchedList(ListName.INBOX, inboxes.read, peers, timers)
        self._lobby = WatchedList(ListName.LOBBY, goings_on.read, peers, timers, is_shared=True)
        self.by_name = {str(each.name): each for each in (self._friends, self._inbox, self._lobby)}
        news = News(inboxes.views)
        rooms.before_commit += [news.add_to, _tell_of_listed_room]
        rooms.before_step.append(news.add_to_step)
        peers.listen(PLAYING, lambda _sender, one: self._doings_changed(one), Audience.FRIENDS)
        peers.listen(_LISTED_ROOM, lambda _sender: self._refresh_lobby(), Audience.NOBODY)
        peers.on_heartbeat.append(self._poll_lobby)
        goings_on.matchmaking.on_change.append(self._refresh_lobby)
        presence.on_user_change.append(self._presence_changed)

    def unwatch_all(self, subscriber: Subscriber) -> None:
        for watched in self.by_name.values():
            watched.unwatch(subscriber)

    def user_changed(self, user_id: str) -> None:
        """They have been renamed, banned or deleted."""
        self._inbox.refresh_about(user_id)
        self._doings_changed(user_id)

    def _presence_changed(self, user_id: str) -> None:
        self._inbox.refresh(user_id, _PRESENCE_SECONDS)
        self._doings_changed(user_id)

    def _doings_changed(self, user_id: str) -> None:
        self._friends.refresh_about(user_id, _PRESENCE_SECONDS)
        self._refresh_lobby()

    def _refresh_lobby(self) -> None:
        self._lobby.refresh(EVERYONE, _LOBBY_SECONDS)

    def _poll_lobby(self) -> None:
        """Other processes do not tell of their rooms, so a lobby that is watched is read again."""
        if self._peers.count:
            self._lobby.refresh(EVERYONE)


def _tell_of_listed_room(room: LiveRoom, change: Change) -> None:
    is_news = change.room or change.sessions or change.deleted_room
    if is_news and any(record and record.listed for record in (room.record_if_any, change.room)):
        change.notices += ((_LISTED_ROOM,),)
