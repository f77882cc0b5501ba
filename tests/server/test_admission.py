"""Who gets through to a hosted room, how often they may guess, and how much they may take."""

import asyncio
import os
from contextlib import ExitStack
from unittest.mock import AsyncMock, Mock

import pytest
import requests

from launcher.protocol import greeting
from launcher.server.model.errors import Refused
from launcher.server.model.settings import ServerSettings
from launcher.server.web import guesses
from launcher.server.web.guesses import Guesser, Guesses, Way
from launcher.server.web.limits import GUESTS_IN_TOTAL
from tests.server.people import Person, open_room, start_game
from tests.support.clients import refused
from tests.support.local_server import local_server
from tests.support.waiting import wait_for

pytest.importorskip("iroh", reason="Hosting is tested only with no network, or as root on Linux.")
from launcher.client.invites import dialing
from launcher.server.web import guests
from launcher.tunnel import endpoints, proofs
from tests.support.guest_port import GuestPort, address_of

# So slow that nothing is earned back during a test, with the least burst that a minute's rate has.
WRONG_CODES = NEW_USERS = 2


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    limits = {"wrong_guesses_per_minute": WRONG_CODES, "new_users_per_minute": NEW_USERS}
    with local_server(tmp_path_factory.mktemp("local"), **limits) as server:
        yield server


@pytest.fixture
def ann(local):
    ann = Person(local, "Ann")
    ann.room = open_room(ann)[0]
    ann.path = f"/rooms/{ann.room['room_id']}"
    ann.status = local.start_hosting(ann.room)
    return ann


def call(status, talk):
    async def call():
        async with dialing.calling(address_of(status), search=False) as made:
            return await talk(made)

    return dialing.run(call())


def test_nothing_is_served_before_the_greeting(ann):
    async def speak_http(made):
        stream = await made.connection.open_bi()
        await stream.send().write_all(b"GET /server/info HTTP/1.1\r\nHost: x\r\n\r\n")
        await stream.send().finish()
        return greeting.Answer.model_validate_json(await stream.recv().read_to_end(10_000))

    assert call(ann.status, speak_http).error
    with refused("not_invited"):
        call(ann.status, lambda made: made.enter(os.urandom(32), "a" * 16))
    with refused("not_invited"):
        call(ann.status, lambda made: made.look("é"))
    with refused("invalid"):
        call(ann.status, lambda made: made.ask(greeting.Offer(half="41" + "ff" * 32)))
    with refused("older_launcher"):
        call(ann.status, lambda made: made.ask(greeting.Look(room_pass="", version=2)))


def test_a_members_key_needs_no_code_and_cannot_be_borrowed(local, ann):
    port = local.host(ann.room)
    Person(port, "Ben").join(ann.room)
    call(ann.status, lambda made: made.enter(port.secret, ""))
    elsewhere = proofs.sign_entry(port.secret, ann.status.key, ann.status.key)
    entry = greeting.Enter(key=endpoints.public_key(port.secret), signature=elsewhere)
    with refused("invalid"):
        call(ann.status, lambda made: made.ask(entry))


def test_a_proof_that_is_passed_on_from_the_middle_is_worthless(ann):
    async def pass_on(made):
        proof = proofs.CodeProof("guest", ann.status.code, "the real guest", ann.status.key)
        proof.combine((await made.ask(greeting.Offer(half=proof.half))).half)
        await made.ask(greeting.Confirm(proof=proof.of_guest()))

    with refused("not_found"):
        call(ann.status, pass_on)


def test_wrong_codes_close_neither_the_link_nor_the_room_for_good(local, ann):
    for _ in range(WRONG_CODES + 1):
        call(ann.status, lambda made: made.prove(ann.status.code))
    for _ in range(WRONG_CODES):
        with refused("wrong_code"):
            call(ann.status, lambda made: made.prove("wrong!"))
    with refused("too_fast", "ask for the invite link"):
        call(ann.status, lambda made: made.prove(ann.status.code))
    assert call(ann.status, lambda made: made.look(ann.status.room_pass)).room.host_name == "Ann"
    ann.post(f"{ann.path}/renew_code")
    renewed = wait_for(lambda: (now := local.status()).code != ann.status.code and now)
    assert call(renewed, lambda made: made.prove(renewed.code)).room_pass == renewed.room_pass


