"""Phones in a room that a launcher hosts."""

import json
import socket
from contextlib import closing
from urllib.parse import urlsplit

import pytest
import requests
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from launcher.client.play import starting
from launcher.client.servers.servers import Servers
from launcher.client.storage.profile import Profile
from launcher.phones.gateway import MOST_MESSAGE_BYTES
from launcher.protocol.sessions import Move
from tests.kit.stage import stage  # noqa: F401
from tests.phones.bare_page import LOOK, BarePage, open_socket
from tests.phones.rehearsal import as_its_player, tap_by_names
from tests.support.children import children_of, is_zombie
from tests.support.closed_network import require_closed_network
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.phone import SIDEWAYS, UPRIGHT
from tests.support.piped_command import running
from tests.support.streamed import unpack
from tests.support.waiting import wait_for

# ruff: noqa: F811

MARKUP = '<img src=x onerror="alert(1)">&amp;'


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    require_closed_network()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAVOKE_HOME", str(tmp_path_factory.mktemp("host")))
        patch.setenv("CAVOKE_MAX_PHONES", "2")
        patch.setenv("CAVOKE_WRONG_GUESSES_PER_MINUTE", "6")
        Profile().set_display_name("Ann")
        servers = Servers(Profile())
        servers.local()
        with closing(servers):
            yield servers
    wait_for(lambda: not servers.local_server.folder.server_is_running(), "the server to end")
    assert "Traceback" not in servers.local_server.log_path.read_text(encoding="utf-8")


class Hosted:
    def __init__(self, servers):
        self.servers, self.host, self.api = servers, servers.host, servers.local().api
        self.room = starting.open_room(servers.local(), self.api.get_game("tictactoe"))
        self.room_id, self.session_id = self.room.room_id, self.room.session_id
        assert self.host.start(self.room_id).phone_link == ""
        self.link = self.host.open_to_phones()
        self.site, _, self.secret = self.link.partition("/join/")

    @property
    def members(self):
        return {one.display_name: one for one in self.api.get_room(self.room_id).members}

    def processes(self, kind):
        return children_of(self.servers.local_server.current_run().pid, kind)

    def play(self, move):
        assert self.api.send_move(self.session_id, Move(move=move)).accepted


@pytest.fixture
def hosted(servers):
    yield Hosted(servers)
    servers.host.stop()


def is_closed(link):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(link).port)) != 0


