import os
import socket
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest
from zeroconf import ServiceBrowser, Zeroconf

from launcher.client.invites import finding, interfaces
from launcher.client.invites.discovery import SERVICE_TYPE, Advertisement
from launcher.client.play import starting
from launcher.client.servers import servers
from launcher.protocol.live import RoomPush
from tests.support.clients import Heard, refused
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.waiting import wait_for

pytestmark = pytest.mark.usefixtures("own_network")


def host_a_room(servers):
    local = servers.local()
    room = starting.open_room(local, local.api.get_game("tictactoe"))
    assert servers.invite_link(local, room) == ""
    assert servers.host.start(room.room_id).discoverable
    return room


def search_for(monkeypatch, shortest, longest):
    monkeypatch.setattr(finding, "SHORTEST_SEARCH_SECONDS", shortest)
    monkeypatch.setattr(finding, "LONGEST_SEARCH_SECONDS", longest)


@pytest.fixture
def pretend_host(own_network, monkeypatch):
    """Advertises a host that gives every code the same reply. A search lasts until all have."""
    unasked = set()
    monkeypatch.setattr(finding, "STRAGGLER_SECONDS", 60)
    search_for(monkeypatch, 0.2, 0.2)

    def pretend_host(name, reply):
        def answer(request):
            if request.path == "/server/info":
                return Reply(info)
            unasked.discard(name)
            if not unasked:
                search_for(monkeypatch, 0, 0)
            return reply

        unasked.add(name)
        search_for(monkeypatch, 60, 60)
        info = {"server_id": name, "name": name, "version": "", "auth": "", "capabilities": []}
        host = stack.enter_context(ScriptedServer(answer, own_network))
        stack.callback(Advertisement(name, [own_network], host.port).close)
        return host

    with ExitStack() as stack:
        yield pretend_host


def summary(host_name):
    room = {"invite_code": "123456", "display_name": "Den", "member_count": 1}
    return Reply(room | {"host_name": host_name})


def test_every_host_with_the_code_is_offered_and_only_asked(pretend_host):
    hosts = [pretend_host("a", summary("Ann")), pretend_host("b", summary("Bob"))]
    pretend_host("c", Reply(b"", 404))
    pretend_host("d", Reply(b"rubbish"))
    matches = starting.find_invite("123 456")
    assert sorted(match.room.host_name for match in matches) == ["Ann", "Bob"]
    assert [request.path for request in hosts[0].requests] == ["/server/info", "/invites/123456"]


@pytest.mark.parametrize(
    ("statuses", "reason"), [([], "no_hosts"), ([404], "wrong_code"), ([404, 429], "too_fast")]
)
def test_finding_nothing_says_why(pretend_host, statuses, reason):
    for status in statuses:
        pretend_host(str(status), Reply(b"", status))
    with refused(reason):
        starting.find_invite("123456")


def test_a_search_can_be_cancelled():
    (cancel := threading.Event()).set()
    with refused("cancelled"):
        starting.find_invite("123456", cancel=cancel)


def advertised(interface):
    names = []
    with Zeroconf(interfaces=[interface]) as zeroconf:
        ServiceBrowser(zeroconf, SERVICE_TYPE, handlers=[lambda name, **_: names.append(name)])

        def ours():
            services = filter(None, (zeroconf.get_service_info(SERVICE_TYPE, n) for n in names))
            return next((each for each in services if interface in each.parsed_addresses()), None)

        return wait_for(ours, "the advertisement")


def test_host_join_by_code_and_come_back(launch, tmp_path, own_network, monkeypatch):
    search_for(monkeypatch, 0, 60)
    monkeypatch.setattr(servers, "_SEARCH_SECONDS", 60)
    anns = launch("ann")
    room = host_a_room(anns)
    assert room.invite_code not in repr(advertised(own_network))

    [match] = starting.find_invite(room.invite_code)
    assert match.room.host_name == "Ann"
    assert starting.join(launch("cat"), match)[0].is_local

    bobs = launch("bob", home=tmp_path)
    bob, joined = starting.join(bobs, match)
    assert (bob.is_host, joined.room_id, bobs.profile.servers) == (True, room.room_id, [])
    assert (bob.fetch_client("tictactoe", joined.session.client_hash) / "app.qml").is_file()
    bobs.close()

    # The host comes back on another port, since its own has been taken.
    anns.host.stop()
    with socket.create_server((own_network, match.address.port)) as taken:
        moved = anns.host.start(room.room_id)
        taken.close()
    assert moved.addresses[0].port != match.address.port
    restarted = launch("bob")
    again = restarted.connect(restarted.profile.hosts[0].url)
    assert again.me == bob.me
    assert [each.room_id for each in again.api.my_activity().rooms] == [room.room_id]
    link = anns.invite_link(anns.local(), room)
    assert starting.join(restarted, starting.find_invite(link)[0])[0] is again

    anns.host.stop()
    with refused("unreachable"):
        starting.find_invite(link)


def test_hosting_survives_the_servers_death_and_ends_with_the_room(launch, tmp_path):
    anns = launch("ann")
    room = host_a_room(anns)
    [match] = starting.find_invite(anns.invite_link(anns.local(), room))
    home = os.environ["CAVOKE_HOME"]
    bob, _ = starting.join(launch("bob", home=tmp_path), match)
    os.environ["CAVOKE_HOME"] = home
    heard = Heard(bob)
    bob.feed.watch_room(room.room_id)
    heard.wait(RoomPush)

    psutil.Process(anns.local_server.current_run().pid).kill()
    heard.link(connected=False)
    heard.link(connected=True)
    anns.local().api.chat(room.room_id, "Back again")
    heard.wait(RoomPush, lambda push: push.room.chat)

    changes = []
    anns.host.on_change = changes.append
    bob.api.leave_room(room.room_id)
    anns.local().api.leave_room(room.room_id)
    # The new server may still be being announced, which is a change too.
    wait_for(lambda: changes[-1:] == [None], "hosting to end")


def test_links_name_the_addresses_that_friends_can_reach(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "eth1": "192.168.9.9",
        "wlan0": "192.168.1.5",
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip, netmask="255.255.255.0")]
        for name, ip in adapters.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth1": SimpleNamespace(isup=False)})
    monkeypatch.delenv("CAVOKE_NETWORK_INTERFACE")
    assert interfaces.own_addresses() == ["192.168.1.5", "10.8.0.2"]
    seen = ["192.168.1.7", "10.8.0.7", "127.0.0.1", "203.0.113.7"]
    assert list(filter(interfaces.is_neighbour, seen)) == seen[:2]
    monkeypatch.setenv("CAVOKE_NETWORK_INTERFACE", "10.8.0.2")
    assert list(filter(interfaces.is_neighbour, seen)) == ["10.8.0.7"]
    monkeypatch.setenv("CAVOKE_NETWORK_INTERFACE", "wlan0")
    with refused(match="IPv4"):
        interfaces.own_addresses()
