"""A server and clients beside an OpenID Connect provider."""

import threading
import time
import uuid
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import keyring
import pytest
import requests

from launcher.client.account import browser
from launcher.client.address import parse_address
from launcher.client.api.feed import LinkChanged
from launcher.client.errors import ClientReason
from launcher.protocol.live import Problem
from launcher.protocol.sign_on import is_safe_url
from launcher.server.model.errors import CannotStart
from launcher.server.run.read_settings import read_settings
from launcher.server.users.single_sign_on import Provider as Checker
from tests.server.people import Person, all_at_once, start_game
from tests.support.clients import connect_as, refused, watching
from tests.support.commands import cavoke
from tests.support.ports import listening_ports
from tests.support.sample_games import build_secrets_game
from tests.support.server_process import ServerProcess
from tests.support.sign_on_provider import CLIENT_ID, Provider, new_key, visit
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def running_provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider):
    yield running_provider
    running_provider.token_seconds, running_provider.is_down = 3600, False
    running_provider.kind, running_provider.remembered_since = "standard", None


@pytest.fixture(scope="module")
def server(tmp_path_factory, running_provider):
    settings = {**running_provider.settings, "oidc_audience": "https://api.club.test"}
    with ServerProcess(tmp_path_factory.mktemp("server"), **settings) as process:
        yield process
    assert "Traceback" not in process.log


@pytest.fixture
def sub():
    return f"ann{uuid.uuid4().hex[:8]}"


@pytest.fixture
def launcher(server):
    with closing(connect_as("Ann", server.url)) as connection:
        yield connection


