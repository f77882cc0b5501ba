"""A guest whom the release stored under a host's IP address keeps their seat under its key."""

import asyncio
import json
import shutil
from contextlib import closing, suppress

import pytest

from launcher.client.play import starting
from launcher.client.servers.consents import Consents
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from tests.support.clients import refused
from tests.support.closed_network import require_closed_network
from tests.support.waiting import wait_for
from tests.upgrade.test_stored_data import facts  # noqa: F401


@pytest.fixture
def host(facts, tmp_path):  # noqa: F811
    """It hosts a game that was running in the release, where Ben has a seat."""
    require_closed_network()
    data = tmp_path / "home" / "data" / "local-server" / "data"
    shutil.rmtree(data)
    shutil.copytree(tmp_path / "data", data)
    session = facts["answers"][f"/sessions/{facts['running']['clock']}/get_info"]
    with closing(Servers(Profile("host"))) as servers:
        servers.host.start(session["room_id"])
        yield servers
    wait_for(lambda: not servers.local_server.folder.server_is_running())


def stored_by_release(home, ip, server_id, token):
    saved = {"url": f"http://{ip}:43211", "name": "Host", "server_id": server_id, "is_host": True}
    login = {"token": token, "account_name": "", "name_sent": "Ben", "generation": 0}
    files = {
        "profiles/default/settings.json": {"display_name": "Ben", "servers": [saved]},
        "profiles/default/tokens.json": {"logins": {f"host:{ip} {server_id}": login}},
        "consents.json": {"servers": [f"{ip} {server_id}"]},
    }
    for name, content in files.items():
        (path := home / "config" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"format": 1, **content}), "utf-8")


def test_an_old_token_goes_only_to_the_same_address_and_id_after_the_code(
    host,
    facts,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    from launcher.client.invites import dialing

    token, server_id = facts["tokens"][1], host.local().info.server_id
    link, status = host.host.hosted.link, host.host.hosted.status
    # Without its pass, a link is proved by its code.
    by_code = link[:-17]

    def guest(name, ip, server_id):
        stored_by_release(tmp_path / name, ip, server_id, token)
        monkeypatch.setenv("CAVOKE_HOME", str(tmp_path / name))
        return closing(Servers(Profile()))

    def join(servers, typed):
        return starting.join(servers, starting.find_invite(typed)[0])

    for name, ip, claimed in [("moved", "127.0.0.2", server_id), ("other", "127.0.0.1", "other")]:
        with guest(name, ip, claimed) as servers, monkeypatch.context() as impatient:
            # The link claims the old address too, where nobody answers.
            [match] = starting.find_invite(f"{by_code}/127.0.0.2:{status.port}")
            is_at = dialing.is_at
            impatient.setattr(dialing, "is_at", lambda host, is_at=is_at: briefly(is_at(host)))
            assert starting.join(servers, match)[0].identity.token != token
            assert len(servers.profile.older_hosts) == 1

    with guest("ben", "127.0.0.1", server_id) as servers:
        assert (servers.profile.servers, list(servers.activity())) == ([], [])
        with refused("wrong_code"):
            join(servers, by_code.replace(f"/{status.code}/", f"/{999_999 - int(status.code):06}/"))
        ben, room = join(servers, by_code)
        assert (ben.identity.token, room.session.seats_of(ben.me.user_id)) == (token, [1])
        assert Consents().cover_window(ben, room.session)
    with closing(Servers(Profile())) as restarted:
        [(again, activity)] = restarted.activity()
        assert (again.me, activity.your_turn) == (ben.me, [room.session_id])
        assert (restarted.profile.older_hosts, restarted.profile.notice) == ([], "")
    logins = json.loads((restarted.profile.folder / "tokens.json").read_bytes())["logins"]
    assert list(logins) == [f"cavoke://{status.key} {server_id}"]


async def briefly(answering):
    with suppress(TimeoutError):
        return await asyncio.wait_for(answering, 1)
    return False