def test_an_evening_through_a_reload_a_turned_phone_a_lost_link_and_a_rematch(hosted, phone, stage):
    def tap(cell):
        phone.wait_for_text("Your turn", "#headline")
        phone.wait_for_picture()
        before = hosted.api.get_update(hosted.session_id).version
        with as_its_player(phone, hosted.servers.local().address) as bob:
            tap_by_names(phone, stage, bob, hosted.session_id, [f"cell{cell}"])
        wait_for(lambda: hosted.api.get_update(hosted.session_id).version > before, "the move")

    with CuttableProxy(urlsplit(hosted.link).port) as network:
        phone.browser.get(f"{network.url}/join/{hosted.secret[::-1]}")
        phone.wait_for_text("No room has that code.", "#end")
        phone.browser.get(f"{network.url}/join/{hosted.secret.upper()}")
        phone.wait_for_text("Tic-tac-toe · Hosted by Ann")
        phone.enter_name("  ")
        phone.wait_for_text("Type a name.")
        assert phone.faults() == [] and hosted.processes("stream") == []
        phone.enter_name(MARKUP)
        phone.press("I'm ready")
        wait_for(lambda: hosted.members[MARKUP].ready, "the phone to be ready")
        phone.press("How to play")
        phone.wait_for_text("in a row", ".rules")
        hosted.api.chat(hosted.room_id, MARKUP)
        phone.wait_for_text(MARKUP, "#chat-lines")
        phone.type("#chat-field", "你好 👋")
        wait_for(lambda: hosted.api.get_room(hosted.room_id).chat[-1].text == "你好 👋")
        assert phone.faults() == [] and not phone.texts("#invite")

        hosted.api.start(hosted.session_id)
        hosted.play("X0")
        tap(3)
        [process] = hosted.processes("stream")
        hosted.play("X1")
        phone.browser.refresh()
        tap(4)
        assert phone.picture_box["height"] > 0.9 * UPRIGHT[1]

        network.cut()
        phone.wait_for_text("Connection lost. Reconnecting…")
        hosted.play("X8")
        phone.turn(SIDEWAYS)
        network.restore()
        phone.wait_for_text("Your turn", "#headline")
        assert phone.picture_box["width"] > 0.9 * SIDEWAYS[0] and not phone.texts("#link-problem")
        tap(5)
        phone.wait_for_text("You won", "#headline")
        assert hosted.processes("stream") == [process] and len(hosted.members) == 2

        hosted.api.rematch(hosted.session_id)
        phone.wait_for_text("Ann would like a rematch.", "#prompt")
        assert phone.faults() == []
        phone.press("Rematch")
        hosted.session_id = wait_for(lambda: hosted.api.get_session(hosted.session_id).rematch_id)
        tap(4)
        phone.press("Players and menu")
        assert MARKUP in phone.texts("#seats")[0] and phone.faults() == []
        phone.press("Moves")
        assert len(phone.texts("#log li")) == 1 and not phone.texts("img[src=x]")
        phone.press("Close")

        process.kill()
        phone.wait_for_text("crashed. Your seat is kept.", "#no-picture")
        hosted.play("O0")
        phone.press("Try again")
        tap(8)

        loaded = phone.run("return performance.getEntriesByType('resource').map(one => one.name)")
        assert all(url.startswith((f"{network.url}/join/", "data:")) for url in loaded)
        hosted.host.close_to_phones()
        phone.wait_for_text("The room has closed")
    assert is_closed(hosted.link) and hosted.processes("gateway") == []


