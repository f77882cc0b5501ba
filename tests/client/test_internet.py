"""Hosting and joining through a relay on this computer."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import time

import pytest

from launcher.client.http.probing import in_background
from launcher.client.invites.codes import parse_invite
from launcher.client.invites.relays import Relays, parse_relay
from launcher.client.play import starting
from launcher.client.storage.profile import Profile
from launcher.protocol.live import Gone
from launcher.protocol.relays import PUBLIC_RELAYS
from tests.support.clients import Heard, host_a_room, refused, watching
from tests.support.driven_terminal import DrivenTerminal
from tests.support.stand_in_relay import StandInRelay
from tests.support.waiting import wait_for

iroh = pytest.importorskip("iroh", reason="Hosting needs iroh, and a closed network.")
from launcher.client.invites import dialing  # noqa: E402
from launcher.server.web import slots  # noqa: E402
from launcher.tunnel import endpoints, streams  # noqa: E402
from tests.support.pretend_host import PretendHost  # noqa: E402


@pytest.fixture
def relay(tmp_path, monkeypatch):
    with StandInRelay(tmp_path) as relay:
        monkeypatch.setenv("CAVOKE_RELAY", relay.url)
        yield relay


def agreed(servers):
    servers.relays.agree(servers.relays.own()[0])
    return servers


def link_through(relay):
    return f"cavoke://{'a' * 52}/123456/{relay.url.replace('//', '')}"


def find(servers, typed):
    return starting.find_invite(typed, relays=servers.relays)[0]


def test_the_public_relays_are_irohs_and_a_slot_names_the_hosts():
    assert sorted(iroh.RelayMode.default_mode().relay_map().urls()) == list(PUBLIC_RELAYS)
    relays = Relays(Profile())
    for relay in PUBLIC_RELAYS:
        assert parse_relay(relay) == relay
        assert {relays.of_slot(slots._any_slot(relay)) for _ in range(20)} == {relay}


def test_the_variable_wins_over_settings_and_loopback_hosting_stays_on_loopback(
    launch, monkeypatch
):
    anns = agreed(launch())
    with refused(match="CAVOKE_NETWORK_INTERFACE keeps"):
        find(anns, "4821-123456")
    anns.profile.set_preferences(relay="relay.example")
    assert anns.relays.own() == ("https://relay.example/",)
    with refused("untrusted", "relay.example"):
        anns.host.open_to_internet()
    monkeypatch.setenv("CAVOKE_RELAY", "http://club.example:3340/relay")
    with refused("bad_address", "CAVOKE_RELAY: .* no path"):
        anns.relays.own()


def test_a_relay_is_used_only_when_asked_for_and_each_failure_is_named(
    launch, relay, tmp_path, monkeypatch
):
    anns, bobs = agreed(launch("ann")), launch("bob", home=tmp_path)
    room = host_a_room(anns)
    nearby = anns.host.hosted.link
    starting.join(bobs, find(bobs, nearby))
    for typed in (link_through(relay), "4821-123456"):
        with refused("untrusted"):
            find(bobs, typed)
    assert relay.visits == 0

    anns.host.open_to_internet()
    code = wait_for(lambda: anns.host.hosted.internet_code, "a slot")
    assert parse_invite(anns.host.hosted.link).host.relay == f"{relay.url}/"
    cats = agreed(launch("cat"))
    assert starting.join(cats, find(cats, code))[1].room_id == room.room_id
    with refused("wrong_code", code[:5]):
        find(cats, code[:-1] + str(9 - int(code[-1])))

    anns.local().api.renew_code(room.room_id)
    renewed = wait_for(lambda: anns.host.hosted.internet_code.replace(code, ""), "a new code")
    far_link = re.sub(r"/127[\d.:]+", "", anns.host.hosted.link)
    assert find(cats, renewed).host == find(cats, far_link).host

    anns.host.close_to_internet()
    assert (anns.host.hosted.internet_code, "http" in anns.host.hosted.link) == ("", False)
    with monkeypatch.context() as impatient:
        impatient.setattr(dialing, "DIAL_SECONDS", 0.5)
        online = endpoints.is_online
        with monkeypatch.context() as patient:
            patient.setattr(endpoints, "is_online", lambda endpoint: online(endpoint, 30))
            for typed, words in [(far_link, "host is offline"), (renewed, "mistyped or old")]:
                with refused("host_offline", words):
                    find(cats, typed)
        relay.stop()
        with refused("no_relay", f"relay at {relay.url[7:]} does not answer"):
            find(cats, far_link)
    assert find(bobs, anns.host.hosted.link).room.member_count == 3


def test_a_stranger_at_the_slot_fools_nobody_and_the_host_finds_out(launch, relay, monkeypatch):
    url, bobs = f"{relay.url}/", agreed(launch())
    monkeypatch.setattr(slots, "CHECK_SECONDS", 0)
    held, calls = asyncio.Event(), []

    async def accept(endpoint):
        while incoming := await endpoint.accept_next():
            calls.append(await (await incoming.accept()).connect())

    hold = slots.hold_slot(url, 4821, accept, held.set)
    holding = asyncio.run_coroutine_threadsafe(hold, dialing.event_loop())
    wait_for(lambda: len(calls) > 1, "the host to find itself at the slot twice")
    assert not holding.done()
    with PretendHost("Ann", "000000", relay=url, secret=endpoints.slot_secret(4821)) as stranger:
        holding.result(60)
        with refused("wrong_code"):
            find(bobs, "4821-123456")
        assert stranger.guesses == 1
        wait_for(lambda: dialing.run(slots.free_slot(url, 4821)) not in (0, 4821), "another slot")


def test_a_game_waits_for_a_guest_while_the_relay_is_down(launch, relay, tmp_path):
    anns, bobs = agreed(launch("ann")), launch("bob", home=tmp_path)
    room = host_a_room(anns)
    anns.host.open_to_internet()
    bob, _ = starting.join(agreed(bobs), find(bobs, anns.host.hosted.link))
    bob.api.start(room.session_id)
    watching(anns.local(), room.session_id)
    watching(bob, room.session_id)
    bobs.close()

    def is_paused():
        return anns.local().api.get_session(room.session_id).paused

    assert not is_paused()
    relay.stop()
    wait_for(is_paused, "the game to pause", 60)
    relay.start()
    wait_for(lambda: not is_paused(), "the game to go on", 60)


def test_a_script_hosts_over_the_internet_and_is_told_of_a_links_relay(relay, monkeypatch):
    def cavoke(*arguments, typed=""):
        command = [sys.executable, "-m", "launcher", *arguments, "--terminal"]
        return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")

    with monkeypatch.context() as other_home:
        other_home.delenv("CAVOKE_RELAY")
        refusal = cavoke("join", link_through(relay))
    assert (refusal.returncode, relay.visits) == (1, 0)
    assert f"set CAVOKE_RELAY={relay.url}" in refusal.stderr

    hosted = cavoke("play", "tictactoe", "--friends", "--internet", typed="/lock\n/renew\n")
    assert f"goes through the relay at {relay.url[7:]}" in hosted.stderr
    assert parse_invite(hosted.stdout).host.relay == f"{relay.url}/"
    assert "is locked" in hosted.stdout
    assert len({line for line in hosted.stdout.splitlines() if "Invite code" in line}) == 2


def test_a_slow_reader_gets_all_that_was_sent_before_the_other_end_closed():
    sent = os.urandom(2**19)
    (near, reader), (far, writer) = streams.socket_pair(), streams.socket_pair()
    near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)

    async def tunnel():
        async with (
            endpoints.bound([], "127.0.0.1", os.urandom(32)) as host,
            endpoints.bound([], "127.0.0.1") as guest,
        ):

            async def answer():
                connection = await (await (await host.accept_next()).accept()).connect()
                await streams.carry(await connection.accept_bi(), far)
                return connection

            answering = asyncio.create_task(answer())
            key, address = endpoints.key_of(host.id()), host.bound_sockets()[:1]
            connection = await endpoints.connect(guest, key, "", address)
            with near:
                await streams.carry(await connection.open_bi(), near)
            await answering

    def write():
        with writer:
            writer.recv(1)
            writer.sendall(sent)

    carrying = asyncio.run_coroutine_threadsafe(tunnel(), dialing.event_loop())
    in_background(write)
    received = bytearray()
    with reader:
        reader.sendall(b"?")
        while data := reader.recv(2**13):
            received += data
            time.sleep(0.005)
    assert received == sent
    carrying.result(30)


def test_a_terminal_asks_about_the_relay_shows_who_came_and_removes_them(launch, relay, tmp_path):
    with DrivenTerminal("play", "tictactoe", "--terminal", "--internet") as ann:
        ann.sees("goes through the relay at", "[y/N]")
        assert relay.visits == 0
        ann.enter("y")
        ann.sees("From afar")
        bobs = agreed(launch("bob", home=tmp_path))
        # The link is broken into lines there.
        bob, room = starting.join(bobs, find(bobs, ann.text))
        heard = Heard(bob)
        bob.feed.watch_room(room.room_id)
        wait_for(lambda: re.search("Bob.*(Nearby|By relay)", ann.text), "Bob's route")
        ann.enter("/remove bob")
        assert heard.wait(Gone).reason == "kicked"
