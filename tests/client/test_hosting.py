import errno
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from zeroconf import ServiceBrowser, Zeroconf

from launcher.client.http import failures
from launcher.client.invites import discovery, finding, interfaces
from launcher.client.invites.codes import parse_invite
from launcher.client.invites.discovery import SERVICE_TYPE, Advertisement
from launcher.client.play import starting
from launcher.client.servers import announcing
from launcher.protocol.live import Gone, RoomPush
from launcher.system import networks
from tests.support.clients import Heard, host_a_room, refused
from tests.support.closed_network import hiding_iroh
from tests.support.ports import is_free
from tests.support.scripted_server import Reply, ScriptedServer
from tests.support.systems import UNDER_WINE, linux_only
from tests.support.waiting import wait_for

pytestmark = pytest.mark.usefixtures("own_network")
MANY_ADDRESSES = linux_only("Only Linux has many loopback addresses.")


def search_for(monkeypatch, shortest, longest):
    monkeypatch.setattr(finding, "SHORTEST_SEARCH_SECONDS", shortest)
    monkeypatch.setattr(finding, "LONGEST_SEARCH_SECONDS", longest)


@pytest.fixture
def pretend_host(own_network, monkeypatch):
    """A host with that code. A search sees them all at once, and waits for each one's answer."""
    from launcher.client.address import HostAddress
    from tests.support.pretend_host import PretendHost

    seen = []
    monkeypatch.setattr(finding, "STRAGGLER_SECONDS", 60)
    search_for(monkeypatch, 0, 0)

    def browsing(on_host, on_older_host):
        for host in seen:
            on_host(host)
        return ExitStack()

    def pretend_host(name, code, computer=None, **options):
        address = f"127.200.0.{computer or len(seen) + 1}"
        host = stack.enter_context(PretendHost(name, code, address, **options))
        seen.append(HostAddress(host.key, (f"{address}:{host.port}",)))
        return host

    monkeypatch.setattr(discovery, "browsing", browsing)
    with ExitStack() as stack:
        yield pretend_host


@MANY_ADDRESSES
def test_every_host_with_the_code_is_offered_and_no_other_learns_it(pretend_host):
    pretend_host("Ann", "123456")
    pretend_host("Bob", "123456")
    stranger = pretend_host("Ann", "654321")
    matches = starting.find_invite("123 456")
    assert sorted(match.room.host_name for match in matches) == ["Ann", "Bob"]
    assert stranger.key not in [match.host.key for match in matches]
    assert [set(request) - {"version", "type"} for request in stranger.heard] == [
        {"half"},
        {"proof"},
    ]


@MANY_ADDRESSES
def test_a_computer_that_poses_as_many_hosts_gets_one_guess(pretend_host):
    poses = [pretend_host("Eve", f"00000{number}", computer=9) for number in range(4)]
    with refused("wrong_code"):
        starting.find_invite("123456")
    assert sum(pose.guesses for pose in poses) == 1


@MANY_ADDRESSES
@pytest.mark.parametrize(
    ("refusals", "reason"),
    [([], "no_hosts"), (["kicked"], "wrong_code"), (["", "too_fast"], "too_fast")],
)
def test_finding_nothing_says_why_and_never_in_a_strangers_words(pretend_host, refusals, reason):
    for refusal in refusals:
        pretend_host("Eve", "000000", refusal=refusal)
    with refused(reason, match="^(?!.*password)"):
        starting.find_invite("123456")


@MANY_ADDRESSES
def test_a_server_is_told_the_code_only_if_no_host_has_it(pretend_host, monkeypatch):
    pretend_host("Ann", "123456")
    search_for(monkeypatch, 0, 60)
    info = {"server_id": "1", "name": "", "version": "", "auth": "", "capabilities": ["own_games"]}
    room = {"invite_code": "", "display_name": "", "member_count": 1, "host_name": "Bob"}
    with ScriptedServer(lambda request: Reply(info | room)) as server:
        address = parse_invite(f"cavoke://127.0.0.1:{server.port}/000000").addresses
        [near] = finding.find_rooms(parse_invite("123456"), address)
        assert (near.room.host_name, server.requests) == ("Ann", [])
        [far] = finding.find_rooms(parse_invite("654321"), address)
        assert far.room.host_name == "Bob"


