"""Everyone whom a player knows, over all their servers and hosts."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from launcher.client.address import HostAddress, is_host_url
from launcher.client.storage.friends import StoredFriends, Terms, usual_key
from launcher.client.storage.profile import LOCAL
from launcher.protocol.friends import Friends
from launcher.protocol.sessions import GameInPlay
from launcher.protocol.users import User


class Relation(StrEnum):
    NONE = "none"
    SENT = "sent"
    RECEIVED = "received"
    FRIEND = "friend"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Person:
    # The key of the server that knows them as this user.
    server: str
    user: User
    relation: Relation
    online: bool = False
    playing: GameInPlay | None = None


@dataclass(frozen=True)
class Roster:
    """What the servers last said, by their keys, and what the profile has stored."""

    lists: dict[str, Friends] = field(default_factory=dict)
    linked: frozenset[str] = frozenset()
    stored: StoredFriends = field(default_factory=StoredFriends)

    def having(self, relation: Relation) -> list[Person]:
        people = [each for each in self._people.values() if each.relation is relation]
        if relation is Relation.RECEIVED:
            # A block holds on both launchers.
            return [
                one
                for one in people
                if self._relation_of_twin(one.server, one.user.user_id) is not Relation.BLOCKED
            ]
        return sorted(people, key=lambda one: (not one.online, one.user.display_name.casefold()))

    def person(self, server: str, user_id: str) -> Person | None:
        return self._people.get((server, user_id))

    def friend(self, server: str, user_id: str, launcher_key: str = "") -> Person | None:
        """That player where they are a friend. Their launcher's key finds a host that is away."""
        found = (self.person(server, user_id), self._twin(server, user_id, launcher_key))
        return next((each for each in found if each and each.relation is Relation.FRIEND), None)

    def relation(self, server: str, user_id: str) -> Relation | None:
        """None for a user who cannot be added."""
        twins, person = self._relation_of_twin(server, user_id), self.person(server, user_id)
        if person and twins is not Relation.BLOCKED:
            return person.relation
        if twins in (Relation.FRIEND, Relation.BLOCKED):
            return twins
        if server not in self.linked or (listed := self.lists.get(server)) is None:
            return None
        if is_host_url(server):
            return Relation.NONE if user_id == listed.host_id else None
        # An empty key is a phone's.
        return None if listed.guest_keys.get(user_id) == "" else Relation.NONE

    def is_on_a_launcher(self, server: str, user_id: str) -> bool:
        """Whether it takes "Let friends reach me" to play with them."""
        return is_host_url(server) or (server == LOCAL and user_id in self._guests_urls)

    def usual(self, server: str, user_id: str) -> Terms | None:
        return self.stored.usual.get(usual_key(server, user_id))

    @cached_property
    def _guests_urls(self) -> dict[str, str]:
        keys = self.lists[LOCAL].guest_keys if LOCAL in self.lists else {}
        return {user_id: HostAddress(key).url for user_id, key in keys.items() if key}

    def _relation_of_twin(self, server: str, user_id: str) -> Relation | None:
        twin = self._twin(server, user_id)
        return twin.relation if twin else None

    def _twin(self, server: str, user_id: str, launcher_key: str = "") -> Person | None:
        """Two launchers that have hosted each other know each player as a user on both."""
        if launcher_key:
            url = HostAddress(launcher_key).url
        elif server == LOCAL:
            url = self._guests_urls.get(user_id, "")
        else:
            url = server if user_id == self.lists.get(server, Friends()).host_id else ""
        for each in self._people.values() if is_host_url(url) else ():
            as_guest = self._guests_urls.get(each.user.user_id) if each.server == LOCAL else None
            if each.server != server and url in (each.server, as_guest):
                return each
        return None

    @cached_property
    def _people(self) -> dict[tuple[str, str], Person]:
        return {(each.server, each.user.user_id): each for each in self._everyone()}

    def _everyone(self) -> Iterator[Person]:
        """A later one takes an earlier one's place."""
        for url, host in self.stored.hosts.items():
            yield Person(url, host.user, Relation.FRIEND if host.is_friend else Relation.SENT)
        for server, listed in self.lists.items():
            # The profile knows better what became of a friendship with a host that is away.
            is_stale = is_host_url(server) and server not in self.linked
            if not is_stale and server not in self.stored.partings:
                yield from _people_in(server, listed, server in self.linked)
        for url, parting in self.stored.partings.items():
            if parting.is_block:
                yield Person(url, parting.user, Relation.BLOCKED)


def _people_in(server: str, listed: Friends, is_linked: bool) -> Iterator[Person]:
    for friend in listed.friends:
        person = Person(server, friend, Relation.FRIEND)
        yield replace(person, online=friend.online, playing=friend.playing) if is_linked else person
    yield from (Person(server, user, Relation.RECEIVED) for user in listed.received)
    yield from (Person(server, user, Relation.SENT) for user in listed.sent)
    yield from (Person(server, user, Relation.BLOCKED) for user in listed.blocked)
