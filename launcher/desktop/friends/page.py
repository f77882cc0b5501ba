"""The Friends page, and what other screens may ask about a friendship."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from launcher.client.servers.connection import Connection
from launcher.client.servers.friendships import Friendships
from launcher.client.servers.roster import Relation, Roster
from launcher.client.servers.servers import Servers
from launcher.client.storage.friends import Terms
from launcher.client.storage.profile import LOCAL
from launcher.desktop.background import Tasks, ignore
from launcher.desktop.friends.challenge_form import ChallengeForm
from launcher.desktop.friends.name_search import NameSearch
from launcher.desktop.friends.reach_switch import ReachSwitch
from launcher.desktop.friends.roster_watch import RosterWatch
from launcher.desktop.friends.rows import FriendRows
from launcher.desktop.installing import wait_for_sandbox
from launcher.desktop.introduction import Introduction
from launcher.desktop.preferences import Preferences
from launcher.desktop.server_list import ServerList
from launcher.desktop.shell import Shell
from launcher.protocol.friends import Challenge, Friends
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import User
from launcher.windowing.view_model import Rows, ViewModel

# Making hundreds of rows at once would freeze the window.
_ROWS_AT_A_TIME = 30
_Say = Callable[[str], object]


class FriendsPage(ViewModel):
    """Its slots name a person by a server's key and a user's id, since rows change places."""

    changed = Signal()
    # The connection, and the running session.
    began = Signal(object, object)
    # The connection, and a session's id.
    watchWanted = Signal(object, str)
    # The key of a host that has been hung up on.
    hostLeft = Signal(str)

    def __init__(
        self,
        parent: QObject,
        servers: Servers,
        shell: Shell,
        server_list: ServerList,
        preferences: Preferences,
        introduction: Introduction,
    ) -> None:
        self._watch = watch = RosterWatch(parent, servers)
        self._rows = FriendRows(parent, servers, server_list)
        self._form = ChallengeForm(parent, servers, server_list, preferences, self._send)
        super().__init__(
            parent,
            **{name: Rows() for name in ("friends", "requests", "challenges", "blocked")},
            challenge=self._form,
            search=NameSearch(parent, watch, self._rows),
            reach=ReachSwitch(parent, servers, shell),
            loading=False,
            hasMore=False,
            problems=[],
            needsReach=False,
            # It grows with each change, so that a binding can depend on `relationOn`.
            revision=0,
        )
        self._servers = servers
        self._shell = shell
        self._introduction = introduction
        self._friendships = Friendships(servers)
        self._most = _ROWS_AT_A_TIME
        self._tasks = Tasks(self)
        watch.changed.connect(self.refresh)
        watch.hostLeft.connect(self.hostLeft)
        shell.pageOpened.connect(self._page_opened)
        watch.start()

    @property
    def _roster(self) -> Roster:
        return self._watch.roster

    def relation(self, connection: Connection, user_id: str) -> str:
        return self.relationOn(connection.key, user_id)

    def add(self, connection: Connection, user: User, say: _Say | None = None) -> None:
        """`say` hears the outcome, in place of the launcher's window."""
        self._add(connection.key, user, say or self._shell.say)

    def remove(self, connection: Connection, user: User) -> None:
        self._do(partial(self._friendships.remove, connection.key, user))

    def accept(self, connection: Connection, challenge_id: str) -> None:
        self.acceptOn(connection.key, challenge_id)

    def decline(self, connection: Connection, challenge_id: str) -> None:
        self.declineOn(connection.key, challenge_id)

    def describe(self, connection: Connection, challenge_id: str) -> str:
        """A received challenge's pace and settings, or nothing if it is not known yet."""
        found = self._received(connection.key, challenge_id)
        return self._rows.terms(found) if found else ""

    def is_friend(self, server: str, user_id: str, launcher_key: str = "") -> bool:
        return self._roster.friend(server, user_id, launcher_key) is not None

    def challenge(
        self,
        server: str,
        user_id: str,
        game_id: str = "",
        options: SessionOptions | None = None,
        launcher_key: str = "",
    ) -> None:
        """Opens the form for a challenge to a friend."""
        if person := self._roster.friend(server, user_id, launcher_key):
            usual = self._roster.usual(person.server, person.user.user_id)
            if usual and not game_id:
                game_id, options = usual.game_id, usual.options
            self._form.open(person, game_id, options)

    @Slot(str, str, result=str)
    def relationOn(self, server: str, user_id: str) -> str:
        """A `Relation`, or nothing for someone who cannot be added."""
        connection = self._watch.connections.get(server)
        if not user_id or (connection and connection.me.user_id == user_id):
            return ""
        return str(self._roster.relation(server, user_id) or "")

    @Slot(str, str, str)
    def addOn(self, server: str, user_id: str, name: str) -> None:
        user = User(user_id=user_id, display_name=name)
        self._introduction.first(partial(self._add, server, user, self._shell.say))

    @Slot(str, str)
    def removeOn(self, server: str, user_id: str) -> None:
        if (person := self._roster.person(server, user_id)) is None:
            return
        remove = partial(self._do, partial(self._friendships.remove, server, person.user))
        if person.relation is not Relation.FRIEND:
            remove()
            return
        question = self.tr("Remove {name} from your friends?")
        cost = self.tr("Your challenges to each other end. They are not told.")
        if self._roster.is_on_a_launcher(server, user_id):
            cost += " " + self.tr("You cannot go on with the games that your challenges began.")
        name = person.user.display_name
        self._shell.ask(question.format(name=name), cost, self.tr("Remove"), remove)

    @Slot(str, str)
    def blockOn(self, server: str, user_id: str) -> None:
        if person := self._roster.person(server, user_id):
            self._shell.ask(
                self.tr("Block {name}?").format(name=person.user.display_name),
                self.tr(
                    "They can no longer be your friend, challenge you or watch your games. "
                    "They are not told."
                ),
                self.tr("Block"),
                partial(self._do, partial(self._friendships.block, server, person.user)),
            )

    @Slot(str, str)
    def unblockOn(self, server: str, user_id: str) -> None:
        if person := self._roster.person(server, user_id):
            self._do(partial(self._friendships.unblock, server, person.user))

    @Slot(str, str)
    def watchOn(self, server: str, session_id: str) -> None:
        if connection := self._watch.connections.get(server):
            self.watchWanted.emit(connection, session_id)

    @Slot(str, str)
    def challengeOn(self, server: str, user_id: str) -> None:
        self.challenge(server, user_id)

    @Slot(str, str)
    def challengeAgain(self, server: str, user_id: str) -> None:
        person, usual = self._roster.person(server, user_id), self._roster.usual(server, user_id)
        if person and usual:
            self._send(server, person.user, usual, self._shell.say)

    @Slot(str, str)
    def acceptOn(self, server: str, challenge_id: str) -> None:
        if connection := self._watch.connections.get(server):
            accept = partial(connection.api.accept_challenge, challenge_id)
            self._tasks.run(accept, partial(self.began.emit, connection), self._shell.say)

    @Slot(str, str)
    def declineOn(self, server: str, challenge_id: str) -> None:
        if connection := self._watch.connections.get(server):
            self._do(partial(connection.api.decline_challenge, challenge_id))

    @Slot(str, str)
    def withdrawOn(self, server: str, challenge_id: str) -> None:
        self._do(partial(self._friendships.withdraw, server, challenge_id))

    @Slot()
    def retry(self) -> None:
        self._servers.redialer.try_now()
        for connection in self._watch.connections.values():
            connection.feed.retry_now()

    @Slot()
    def showMore(self) -> None:
        self._most += _ROWS_AT_A_TIME
        self.refresh()

    def refresh(self) -> None:
        roster, rows = self._roster, self._rows
        friends = roster.having(Relation.FRIEND)
        asking = [*roster.having(Relation.RECEIVED), *roster.having(Relation.SENT)]
        blocked = roster.having(Relation.BLOCKED)
        self.shown["reach"].follow(roster.stored)
        self.show(
            friends=[rows.friend(roster, each) for each in friends[: self._most]],
            requests=[rows.person(roster, each) for each in asking[: self._most]],
            blocked=[rows.person(roster, each) for each in blocked[: self._most]],
            hasMore=max(map(len, (friends, asking, blocked))) > self._most,
            challenges=rows.challenges(roster),
            problems=rows.problems(self._watch.connections),
            loading=rows.is_loading(roster, self._watch.connections),
            needsReach=any(self._is_out_of_reach(one.server, one.user.user_id) for one in friends),
            revision=self.shown["revision"] + 1,
        )
        self.changed.emit()

    def _add(self, server: str, user: User, say: _Say) -> None:
        def added(relation: Relation) -> None:
            if relation is Relation.SENT:
                words = self.tr("You have asked {name} to be your friend.")
            elif self._is_out_of_reach(server, user.user_id):
                words = self.tr("{name} is your friend. See Friends to play again without a code.")
            else:
                words = self.tr("You and {name} are friends now.")
            say(words.format(name=user.display_name))

        self._tasks.run(partial(self._friendships.add, server, user), added, say)

    def _send(self, server: str, user: User, terms: Terms, failed: _Say) -> None:
        def send() -> None:
            if server == LOCAL:
                wait_for_sandbox(terms.game_id)
            self._friendships.challenge(server, user, terms)

        def sent(_: None) -> None:
            self._form.close()
            self._watch.read_stored()
            self._shell.say(self.tr("You have challenged {name}.").format(name=user.display_name))

        self._tasks.run(send, sent, failed)

    def _received(self, server: str, challenge_id: str) -> Challenge | None:
        listed = self._roster.lists.get(server, Friends())
        return next((one for one in listed.challenges if one.challenge_id == challenge_id), None)

    def _is_out_of_reach(self, server: str, user_id: str) -> bool:
        is_on = self._roster.stored.lets_friends_reach
        return not is_on and self._roster.is_on_a_launcher(server, user_id)

    def _do(self, work: Callable[[], object]) -> None:
        """What it changes is pushed."""
        self._tasks.run(work, ignore, self._shell.say)

    def _page_opened(self, page: str) -> None:
        if page == "friends":
            self.retry()
        elif self._most > _ROWS_AT_A_TIME:
            self._most = _ROWS_AT_A_TIME
            self.refresh()