def test_an_older_host_is_named_and_is_not_told_the_code(own_network, monkeypatch, launch):
    info = {"server_id": "1", "name": "", "version": "", "auth": "", "capabilities": ["live"]}
    info["name"] = "Cavoke launcher"
    noted = finding._Search._note_older_host

    def note_and_end(search):
        noted(search)
        search_for(monkeypatch, 0, 0)

    with ScriptedServer(lambda request: Reply(info), own_network) as host, ExitStack() as stack:
        with monkeypatch.context() as older:
            older.setattr(discovery, "SERVICE_TYPE", "_cavoke._tcp.local.")
            stack.callback(Advertisement("", [own_network], host.port).close)
        search_for(monkeypatch, 60, 60)
        monkeypatch.setattr(finding._Search, "_note_older_host", note_and_end)
        for typed in ("123456", f"cavoke://{own_network}:{host.port}/123456"):
            with refused("older_launcher", "older Cavoke Launcher"):
                starting.find_invite(typed)
        with refused("older_launcher"):
            launch().connect(f"http://{own_network}:{host.port}")
        assert {request.path for request in host.requests} == {"/server/info"}


def test_a_search_can_be_cancelled():
    (cancel := threading.Event()).set()
    for typed in ("123456", f"cavoke://{'a' * 52}/123456"):
        with refused("cancelled"):
            starting.find_invite(typed, cancel=cancel)


def advertised(interface):
    names = []
    with Zeroconf(interfaces=[interface]) as zeroconf:
        ServiceBrowser(zeroconf, SERVICE_TYPE, handlers=[lambda name, **_: names.append(name)])

        def ours():
            services = filter(None, (zeroconf.get_service_info(SERVICE_TYPE, n) for n in names))
            return next((each for each in services if interface in each.parsed_addresses()), None)

        return wait_for(ours, "the advertisement")


def test_host_join_by_code_and_come_back(launch, tmp_path, own_network, monkeypatch):
    from launcher.client.invites import dialing

    search_for(monkeypatch, 0, 60)
    anns = launch("ann")
    room = host_a_room(anns)
    assert room.invite_code not in repr(advertised(own_network))
    server = psutil.Process(anns.local_server.current_run().pid)
    listening = [each for each in server.net_connections("tcp") if each.status == "LISTEN"]
    # Wine lists no process's ports.
    assert UNDER_WINE or [each.laddr.port for each in listening] == [anns.local().address.port]

    [match] = starting.find_invite(room.invite_code)
    assert match.room.host_name == "Ann"
    assert starting.join(launch("cat"), match)[0].is_local

    bobs = launch("bob", home=tmp_path)
    bob, joined = starting.join(bobs, match)
    assert (bob.is_host, joined.room_id, bobs.profile.servers) == (True, room.room_id, [])
    assert (bob.fetch_client("tictactoe", joined.session.client_hash) / "app.qml").is_file()
    wait_for(lambda: anns.host.hosted.status.routes == {bob.me.user_id: "network"})
    # A guest's link has no pass, and serves by its code.
    assert starting.find_invite(bobs.invite_link(bob, joined))[0].room.host_name == "Ann"
    bobs.close()

    # The host comes back on another port, since its own has been taken.
    port = anns.host.hosted.status.port
    anns.host.stop()
    wait_for(lambda: is_free((own_network, port)), "the port to be free")
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind((own_network, port))
        assert anns.host.start(room.room_id).status.port != port
    monkeypatch.setattr(dialing, "DIAL_SECONDS", 60)
    restarted = launch("bob")
    [(again, activity)] = restarted.activity()
    assert (again.me, [each.room_id for each in activity.rooms]) == (bob.me, [room.room_id])
    link = anns.invite_link(anns.local(), room)
    assert starting.join(restarted, starting.find_invite(link)[0])[0] is again

    # Once the player has left, the host is not called at each start.
    restarted.leave_room(again, room.room_id)
    assert [saved.ask_until for saved in restarted.profile.hosts] == [0]
    assert starting.join(restarted, starting.find_invite(link)[0])[0].me == bob.me

    anns.host.stop()
    monkeypatch.setattr(dialing, "DIAL_SECONDS", 0.2)
    with refused("host_offline", "The host is offline"):
        starting.find_invite(link)


