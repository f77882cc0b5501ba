"""Friends between launchers, each with a home and a server process of its own."""

import pytest

from launcher.client.address import HostAddress
from launcher.client.invites import finding
from launcher.client.play import starting
from launcher.client.servers import redialing
from launcher.client.servers.friendships import Friendships
from launcher.client.servers.roster import Roster
from launcher.client.storage.friends import Terms
from launcher.client.storage.profile import LOCAL
from launcher.protocol.inbox import EntryKind
from launcher.protocol.live import FriendsPush, InboxPush, ListName
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import Outcome
from tests.support.clients import Heard, host_a_room, refused, watching
from tests.support.ports import is_free
from tests.support.stand_in_relay import StandInRelay
from tests.support.waiting import wait_for

pytest.importorskip("iroh", reason="Hosting needs iroh, and a closed network.")
from launcher.client.invites import dialing
from launcher.tunnel.endpoints import RELAY_ONLY

pytestmark = pytest.mark.usefixtures("own_network")


def terms(game_id):
    return Terms(game_id=game_id, game_name=game_id, options=SessionOptions(days_per_turn=3))


@pytest.fixture
def start(launch, tmp_path, monkeypatch):
    """As a launcher starts. Each player's folders are fixed when it is made."""
    monkeypatch.setattr(redialing, "_LONGEST_PAUSE_SECONDS", 0.2)

    def start(name):
        servers = launch(name, home=tmp_path / name)
        if name != "ann":
            # Only she hosts, so listening would just cost the others a server process each.
            monkeypatch.setattr(servers.reach, "_listen", lambda: None)
        servers.stay_connected()
        return servers

    return start


def visit(anns, servers):
    [found] = starting.find_invite(anns.host.hosted.link, relays=servers.relays)
    return starting.join(servers, found)


def befriend(anns, bobs):
    """Bob asks in Ann's room, and leaves before she agrees. Returns Ann as he has stored her."""
    bob, room = visit(anns, bobs)
    assert Friendships(bobs).add(bob.key, room.members[0]) == "sent"
    host = wait_for(lambda: bobs.friends_file.read().hosts.get(bob.key))
    bobs.leave_room(bob, room.room_id)
    assert Friendships(anns).add(LOCAL, bob.me) == "friend"
    return host


def quit_(servers):
    servers.close()
    wait_for(lambda: not servers.local_server.folder.server_is_running(), "its server to end")


def called(servers):
    return wait_for(lambda: [each for each in servers.open_connections() if each.is_host])[0]


def lists_of(connection):
    heard = Heard(connection)
    for name in (ListName.INBOX, ListName.FRIENDS):
        connection.feed.watch_list(name)
    return heard


def told_of(heard, kind):
    def entries(inbox):
        return [entry for entry in inbox.entries if entry.kind == kind]

    return entries(heard.wait(InboxPush, entries))[0]


def move(connection, heard, notation):
    session_id = told_of(heard, EntryKind.TURN).session_id
    assert watching(connection, session_id).play(session_id, notation).accepted
    connection.feed.unwatch(session_id)
    heard.wait(InboxPush, lambda inbox: not inbox.turns)


def enter(servers, address, room_pass="", **options):
    async def call():
        async with dialing.calling(address, search=False, **options) as call:
            await call.enter(servers.profile.secret, room_pass)

    dialing.run(call())


def test_a_challenge_waits_for_a_friends_launcher_and_its_game_outlasts_restarts(start):
    anns, bobs = start("ann"), start("bob")
    host_a_room(anns)
    host = befriend(anns, bobs)
    anns.reach.turn_on()
    quit_(anns)
    assert bobs.friend_hosts.to_call() == {}
    bobs.reach.turn_on()
    for game_id in ("chess", "missing", "chess"):
        Friendships(bobs).challenge(host.address.url, host.user, terms(game_id))
    quit_(bobs)

    anns, bobs = start("ann"), start("bob")
    ann = anns.local()
    anns_lists = lists_of(ann)
    session = ann.api.accept_challenge(told_of(anns_lists, EntryKind.CHALLENGE).challenge_id)
    anns_lists.wait(FriendsPush, lambda now: now.friends[0].online)
    wait_for(lambda: len(bobs.friends_file.read().waiting) == 1)
    [left] = bobs.friends_file.read().waiting
    assert (left.game_id, left.problem) == ("missing", "This server has no such game.")
    bob = called(bobs)
    assert anns.host.hosted is None
    assert (bob.fetch_client("chess", session.client_hash) / "app.qml").is_file()
    running = [each.running[0].session_id for _, each in bobs.activity() if each.running]
    assert running == [session.session_id]
    players = {"Ann": (ann, anns_lists), "Bob": (bob, lists_of(bob))}
    white, black = (player.user.display_name for player in session.players)
    move(*players[white], "f2f3")
    move(*players[black], "e7e5")

    quit_(bobs)
    quit_(anns)
    bobs, ann = start("bob"), start("ann").local()
    players = {"Ann": (ann, lists_of(ann)), "Bob": (called(bobs), lists_of(called(bobs)))}
    move(*players[white], "g2g4")
    move(*players[black], "d8h4")
    [entry] = wait_for(players[white][0].api.my_history)
    assert (entry.outcome, entry.reason) == (Outcome.LOSS, "Checkmate")
    bobs.reach.turn_off()
    assert not any(each.is_host for each in bobs.open_connections())
    players["Ann"][1].wait(FriendsPush, lambda now: not now.friends[0].online)