def test_the_port_has_the_page_and_nothing_else(hosted):
    code = hosted.room.invite_code
    assert code not in hosted.link and len(hosted.secret) == 10
    page = requests.get(hosted.link)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Referrer-Policy"] == "no-referrer" and "password" not in page.text
    for path in ("/", "/health", "/games/list", f"/invites/{code}", "/join/files/..%2Fpage.html"):
        assert requests.get(hosted.site + path).status_code == 404, path
    for path in ("/auth/guest", "/auth/sign_in", "/local/stop_hosting"):
        assert requests.post(hosted.site + path).status_code == 404, path
    with pytest.raises(InvalidStatus, match="404"):
        connect(f"ws{hosted.site.removeprefix('http')}/live", proxy=None).__enter__()
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(hosted.link, origin="http://elsewhere.invalid").__enter__()

    other = starting.open_room(hosted.servers.local(), hosted.api.get_game("chess"))
    with BarePage(hosted.link, room_id=other.room_id, game_id="chess", mode="bots") as page:
        page.enter("Bob")
        for rubbish in ("{", "[]", '{"type": "Sit", "seat": "x"}', '{"type": "Pointer"}'):
            page.socket.send(rubbish)
        page.send("AddBot", seat=1)
        page.hears("Only the host")
        page.send("AskHurry", how="../../../rooms/create")
        page.send("Say", text="still here")
        page.until(lambda view: view["chat"])
        assert page.view["room"]["game"] == "Tic-tac-toe"
        assert code not in json.dumps({**page.view, "about": None})
        page.socket.send("x" * (MOST_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            while True:
                page.socket.recv(30)

    statuses = []
    for guess in (code, *(f"wrong{number}" for number in range(8))):
        with pytest.raises(InvalidStatus) as refusal:
            open_socket(f"{hosted.site}/join/{guess}").__enter__()
        statuses.append(refusal.value.response.status_code)
    assert statuses[:6] == [404] * 6 and statuses[-1] == 429
    assert hosted.processes("stream") == []
    hosted.host.stop()
    assert is_closed(hosted.link)


def test_seats_a_new_code_a_removal_and_a_server_that_dies(hosted):
    with BarePage(hosted.link) as bob, BarePage(hosted.link) as cy, BarePage(hosted.link) as di:
        di.sees("name")
        tokens = [page.enter(name).view["token"] for page, name in ((bob, "Bob"), (cy, "Cy"))]
        di.send("Enter", name="Di")
        assert di.sees("end")["title"] == "No seat is free" and "Di" not in hosted.members
        hosted.host.refresh()
        assert len(set(tokens)) == len(hosted.host.hosted.status.on_phones) == 2

        hosted.api.renew_code(hosted.room_id)
        hosted.host.refresh()
        renewed = hosted.host.hosted.phone_link
        with BarePage(hosted.link) as late, BarePage(hosted.link, token=tokens[0]) as bob_again:
            assert late.sees("end")["title"] == "This link has run out"
            assert bob_again.sees("room")["is_seated"] and renewed != hosted.link
            assert "another tab" in bob.sees("end")["title"]

        hosted.api.kick(hosted.room_id, hosted.members["Cy"].user_id)
        assert cy.sees("end")["text"] == "The host removed you from this room."
    with BarePage(renewed) as cy_again:
        cy_again.sees("name")
        cy_again.send("Enter", name="Not Cy")
        assert cy_again.sees("end")["text"] == "The host removed you from this room."

    [gateway] = hosted.processes("gateway")
    gateway.parent().kill()
    wait_for(lambda: not gateway.is_running() or is_zombie(gateway), "the gateway to end")
    wait_for(lambda: not is_closed(renewed), "hosting to resume", 60)
    with BarePage(renewed, token=tokens[0]) as bob:
        assert bob.sees("room")["is_seated"]


def test_a_phone_that_never_answers_gets_one_picture_and_holds_nobody_up(hosted):
    def pictures():
        packets = (unpack(each)[0] for each in slow.received if isinstance(each, bytes))
        return [packet for packet in packets if packet["type"] == "frame"]

    with BarePage(hosted.link, look=LOOK | {"as_text": False}) as slow, BarePage(hosted.link) as cy:
        hosted.api.stand_up(hosted.session_id)
        cy.enter("Cy")
        slow.enter("Bob").send("Screen", width=390, height=800, ratio=2, touch=True)
        hosted.api.start(hosted.session_id)
        slow.until(lambda view: pictures())
        for page, cell in ((cy, 0), (slow, 3), (cy, 1), (slow, 4), (cy, 2)):
            page.until(lambda view: (view["panel"] or {}).get("mood") == "turn")
            page.send("TypedMove", text=f"{'X' if page is cy else 'O'}{cell}")
            page.until(lambda view: view["panel"]["mood"] != "turn")
        slow.until(lambda view: view["panel"]["finished"])
        assert cy.view["panel"]["mood"] == "won" and len(pictures()) == 1
        # Cy plays as text, which takes no process.
        assert len(hosted.processes("stream")) == 1


def test_the_terminal_shows_the_code_and_ends_the_port_with_the_room():
    require_closed_network()
    with running("play", "tictactoe", "--phones", "--terminal") as host:
        host.says("Phones scan this, or open")
        host.says("/join/")
        link = next(word for word in host.said.split() if "/join/" in word)
        assert sum(line.startswith("██ ▄▄▄▄▄ █") for line in host.said.splitlines()) == 2
        with BarePage(link) as page:
            page.enter("Bob")
            host.says("Bob")
            host.enter("/nophones")
            assert page.sees("end")["title"] == "The room has closed"
        wait_for(lambda: is_closed(link), "the port to close")
        host.enter("/quit")
        assert host.wait(60) == 0