def test_the_host_locks_renews_and_removes(launch, tmp_path):
    anns = launch("ann")
    room = host_a_room(anns)
    ann, link = anns.local(), anns.host.hosted.link
    [match] = starting.find_invite(link)
    bobs, cats = launch("bob", home=tmp_path), launch("cat")
    bob, _ = starting.join(bobs, match)

    ann.api.set_locked(room.room_id, True)
    with refused("forbidden", "locked"):
        starting.join(cats, match)
    assert starting.join(bobs, match)[1].locked
    ann.api.set_locked(room.room_id, False)

    ann.api.renew_code(room.room_id)
    anns.host.refresh()
    with refused("not_invited", "renewed the code"):
        starting.find_invite(link)
    with refused("wrong_code"):
        starting.find_invite(link[:-16])
    with refused():
        starting.join(cats, match)
    [match] = starting.find_invite(anns.host.hosted.link)
    starting.join(cats, match)

    # Bob is removed while he is away, and hears of it when he is back.
    heard = Heard(bob)
    bob.feed.watch_room(room.room_id)
    heard.wait(RoomPush)
    anns.host.stop()
    heard.link(connected=False)
    ann.api.kick(room.room_id, bob.me.user_id)
    anns.host.start(room.room_id)
    assert heard.wait(Gone).message == "The host removed you from this room."
    bobs.close()
    (bobs.profile.folder / "tokens.json").unlink()
    with refused("kicked"):
        starting.join(launch("bob"), match)


def test_each_profile_hosts_under_a_lasting_key_of_its_own(launch):
    anns, cats = launch("ann"), launch("cat")
    keys = []
    for servers in (anns, cats, launch("ann")):
        host_a_room(servers)
        keys.append(servers.host.hosted.status.key)
    assert keys[0] == keys[2] != keys[1]
    wait_for(lambda: not (anns.host.hosted or cats.host.hosted), "the earlier hosting to end")


_WITHOUT_HOSTING = """
import sys
from launcher.client.errors import ClientError
from launcher.client.play import starting
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
import launcher.desktop.models, launcher.terminal.arriving, launcher.server.run.local_main
servers = Servers(Profile())
local = servers.local()
room = starting.open_room(local, local.api.get_game("tictactoe"))
print(len(list(servers.activity())), sorted({"spake2", "zeroconf"} & set(sys.modules)))
link = f"cavoke://{'a' * 52}/123456"
for attempt in (lambda: servers.host.start(room.room_id), lambda: starting.find_invite(link)):
    try:
        attempt()
    except ClientError as error:
        print(error.reason)
servers.close()
"""


def test_all_but_hosting_works_without_iroh_and_so_never_imports_it():
    environment = os.environ | {"PYTHONPATH": hiding_iroh()}
    said = subprocess.check_output([sys.executable, "-c", _WITHOUT_HOSTING], env=environment)
    assert said.decode().splitlines() == ["1 []", "no_iroh", "no_iroh"]


def test_macos_keeping_us_off_the_network_is_named_and_tried_again(launch, monkeypatch):
    no_route = OSError(errno.EHOSTUNREACH, "No route to host")
    refusals = [no_route]

    class Probe(socket.socket):
        def sendto(self, *arguments):
            if refusals:
                raise refusals[0]

    monkeypatch.setattr(networks, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(networks, "socket", SimpleNamespace(**vars(socket) | {"socket": Probe}))
    assert "Local Network" in failures.unreachable("den.local", no_route).message
    anns = launch("ann")
    room = host_a_room(anns)
    assert "Local Network" in anns.host.hosted.denial
    monkeypatch.setattr(finding, "PERMISSION_SECONDS", 0)
    with refused(match="Privacy & Security > Local Network"):
        starting.find_invite(room.invite_code)

    monkeypatch.setattr(finding, "PERMISSION_SECONDS", 60)
    search_for(monkeypatch, 0, 60)
    threading.Timer(0.2, refusals.clear).start()
    assert room.invite_code in [m.room.invite_code for m in starting.find_invite(room.invite_code)]
    wait_for(lambda: not anns.host.hosted.denial, "the host to be announced again")

    # Zeroconf is tried again too.
    anns.host.stop()
    monkeypatch.setattr(announcing, "_AGAIN_SECONDS", 0)
    with monkeypatch.context() as coming_up:
        coming_up.setattr(discovery, "Zeroconf", Mock(side_effect=OSError("No such device")))
        assert not anns.host.start(room.room_id).discoverable
    wait_for(lambda: anns.host.hosted.discoverable, "another try")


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