def test_only_a_friends_key_gets_in_and_only_while_the_player_lets_it(
    start, own_network, monkeypatch
):
    anns, bobs, cats = start("ann"), start("bob"), start("cat")
    room = host_a_room(anns)
    ann, status = anns.local(), anns.host.hosted.status
    cat, _ = visit(anns, cats)
    host = befriend(anns, bobs)
    [bob_user] = ann.api.list_friends()
    with refused("forbidden", "only that player"):
        cat.api.add_friend(bob_user.user_id)
    assert cat.api.add_friend(ann.me.user_id).guest_keys == {}

    with refused("not_invited"):
        enter(bobs, host.address)
    anns.reach.turn_on()
    enter(bobs, host.address)
    with refused("forbidden"):
        cat.api.challenge(ann.me.user_id, "chess")
    anns.host.stop()
    enter(bobs, host.address)
    # Neither a member with the room's pass nor an unanswered request is a friend.
    with refused(match="stopped answering"):
        enter(cats, host.address, status.room_pass)
    with refused(match="stopped answering"):
        dialing.run(dialing.follow_link(host.address, room.invite_code, ""))
    monkeypatch.setattr(finding, "LONGEST_SEARCH_SECONDS", 1)
    with refused("no_hosts"):
        starting.find_invite(room.invite_code)

    bob = bobs.connect(host.address.url)
    with refused("not_found"):
        bob.api.join_room(room.invite_code)
    for forbidden in (lambda: bob.api.get_room(room.room_id), lambda: bob.api.create_room("Mine")):
        with refused("forbidden"):
            forbidden()
    alone = starting.play_against_bots(ann, ann.api.get_game("chess")).session_id
    ann.feed.watch_session(alone)
    lists_of(bob).wait(FriendsPush, lambda now: now.friends[0].playing)
    assert bob.api.spectate(alone).game_id == "chess"
    ann.api.block(bob_user.user_id)
    wait_for(lambda: not bob.feed.link.connected, "Bob to be cut off")
    assert bobs.friends_file.read().hosts == {}
    with refused(match="stopped answering"):
        enter(bobs, host.address)

    anns.reach.turn_off()
    wait_for(lambda: is_free((own_network, status.port)), "the port to be closed")

    # A block of a host that is away is told at the next visit, and hides its requests.
    Friendships(cats).block(cat.key, ann.me)
    assert Roster(stored=cats.friends_file.read()).relation(cat.key, ann.me.user_id) == "blocked"
    assert len(ann.api.friends_overview().received) == 1
    anns.host.start(room.room_id)
    wait_for(lambda: not ann.api.friends_overview().received)


def test_friends_from_afar_come_through_a_relay_only_once_it_is_agreed_to(
    start, tmp_path, monkeypatch
):
    with StandInRelay(tmp_path) as relay:
        monkeypatch.setenv("CAVOKE_RELAY", relay.url)
        anns, bobs = start("ann"), start("bob")
        host_a_room(anns)
        url = befriend(anns, bobs).address.url
        anns.reach.turn_on()
        bobs.friends_file.change(lambda stored: setattr(stored, "lets_friends_reach", True))
        with refused("untrusted"):
            anns.reach.use_relay(True)
        assert bobs.friend_hosts.to_call()[url].relay == ""
        assert relay.visits == 0

        for servers in (anns, bobs):
            servers.relays.agree(servers.relays.own()[0])
            servers.reach.use_relay(True)
        known = bobs.friend_hosts.to_call()[url]
        afar = HostAddress(known.key, relay=known.relay)
        enter(bobs, afar, interface=RELAY_ONLY)
        # The room is still for this network only.
        with refused(match="stopped answering"):
            enter(start("cat"), afar, anns.host.hosted.status.room_pass, interface=RELAY_ONLY)
        anns.host.stop()
        enter(bobs, afar, interface=RELAY_ONLY)