def status(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return requests.get(f"{server.url}/profile/get_me", headers=headers).status_code


def sign_in(connection, **form):
    """Returns the page that the browser ended on."""
    pages = []
    offer, cancel = connection.info.single_sign_on, threading.Event()
    connection.identity.sign_in_with_browser(
        offer, lambda link: pages.append(visit(link, **form)), cancel
    )
    return pages[0].text


def test_the_subject_is_the_user_on_http_and_the_websocket(server, provider, sub):
    token = provider.token(sub, preferred_username="ann@club.test")
    assert set(all_at_once(lambda _: status(server, token), range(6))) == {200}
    ann = Person(server, token=provider.token(sub, aud=["other", "https://api.club.test"]))
    assert ann.get("/profile/get_me") == {
        "user_id": sub,
        "display_name": "ann",
        "avatar": "",
        "account_name": "ann@club.test",
        "single_sign_on": True,
    }
    _, session_id = start_game(ann, Person(server))
    with ann.live(session=session_id) as live:
        live.send("move", session_id=session_id, move="X4", move_id="1")
        assert live.until("move_answer")["accepted"]
    change = {"old_password": "", "new_password": "long enough"}
    assert "where you sign in" in ann.refused("POST", "/auth/change_password", change)[1]


@pytest.mark.parametrize(
    "fault",
    [
        {"iss": "https://elsewhere.test"},
        {"iss": None},
        {"aud": "another program"},
        {"aud": None},
        {"exp": 1},
        {"exp": None},
        {"exp": "never"},
        {"exp": 1e999},
        {"nbf": 2**40},
        {"sub": None},
        {"sub": ""},
        {"sub": 7},
        {"sub": "a\0b"},
        {"sub": "\ud800"},
        {"algorithm": "none"},
        {"algorithm": "RS512"},
        {"algorithm": "HS256", "key": "x" * 32},
    ],
    ids=ascii,
)
def test_a_faulty_token_is_refused(server, provider, fault):
    assert status(server, provider.token(**{"sub": "faulty", **fault})) == 401


def test_a_subject_never_becomes_someone_else(server, provider, ben):
    for taken in (ben.id, "bot:Comet"):
        visitor = Person(server, token=provider.token(taken, name="\0\ud800" + "Long " * 20))
        assert visitor.id != taken
        assert visitor.get("/profile/get_me")["display_name"] == ("Long " * 8).strip()
        assert Person(server, token=provider.token(taken)).id == visitor.id


def test_keys_rotate_and_a_provider_that_is_down_holds_up_nobody(server, provider, sub, ben):
    old, new = provider.keys[-1], new_key()
    assert status(server, provider.token(sub)) == 200
    provider.is_down = True
    assert status(server, provider.token(sub, new)) == 503
    assert status(server, provider.token(sub, old)) == status(server, ben.token) == 200
    provider.is_down, provider.keys = False, [new]
    assert status(server, provider.token(sub, new)) == 200

    strangers = [provider.token(sub, old) for _ in range(12)]
    asked, began = provider.requests.count("/keys"), time.monotonic()
    assert set(all_at_once(lambda token: status(server, token), strangers)) == {401}
    assert provider.requests.count("/keys") - asked <= time.monotonic() - began + 1


def test_signing_out_and_deleting_end_tokens_that_would_still_pass(server, provider, sub):
    ann, laptop = (Person(server, token=provider.token(sub)) for _ in range(2))
    laptop.post("/auth/sign_out")
    respelt = laptop.token[:-1] + chr(ord(laptop.token[-1]) + 1)
    for token in (laptop.token, respelt, laptop.token + "=="):
        assert status(server, token) == 401
    elsewhere = provider.token(sub, auth_time=time.time() - 5)
    ann.post("/auth/delete_account")
    assert status(server, ann.token) == status(server, elsewhere) == 401
    assert Person(server, token=provider.token(sub)).id != ann.id


def test_a_connection_ends_with_its_token_unless_the_provider_renews_it(
    server, provider, launcher, sub, ben
):
    ann = Person(server, token=provider.token(sub))
    _, session_id = start_game(ann, ben)
    provider.token_seconds = 6
    assert "You are signed in" in sign_in(launcher, sub=sub)
    heard = watching(launcher, session_id)
    with closing(connect_as("Ann", server.url)) as second_launcher:
        watching(second_launcher, session_id)
        # It outlasts the tokens with which both launchers connected.
        ann.token = provider.token(sub)
        with ann.live() as live:
            assert live.until("problem")["message"] == "Your sign-in has run out."
        assert status(server, ann.token) == 401
        assert heard.play(session_id, "X4").accepted
        assert second_launcher.api.get_session(session_id).host_id == sub
    assert [link.connected for link in heard.all(LinkChanged)] == [True]
    assert not heard.all(Problem)

    wait_for(lambda: provider.refresh_tokens.clear() or launcher.identity.notice, "the sign-out")
    assert "You were signed out" in launcher.identity.notice


def test_a_later_launch_refreshes_and_is_not_signed_out_by_an_outage(
    server, provider, launcher, sub, cavoke_home, monkeypatch
):
    secrets = {}
    monkeypatch.setattr(keyring, "set_password", lambda _, name, text: secrets.update({name: text}))
    monkeypatch.setattr(keyring, "get_password", lambda _, name: secrets.get(name))
    sign_in(launcher, sub=sub)
    Person(server, token=launcher.identity.token).post("/auth/sign_out")
    provider.is_down = True
    with refused(ClientReason.UNREACHABLE, "out of order"):
        connect_as("Ann", server.url)
    provider.is_down = False
    with closing(connect_as("Ann", server.url)) as later:
        assert later.me.user_id == sub
    assert launcher.api.my_history() == [] and launcher.me.user_id == sub
    [refresh_token] = [token for token, owner in provider.refresh_tokens.items() if owner == sub]
    assert refresh_token in secrets.values()
    assert refresh_token not in next(cavoke_home.rglob("tokens.json")).read_text()


def test_the_terminal_signs_in_and_publishes(server, provider, sub, tmp_path, monkeypatch):
    game = build_secrets_game(tmp_path)
    assert "cavoke sign-in" in cavoke("submissions", "--server", server.url, exit_code=1)
    monkeypatch.setattr(webbrowser, "open", lambda link: visit(link, sub=sub))
    assert f"Signed in as {sub}@club.test" in cavoke("sign-in", "--server", server.url)
    assert "Sent secrets" in cavoke("publish", game, "--server", server.url)
    waiting = cavoke("admin", "submissions", "--data-dir", server.folder / "data")
    assert f"from the account {sub}@club.test" in waiting


def test_a_stray_visit_does_not_end_the_wait_and_cancelling_closes_the_port(server, launcher):
    links, cancel = [], threading.Event()
    with ThreadPoolExecutor() as pool:
        offer = launcher.info.single_sign_on
        waiting = pool.submit(launcher.identity.sign_in_with_browser, offer, links.append, cancel)
        link = wait_for(lambda: links and links[0])
        stray = visit(link.replace("state=", "state=x"), sub="mallory")
        assert "earlier attempt" in stray.text and not waiting.done()
        assert stray.url.partition("?")[0].endswith(f"/127.0.0.1:{server.port}")
        cancel.set()
        with refused(ClientReason.CANCELLED):
            waiting.result()
    assert urlsplit(stray.url).port not in listening_ports()
    assert not launcher.me.account_name


def test_a_distant_server_cannot_name_a_provider_on_this_computer(provider, launcher):
    distant, asked = parse_address("games.test"), len(provider.requests)
    with refused(ClientReason.UNTRUSTED, "HTTPS"):
        offer = launcher.info.single_sign_on
        browser.sign_in(offer, distant, pytest.fail, pytest.fail, threading.Event())
    assert len(provider.requests) == asked


def test_a_token_from_another_sign_in_is_not_taken(launcher):
    def swap_nonce(link):
        assert "You are not signed in" in visit(link.replace("nonce=", "nonce=x"), sub="eve").text

    with refused(ClientReason.BAD_ANSWER):
        offer = launcher.info.single_sign_on
        launcher.identity.sign_in_with_browser(offer, swap_nonce, threading.Event())


@pytest.mark.parametrize(
    "url",
    [
        "http://club.test",
        "file:///etc/passwd",
        "http://localhost@club.test",
        "http://club.test\\@localhost",
        "https://club.test:99999",
        "club.test",
    ],
)
def test_a_provider_must_use_https(url):
    assert not is_safe_url(url)
    with pytest.raises(CannotStart, match="https://"):
        Checker(read_settings(oidc_issuer=url, oidc_client_id=CLIENT_ID))


@pytest.mark.parametrize("kind", ["standard", "entra", "keycloak"])
def test_each_kind_of_provider_gives_a_lasting_sign_in(server, provider, launcher, sub, kind):
    provider.kind = kind
    assert "You are signed in" in sign_in(launcher, sub=sub)
    Person(server, token=launcher.identity.token).post("/auth/sign_out")
    assert launcher.api.my_history() == [] and launcher.me.user_id == sub


def test_a_deleted_user_whom_the_provider_remembers_can_sign_in_again(provider, launcher, sub):
    provider.remembered_since = time.time() - 60
    sign_in(launcher, sub=sub)
    launcher.identity.delete_account()
    assert "You are signed in" in sign_in(launcher, sub=sub)
    assert launcher.me.single_sign_on and launcher.me.user_id != sub
