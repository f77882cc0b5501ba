import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from launcher.client.errors import Unreachable
from launcher.client.http.transport import HttpRequest
from launcher.client.storage.profile import Profile
from launcher.protocol.live import Problem, RoomPush
from tests.support.clients import Heard, refused
from tests.support.server_process import ServerProcess

PASSWORD = "correct horse"


@pytest.fixture
def account():
    return f"ann{uuid.uuid4().hex[:8]}"


def test_a_guest_is_made_once_for_each_profile(server, connect):
    with ThreadPoolExecutor(3) as pool:
        [ann] = set(pool.map(lambda _: connect(server.url).me, range(3)))
    assert (ann.display_name, ann.account_name) == ("Ann", "")
    assert connect(server.url, "bob").me.user_id != ann.user_id


def test_a_token_is_not_offered_to_the_same_server_id_at_another_address(server, proxy, connect):
    assert connect(server.url).me.user_id != connect(proxy.url).me.user_id


def test_a_new_name_reaches_open_servers_now_and_others_later(server, proxy, launch):
    servers = launch()
    here, away = servers.connect(server.url), servers.connect(proxy.url)
    proxy.cut()
    servers.rename("Annie")
    assert here.api.create_room("Ours").members[0].display_name == here.me.display_name == "Annie"
    assert away.me.display_name == "Ann"
    proxy.restore()
    assert launch().connect(proxy.url).me.display_name == "Annie"


def test_a_rejected_guest_goes_on_as_a_new_one(server, connect):
    ann = connect(server.url)
    before = ann.me
    ann.identity.send(HttpRequest("POST", "/auth/sign_out"))
    room = ann.api.create_room("Den")
    assert room.host_id == ann.me.user_id != before.user_id
    assert ann.me.display_name == "Ann" and "no longer knows you" in ann.identity.notice


def test_a_guest_is_back_once_the_servers_data_is(tmp_path, connect):
    data, older, real = (tmp_path / "server" / name for name in ("data", "older", "real"))
    with ServerProcess(tmp_path / "server") as server:
        server.stop()
        shutil.copytree(data, older)

        def serve(folder, keep_as):
            server.stop()
            data.rename(keep_as)
            folder.rename(data)
            return connect(server.start().url)

        first = connect(server.start().url)
        room = first.api.create_room("Den")
        stand_in = serve(older, real)
        assert stand_in.me != first.me and "no longer knows you" in stand_in.identity.notice
        back = serve(real, older)
        assert back.me == first.me and "knows you again" in back.identity.notice
        assert back.api.my_activity().rooms[0].room_id == room.room_id
        assert connect(server.url).identity.notice == ""
        assert serve(older, real).me == stand_in.me


def test_another_server_at_the_same_address_does_not_cost_a_guest_their_token(
    proxy, connect, launch
):
    ann = connect(proxy.url)
    first, port = ann.me, proxy.target_port
    for target, is_first in ((launch().local().address.port, False), (port, True)):
        proxy.target_port = target
        proxy.cut()
        proxy.restore()
        # The first request may meet a connection that was cut.
        with suppress(Unreachable):
            ann.api.my_activity()
        ann.api.my_activity()
        assert (ann.me == first) is is_first


def test_an_accounts_life(server, connect, account):
    ann, laptop = connect(server.url), connect(server.url, "laptop")
    room = ann.api.create_room("Den")
    guest_id = ann.me.user_id
    assert ann.identity.register(account, PASSWORD).account_name == account

    heard = Heard(laptop)
    heard.link(connected=True)
    with refused("wrong_password"):
        laptop.identity.sign_in(account, "wrong horse")
    assert laptop.identity.sign_in(account, PASSWORD).user_id == guest_id
    assert connect(server.url, "laptop").me == ann.me
    laptop.feed.watch_room(room.room_id)
    heard.wait(RoomPush)

    assert laptop.identity.sign_out().account_name == ""
    with refused("wrong_password"):
        ann.identity.delete_account("wrong horse")
    assert ann.identity.delete_account(PASSWORD).user_id != guest_id
    with refused():
        laptop.identity.sign_in(account, PASSWORD)


@pytest.mark.parametrize("noticed_by", ["call", "feed", "next start"])
def test_a_rejected_account_is_told_that_it_is_signed_out(server, connect, account, noticed_by):
    ann, laptop = connect(server.url), connect(server.url, "laptop")
    ann.identity.register(account, PASSWORD)
    laptop.identity.sign_in(account, PASSWORD)
    ann.identity.change_password(PASSWORD, "battery staple")
    if noticed_by == "call":
        with refused("signed_out"):
            laptop.api.my_activity()
    elif noticed_by == "feed":
        assert Heard(laptop).wait(Problem).reason == "signed_out"
    else:
        laptop = connect(server.url, "laptop")
    assert ("signed out" in laptop.identity.notice, laptop.me.account_name) == (True, "")


def test_only_a_server_that_answered_is_remembered(server, proxy, launch):
    servers = launch()
    proxy.cut()
    with refused("unreachable"):
        servers.connect(proxy.url)
    connection = servers.connect(f" 127.0.0.1:{server.port}/")
    assert connection is servers.connect(server.url)
    assert [saved.url for saved in Profile("ann").servers] == [server.url]
    servers.forget(connection.key)
    assert Profile("ann").servers == []
    assert servers.connect(server.url).me == connection.me
