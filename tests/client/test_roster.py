"""One player, as two launchers that have hosted each other know them."""

from launcher.client.address import HostAddress
from launcher.client.servers.roster import Relation, Roster
from launcher.client.storage.friends import FriendsHost, StoredFriends
from launcher.client.storage.profile import LOCAL
from launcher.protocol.friends import Friend, Friends
from launcher.protocol.users import User

KEY = "a" * 52
URL = HostAddress(KEY).url
AS_GUEST = Friend(user_id="guest", display_name="Bob", online=True)
AS_HOST = User(user_id="host", display_name="Bob")


def roster(here, there, linked=(LOCAL, URL), **stored):
    here = Friends(guest_keys={"guest": KEY, "phone": ""}, **here)
    lists = {LOCAL: here, URL: Friends(host_id="host", **there)}
    return Roster(lists, frozenset(linked), StoredFriends(**stored))


def test_only_a_host_and_a_guest_with_a_launcher_can_add_each_other():
    known = roster({}, {})
    assert known.relation(URL, "host") == known.relation(LOCAL, "guest") == Relation.NONE
    assert known.relation(URL, "another guest") is known.relation(LOCAL, "phone") is None


def test_a_friend_on_one_launcher_is_one_on_the_other():
    known = roster({"friends": [AS_GUEST]}, {})
    assert known.relation(URL, "host") == Relation.FRIEND
    assert known.friend(URL, "host").server == LOCAL
    assert known.friend(URL, "another guest") is None

    host = FriendsHost(key=KEY, user=AS_HOST, is_friend=True)
    known = roster({}, {}, linked=[LOCAL], hosts={URL: host})
    assert known.friend(LOCAL, "guest").user == AS_HOST


def test_a_block_on_one_launcher_hides_a_request_on_the_other():
    assert len(roster({}, {"received": [AS_HOST]}).having(Relation.RECEIVED)) == 1
    known = roster({"blocked": [AS_GUEST]}, {"received": [AS_HOST]})
    assert known.having(Relation.RECEIVED) == []
    assert known.relation(URL, "host") == Relation.BLOCKED


def test_nobody_is_online_on_a_server_that_is_away():
    [bob] = roster({"friends": [AS_GUEST]}, {}, linked=[]).having(Relation.FRIEND)
    assert not bob.online
