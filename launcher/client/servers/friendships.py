"""Making, ending and challenging friends, on a server or on a host that may be away."""

from launcher.client.address import is_host_url
from launcher.client.servers.roster import Relation
from launcher.client.servers.servers import Servers
from launcher.client.storage.friends import Terms, WaitingChallenge, usual_key
from launcher.protocol.users import User


class Friendships:
    """Every method blocks. Only adding and answering need a host to be there."""

    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._hosts = servers.friend_hosts

    def add(self, server: str, user: User) -> Relation:
        """Asks, or agrees."""
        now = self._servers.connect(server).api.add_friend(user.user_id)
        is_friend = any(each.user_id == user.user_id for each in now.friends)
        return Relation.FRIEND if is_friend else Relation.SENT

    def remove(self, server: str, user: User) -> None:
        """Also declines their request, or withdraws the player's."""
        if is_host_url(server):
            self._hosts.part(server, user, is_block=False)
        else:
            self._servers.connect(server).api.remove_friend(user.user_id)

    def block(self, server: str, user: User) -> None:
        if is_host_url(server):
            self._hosts.part(server, user, is_block=True)
        else:
            self._servers.connect(server).api.block(user.user_id)

    def unblock(self, server: str, user: User) -> None:
        if is_host_url(server):
            self._hosts.part(server, user, is_block=False)
        else:
            self._servers.connect(server).api.unblock(user.user_id)

    def challenge(self, server: str, user: User, terms: Terms) -> None:
        if is_host_url(server):
            self._hosts.challenge(WaitingChallenge(url=server, **dict(terms)))
        else:
            self._servers.connect(server).api.challenge(user.user_id, terms.game_id, terms.options)
        self._make_usual(server, user.user_id, terms)

    def withdraw(self, server: str, challenge_id: str) -> None:
        if any(
            one.challenge_id == challenge_id for one in self._servers.friends_file.read().waiting
        ):
            self._hosts.withdraw(challenge_id)
        else:
            self._servers.connect(server).api.withdraw_challenge(challenge_id)

    def _make_usual(self, server: str, user_id: str, terms: Terms) -> None:
        usual = {usual_key(server, user_id): terms}
        self._servers.friends_file.change(lambda content: content.usual.update(usual))
