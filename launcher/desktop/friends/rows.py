"""People and challenges as the Friends page words them."""

from PySide6.QtCore import QObject

from launcher.client.address import is_host_url
from launcher.client.servers.connection import Connection
from launcher.client.servers.roster import Person, Roster
from launcher.client.servers.servers import Servers
from launcher.client.storage.friends import WaitingChallenge
from launcher.client.storage.profile import LOCAL
from launcher.desktop.server_list import ServerList
from launcher.protocol.avatars import known_avatar
from launcher.protocol.base import Settings
from launcher.protocol.friends import Challenge
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import User
from launcher.windowing.setting_fields import as_label, fields_of
from launcher.windowing.view_model import Entry


class FriendRows(QObject):
    def __init__(self, parent: QObject, servers: Servers, server_list: ServerList) -> None:
        super().__init__(parent)
        self._servers = servers
        self._server_list = server_list

    def user(self, server: str, user: User) -> Entry:
        return {
            "server": server,
            "userId": user.user_id,
            "name": user.display_name,
            "avatar": known_avatar(user.avatar),
            "place": self._place(server),
        }

    def person(self, roster: Roster, person: Person) -> Entry:
        entry = self.user(person.server, person.user) | {"relation": str(person.relation)}
        if person.server == LOCAL and roster.is_on_a_launcher(LOCAL, person.user.user_id):
            entry["place"] = self.tr("Joined you")
        return entry

    def friend(self, roster: Roster, person: Person) -> Entry:
        playing, usual = person.playing, roster.usual(person.server, person.user.user_id)
        return self.person(roster, person) | {
            "online": person.online,
            "playing": self._game(playing.game_id, playing.game_name) if playing else "",
            "sessionId": playing.session_id if playing else "",
            "usualGame": self._game(usual.game_id, usual.game_name) if usual else "",
            "usualPace": self.pace(usual.options) if usual else "",
        }

    def challenges(self, roster: Roster) -> list[Entry]:
        """Those that wait for the player's answer come first."""
        lists = [
            (key, each) for key, each in roster.lists.items() if key not in roster.stored.partings
        ]
        entries = [
            self._challenge(server, each.sender, each, "received")
            for server, listed in lists
            for each in listed.challenges
        ]
        entries += [
            self._challenge(server, each.receiver, each, self._state_of_sent(roster, server, each))
            for server, listed in lists
            for each in listed.sent_challenges
        ]
        for waiting in roster.stored.waiting:
            if host := roster.stored.hosts.get(waiting.url):
                state = "refused" if waiting.problem else "waiting"
                entry = self._challenge(waiting.url, host.user, waiting, state)
                entries.append(entry | {"problem": waiting.problem})
        return entries

    def terms(self, challenge: Challenge) -> str:
        settings = self._settings(challenge.game_id, challenge.options.settings or {})
        return " · ".join(filter(None, [self.pace(challenge.options), settings]))

    def pace(self, options: SessionOptions) -> str:
        if days := options.days_per_turn:
            return self.tr("1 day a turn") if days == 1 else self.tr("%n days a turn", "", days)
        if options.clock and options.clock.bank:
            minutes = f"{options.clock.bank / 60:.3g}"
            return self.tr("Live, {minutes} min each").format(minutes=minutes)
        return self.tr("Live")

    def problems(self, connections: dict[str, Connection]) -> list[str]:
        """A friend's launcher that is away is no problem: they show as offline."""
        away = [
            key
            for key, each in connections.items()
            if each.feed.link and not each.feed.link.connected
        ]
        words = self.tr("{server} cannot be reached, so your friends there may be missing.")
        keys = dict.fromkeys([*away, *self._servers.redialer.failures.copy()])
        return [words.format(server=self._place(key)) for key in keys if not is_host_url(key)]

    def is_loading(self, roster: Roster, connections: dict[str, Connection]) -> bool:
        unheard = [each for key, each in connections.items() if key not in roster.lists]
        return self._servers.redialer.is_at_first_try or any(
            each.feed.link is None or each.feed.link.connected for each in unheard
        )

    def _state_of_sent(self, roster: Roster, server: str, challenge: Challenge) -> str:
        """One to a launcher that this one has hosted stays here until they call."""
        friend = roster.person(server, challenge.receiver.user_id)
        is_guest = server == LOCAL and roster.is_on_a_launcher(server, challenge.receiver.user_id)
        return "waiting" if is_guest and not (friend and friend.online) else "sent"

    def _challenge(
        self, server: str, other: User, challenge: Challenge | WaitingChallenge, state: str
    ) -> Entry:
        return self.user(server, other) | {
            "challengeId": challenge.challenge_id,
            "game": self._game(challenge.game_id, challenge.game_name),
            "pace": self.pace(challenge.options),
            "settings": self._settings(challenge.game_id, challenge.options.settings or {}),
            "state": state,
            "problem": "",
        }

    def _settings(self, game_id: str, settings: Settings) -> str:
        """Those that differ from the game's own, by their keys if the game is not at hand."""
        game = next((each for each in self._server_list.games if each.id == game_id), None)
        if game is None:
            return ", ".join(f"{as_label(key)}: {value}" for key, value in settings.items())
        words = self._server_list.words_of(game)
        states = {"true": self.tr("on"), "false": self.tr("off")}
        entries = [
            field.translated(words).entry(settings)
            for field in fields_of(game)
            if settings.get(field.key, field.default) != field.default
        ]
        return ", ".join(f"{e['label']}: {states.get(e['text'], e['text'])}" for e in entries)

    def _game(self, game_id: str, name: str) -> str:
        return self._server_list.words_by_id(game_id)(name)

    def _place(self, server: str) -> str:
        if server == LOCAL:
            return self.tr("This computer")
        if is_host_url(server):
            return self.tr("Hosted you")
        names = {each.key: each.info.name for each in self._servers.open_connections()}
        saved = (each.name for each in self._servers.profile.servers if each.url == server)
        return names.get(server) or next(saved, server)
