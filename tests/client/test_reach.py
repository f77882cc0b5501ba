"""Friends between launchers, each with a home and a server process of its own."""

from dataclasses import replace

import pytest

from launcher.client.address import HostAddress
from launcher.client.play import starting
from launcher.client.servers import reach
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
DAYS = SessionOptions(days_per_turn=3)


@pytest.fixture
def start(launch, tmp_path, monkeypatch):
    """As a launcher starts. Each player's folders are fixed when it is made."""
    monkeypatch.setattr(reach, "_CALL_AGAIN_SECONDS", 0.1)

    def start(name):
        servers = launch(name, home=tmp_path / name)
        servers.reach.start()
        return servers

    return start


def meet(anns, bobs, typed):
    """Bob joins Ann's room, and they become friends."""
    [found] = starting.find_invite(typed, relays=bobs.relays)
    bob, room = starting.join(bobs, found)
    host, guest = room.members
    bobs.reach.add_friend(bob, host)
    anns.reach.add_friend(anns.local(), guest)
    bobs.leave_room(bob, room.room_id)


def quit_(servers):
    servers.close()
    wait_for(lambda: not servers.local_server.folder.server_is_running(), "its server to end")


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


def test_a_challenge_waits_for_a_friends_launcher_and_its_game_outlasts_restarts(start):
    anns, bobs = start("ann"), start("bob")
    host_a_room(anns)
    meet(anns, bobs, anns.host.hosted.link)
    [host], chess = bobs.reach.hosts(), anns.local().api.get_game("chess")
    with refused(match="Let friends reach me"):
        bobs.reach.challenge(host.url, chess, DAYS)
    anns.reach.turn_on()
    quit_(anns)
    bobs.reach.turn_on()
    bobs.reach.challenge(host.url, chess, DAYS)
    bobs.reach.challenge(host.url, chess.model_copy(update={"id": "missing"}), DAYS)
    bobs.close()

    anns, bobs = start("ann"), start("bob")
    ann = anns.local()
    anns_lists = lists_of(ann)
    session = ann.api.accept_challenge(told_of(anns_lists, EntryKind.CHALLENGE).challenge_id)
    anns_lists.wait(FriendsPush, lambda now: now.friends[0].online)
    assert wait_for(lambda: [e.game_id for e in bobs.reach.waiting() if e.problem]) == ["missing"]
    [bob] = bobs.reach.connections()
    assert len(bobs.reach.waiting()) == 1 and anns.host.hosted is None
    assert (bob.fetch_client("chess", session.client_hash) / "app.qml").is_file()
    assert [each.running[0].session_id for _, each in bobs.activity() if each.running] == [
        session.session_id
    ]
    players = {"Ann": (ann, anns_lists), "Bob": (bob, lists_of(bob))}
    white, black = (player.user.display_name for player in session.players)
    move(*players[white], "f2f3")
    move(*players[black], "e7e5")

    quit_(anns)
    players["Bob"][1].link(connected=False)
    ann = start("ann").local()
    players["Ann"] = ann, lists_of(ann)
    players["Bob"][1].wait(FriendsPush, lambda now: now.friends[0].online)
    players["Bob"][1].link(connected=True)
    move(*players[white], "g2g4")
    move(*players[black], "d8h4")
    [entry] = wait_for(players[white][0].api.my_history)
    assert (entry.outcome, entry.reason) == (Outcome.LOSS, "Checkmate")


def test_only_a_friends_key_gets_in_and_only_while_the_player_lets_it(start, own_network):
    anns, bobs, cats = start("ann"), start("bob"), start("cat")
    room = host_a_room(anns)
    ann, status = anns.local(), anns.host.hosted.status
    cat, _ = starting.join(cats, starting.find_invite(anns.host.hosted.link)[0])
    meet(anns, bobs, anns.host.hosted.link)
    [bob_user] = ann.api.list_friends()
    with refused("forbidden", "only that player"):
        cat.api.add_friend(bob_user.user_id)
    cat.api.add_friend(ann.me.user_id)

    address = HostAddress(status.key, (f"{own_network}:{status.port}",))

    def enter(servers, room_pass=""):
        async def call():
            async with dialing.calling(address, search=False) as call:
                await call.enter(servers.profile.secret, room_pass)

        dialing.run(call())

    with refused("not_invited"):
        enter(bobs)
    anns.reach.turn_on()
    enter(bobs)
    anns.host.stop()
    enter(bobs)
    # Neither a member with the room's pass nor an unanswered request is a friend.
    for attempt in (
        lambda: enter(cats, status.room_pass),
        lambda: dialing.run(dialing.follow_link(address, room.invite_code, "")),
    ):
        with refused(match="stopped answering"):
            attempt()

    bob = bobs.connect(bobs.reach.hosts()[0].url)
    with refused("not_found"):
        bob.api.join_room(room.invite_code)
    for forbidden in (lambda: bob.api.get_room(room.room_id), lambda: bob.api.create_room("Mine")):
        with refused("forbidden"):
            forbidden()
    heard = lists_of(bob)
    heard.link(connected=True)
    ann.api.block(bob_user.user_id)
    heard.link(connected=False)
    with refused(match="stopped answering"):
        enter(bobs)

    anns.reach.turn_off()
    wait_for(lambda: is_free((own_network, status.port)), "the port to be closed")


def test_friends_from_afar_come_through_the_relay_that_was_agreed_to(start, tmp_path, monkeypatch):
    with StandInRelay(tmp_path) as relay:
        monkeypatch.setenv("CAVOKE_RELAY", relay.url)
        anns, bobs = start("ann"), start("bob")
        for servers in (anns, bobs):
            servers.relays.agree(servers.relays.own()[0])
        host_a_room(anns)
        anns.host.open_to_internet()
        meet(anns, bobs, anns.host.hosted.link)
        anns.host.stop()
        anns.reach.turn_on()
        [host] = bobs.reach.hosts()

        async def call():
            afar = replace(host.address, addresses=())
            async with dialing.calling(afar, search=False, interface=RELAY_ONLY) as call:
                await call.enter(bobs.profile.secret, "")

        dialing.run(call())