def test_a_room_for_the_local_network_takes_no_code_from_afar(tmp_path):
    services = Mock(settings=ServerSettings(data_dir=tmp_path))
    door, dialogue = guests.Guests(services, "room", os.urandom(32), Mock()), AsyncMock()
    dialogue.hear.return_value = greeting.Offer(half="")
    assert not dialing.run(door._converse(dialogue, Guesser(Way.AFAR, "eve", ""), door.key))
    assert dialogue.say.call_args.args[0].error.reason == "forbidden"
    addresses = ["192.168.1.5", "100.64.0.7", "fe80::1", "2000::1", "11.0.0.1"]
    assert list(filter(guests._is_nearby, addresses)) == addresses[:3]


def test_guesses_are_limited_by_key_and_by_each_way_in(tmp_path):
    limits = Guesses(ServerSettings(data_dir=tmp_path))

    def taken(guessers):
        for count, guesser in enumerate(guessers):
            try:
                limits.take(guesser)
            except Refused:
                return count
        return None

    at_slot = Guesser(Way.SLOT, "eve", "")
    assert (taken([at_slot] * 99), limits.are_used_up) == (guesses.PER_KEY[0], False)
    left = guesses.FROM_AFAR[0] - guesses.PER_KEY[0]
    assert taken(at_slot._replace(key=str(number)) for number in range(99)) == left
    assert limits.are_used_up
    assert taken([Guesser(Way.AFAR, "ben", ""), Guesser(Way.NEARBY, "cat", "10.0.0.2")]) is None
    limits.start_afresh()
    assert (taken([at_slot]), limits.are_used_up) == (None, False)


def test_guests_are_counted_by_key_and_in_total_and_never_as_this_computer(local, ann):
    def new_users(port):
        answers = (requests.post(f"{port.url}/auth/guest") for _ in range(NEW_USERS + 1))
        return sum(answer.ok for answer in answers)

    assert new_users(local) == NEW_USERS + 1
    ports = [local.host(ann.room) for _ in range(GUESTS_IN_TOTAL + 2)]
    made = [new_users(port) for port in ports]
    assert made[:GUESTS_IN_TOTAL] == [NEW_USERS] * GUESTS_IN_TOTAL
    # A slow machine may have earned one more meanwhile.
    assert sum(made[GUESTS_IN_TOTAL:]) <= 1


def test_a_key_holds_only_so_many_connections_and_silent_callers_hold_none(ann):
    secret = os.urandom(32)

    async def crowd():
        async with endpoints.bound([], "127.0.0.1") as endpoint:
            host = address_of(ann.status)
            silent = [
                await endpoints.connect(endpoint, host.key, "", host.addresses)
                for _ in range(guests.MOST_GREETINGS + 1)
            ]
            await asyncio.wait_for(silent[0].closed(), 30)
            assert silent[-1].close_reason() is None
            async with dialing.calling(host) as made:
                await made.look(ann.status.room_pass)

    dialing.run(crowd())
    with ExitStack() as stack:
        count = guests.MOST_CONNECTIONS_PER_KEY
        ports = [stack.enter_context(GuestPort(ann.status, secret)) for _ in range(count + 1)]
        wait_for(lambda: [port.is_connected for port in ports] == [False] + [True] * count)


def test_a_new_code_or_a_removal_cuts_off_only_those_it_is_meant_for(local, ann):
    member, onlooker = local.host(ann.room), local.host(ann.room)
    ben = Person(member, "Ben")
    ben.join(ann.room)
    ann.post(f"{ann.path}/renew_code")
    wait_for(lambda: not onlooker.is_connected, "the onlooker to be cut off")
    assert local.status().routes == {ben.id: "network"}
    with ben.live(room=ann.room) as live:
        live.until("room")
        ann.post(f"{ann.path}/kick", member_id=ben.id)
        assert live.until("gone")["reason"] == "kicked"
    wait_for(lambda: not member.is_connected, "Ben to be cut off")
    with refused("kicked"), GuestPort(local.status(), member.secret):
        pass


def test_a_playing_host_can_ask_whether_someone_may_be_removed(local):
    ann, ben = Person(local, "Ann"), Person(local, "Ben")
    room, session_id = start_game(ann, ben)
    asking = f"/rooms/{room['room_id']}/may_kick"
    assert "cannot go on" in ann.refused("GET", asking, member_id=ben.id)[1]
    ann.post(f"/sessions/{session_id}/leave")
    assert ann.request("GET", asking, member_id=ben.id).ok
    assert len(ann.get(f"/rooms/{room['room_id']}/get_info")["members"]) == 2
