"""`cavoke serve --browser-seats`."""

import re
import ssl
from contextlib import closing
from functools import partial
from xml.etree import ElementTree

import pytest
import requests
from websockets.exceptions import InvalidStatus, WebSocketException

from launcher.client.invites.codes import parse_invite
from launcher.client.play import starting
from launcher.phones import page_words
from launcher.protocol.tournaments import Format, TournamentOptions
from launcher.system.folders import RESOURCES
from tests.phones.bare_page import BarePage, open_socket
from tests.support import pseudo_locale
from tests.support.children import children_of
from tests.support.clients import connect_as
from tests.support.piped_command import running
from tests.support.programs import nginx, write_certificates
from tests.support.server_process import ServerProcess, failed_start
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {
        "unlimited_addresses": "none",
        "max_browser_seats_per_address": 3,
        "browser_wait_seconds": 0.5,
        "bot_offer_seconds": 0.2,
        "gather_seconds": 0.1,
        "wrong_guesses_per_minute": 3,
    }
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder, arguments=["--browser-seats=8"], **settings) as process:
        yield process
    assert "Traceback" not in process.log


@pytest.fixture
def ann(server):
    with closing(connect_as("Ann", server.url)) as connection:
        yield connection


def open_room(ann, game_id="tictactoe"):
    return starting.open_room(ann, ann.api.get_game(game_id))


def behind_a_proxy(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


def test_bots_and_quick_match_from_the_front_page_behind_nginx(server, phone):
    write_certificates(server.folder)
    with nginx(server.folder, server) as url:
        phone.browser.get(url + "/")
        phone.press(".ways[aria-label=Chess] a[href$=bots]")
        phone.enter_name("Bob")
        phone.wait_for_picture()
        code = phone.browser.current_url.removeprefix(f"{url}/join/")
        assert code.isdigit() and parse_invite(phone.browser.current_url).addresses[0].url == url
        phone.browser.refresh()
        phone.wait_for_text("Your turn", "#headline")
        for control in ("Players and menu", "Resign", "#question-yes", "Back to room"):
            phone.press(control)
        phone.wait_for_text(f"{url}/join/{code}", "#invite-link")
        for control in ("Remove", "Add bot", "Start"):
            phone.press(control)
        phone.wait_for_picture()

        phone.browser.get(url + "/")
        phone.press(".ways[aria-label=Tic-tac-toe] a[href$=quick]")
        phone.press("Find players")
        phone.wait_for_text("Players found: 1 of 2")
        assert phone.faults() == []
        with BarePage(f"{server.url}/join/new", game_id="tictactoe", mode="quick") as other:
            other.enter("Cy", then="game")
            phone.wait_for_picture()
            seats = other.until(lambda view: view["panel"])["seats"]
            assert {seat["name"] for seat in seats} == {"Bob", "Cy"}

        phone.browser.get(url + "/")
        phone.type("#by-code input", "000 00" + str((int(code[-1]) + 1) % 10))
        phone.wait_for_text("No room has that code.", "#end")
        assert phone.faults() == []


def test_offers_clocks_and_leaving(server, ann, phone):
    room = open_room(ann, "chess")
    phone.join(f"{server.url}/join/{room.invite_code}", "Bob")
    ann.api.start(room.session_id)
    ann.feed.send_move(room.session_id, "e2e4")
    phone.wait_for_text("Bob", "#clocks .runs")
    shown = phone.texts("#clocks time")
    wait_for(lambda: phone.texts("#clocks time")[1] != shown[1], "the clock to run")
    assert phone.texts("#clocks time")[0] == shown[0]

    ann.api.pause(room.session_id)
    for control in ("Accept", "#question-yes"):
        phone.press(control)
    phone.wait_for_text("Paused", "#headline")
    assert len(phone.texts("#clocks time")) == 2 and not phone.texts("time[data-runs]")
    for control in ("Resume", "#question-yes"):
        phone.press(control)
    phone.wait_for_text("Ann", "#prompt")
    ann.api.resume(room.session_id)
    phone.wait_for_text("Bob", "#clocks .runs")

    ann.api.chat(room.room_id, "Sorry, a slip")
    phone.press("Chat, with new messages")
    ann.api.offer(room.session_id, "takeback")
    phone.press("Decline")
    phone.wait_for_text("The takeback was declined.", "#detail")
    for control in ("Players and menu", "Play as text", "Offer draw", "#question-yes"):
        phone.press(control)
    phone.wait_for_text("You offered a draw.", "#prompt")
    phone.type("#move-field", "e7e4")
    assert wait_for(lambda: phone.texts("#move-problem")[0]) and phone.faults() == []
    ann.api.answer_offer(room.session_id, True)
    phone.wait_for_text("Rematch", "#prompt")
    for control in ("Players and menu", "Leave", "#question-yes"):
        phone.press(control)
    phone.wait_for_text("You left the room")
    assert [one.display_name for one in ann.api.get_room(room.room_id).members] == ["Ann"]


def test_a_tournament_takes_the_phone_to_each_of_its_tables(server, ann, phone):
    def match_of(number):
        rounds = ann.api.get_room(room.room_id).tournament.rounds
        return len(rounds) == number and next((one for one in rounds[-1] if one.playing), None)

    def shows(names):
        script = "return [...document.querySelectorAll('#seats bdi')].map(one => one.textContent)"
        return phone.screen == "game" and set(phone.run(script)) == names

    room = open_room(ann)
    phone.join(f"{server.url}/join/{room.invite_code}", "Bob")
    with closing(connect_as("Cy", server.url)) as cy:
        cy.api.join_room(room.invite_code)
        options = TournamentOptions(format=Format.ROUND_ROBIN, break_seconds=0)
        ann.api.start_tournament(room.room_id, "tictactoe", options)
        for number in (1, 2, 3):
            match = wait_for(partial(match_of, number), "the next round")
            names = {player.display_name for player in match.players}
            if "Bob" not in names:
                if number > 1:
                    phone.press("Back to room")
                phone.wait_for_text(f"Round {number} of 3", "#room .tournament")
                assert phone.faults() == []
                phone.press("Watch")
            wait_for(partial(shows, names), "that table")
            phone.wait_for_picture()
            (cy if "Cy" in names else ann).api.leave_session(match.session_ids[-1])
    phone.wait_for_text("You won the tournament!", "#prompt")
    assert "Rematch" not in phone.texts("#prompt")[0]
    phone.press("Back to room")
    phone.wait_for_text("Won 2, drawn 0, lost 0", "#room .tournament .mine")


def test_each_address_has_its_own_limits_and_an_account_is_never_used(server, ann):
    room = open_room(ann, "lastcard")
    link, home = f"{server.url}/join/{room.invite_code}", behind_a_proxy("192.0.2.1")
    pages = [BarePage(link, home).enter(f"Player {number}") for number in range(3)]
    with BarePage(link, home) as fourth:
        assert "on your network" in fourth.sees("end")["text"]
    # A page that has gone keeps its place only for a while, and then its player is away.
    pages.pop().socket.close()
    wait_for(lambda: not ann.api.get_room(room.room_id).members[-1].present, "the player to go")
    pages.append(BarePage(link, home).enter("Fourth"))

    endings = []
    for number in range(5):
        with BarePage(f"{server.url}/join/wrong{number}", behind_a_proxy("192.0.2.2")) as guess:
            endings.append(guess.sees("end")["text"])
    assert endings[0].startswith("No room has") and endings[-1].startswith("Too many wrong tries")

    ann.identity.register("ann", "a long password")
    with BarePage(link, behind_a_proxy("192.0.2.3"), token=ann.identity.token) as page:
        assert page.enter("Someone").view["token"] != ann.identity.token
    assert ann.api.get_room(room.room_id).members[0].display_name == "Ann"
    for page in pages:
        page.socket.close()


def test_the_page_is_translated_with_the_launcher(server, ann):
    folder = server.folder / "data" / "browsers" / "data" / "translations"
    folder.mkdir(parents=True)
    pseudo_locale.build(folder, sources=["launcher/phones", "launcher/client/play"])
    sources = {each.text for each in ElementTree.parse(folder / "cavoke_de.ts").iter("source")}
    assert set(page_words.labels().values()) <= sources
    room = open_room(ann)
    link, abroad = f"{server.url}/join/{room.invite_code}", behind_a_proxy("192.0.2.4")
    with BarePage(link, abroad, languages=["de-AT", "en"]) as bob, BarePage(link, abroad) as cy:
        bob.enter("Bob")
        cy.enter("Cy")
        ann.api.chat(room.room_id, "Hello")
        for page, word in ((bob, pseudo_locale.stretched), (cy, str)):
            page.until(lambda view: view["chat"])
            assert page.view["words"]["send"] == word("Send")
            assert page.view["room"]["detail"] == word("Hosted by {name}").format(name="Ann")


def test_the_page_names_only_words_that_the_gateway_sends():
    used = set()
    for path in (RESOURCES / "web" / "phone").iterdir():
        text = path.read_text(encoding="utf-8")
        used |= set(re.findall(r'(?:\bwords\.|\blabels\.|data-(?:word|label)=")(\w+)', text))
    assert used == set(page_words.labels())


def test_workers_share_one_gateway_and_its_limit_over_tls(tmp_path, postgres):
    def come(**hello):
        """The gateway may be dying, or starting again. A real page tries again too."""
        try:
            return BarePage(link, {"ssl": trust}, **hello)
        except (WebSocketException, OSError):
            return None

    authority = write_certificates(tmp_path)
    trust = ssl.create_default_context(cafile=authority)
    # With 1.3, websockets' threaded client now and then fails to send its request.
    trust.maximum_version = ssl.TLSVersion.TLSv1_2
    flags = ["--workers=2", "--browser-seats=2", f"--tls-cert={tmp_path / 'fullchain.pem'}"]
    flags.append(f"--tls-key={tmp_path / 'privkey.pem'}")
    with ServerProcess(tmp_path, database=postgres.new_database(), arguments=flags) as server:
        site = f"https://127.0.0.1:{server.port}"
        link = f"{site}/join/new"
        ann = come(game_id="tictactoe", mode="friends").enter("Ann")
        link = f"{site}/join/{ann.view['place']['code']}"
        token = come().enter("Bob").view["token"]
        for _ in range(6):
            with come() as cy, come(token=token) as bob:
                assert "are taken" in cy.sees("end")["text"] and bob.sees("room")["is_seated"]
        ann.send("StartGame")
        ann.sees("game")

        [gateway] = children_of(server.process.pid, "gateway")
        gateway.kill()
        wait_for(lambda: "is being replaced" in server.log, "the server to notice")
        with wait_for(lambda: come(token=token), "another gateway") as bob:
            assert bob.until(lambda view: view.get("panel"))["can_resign"]
        [gateway] = children_of(server.process.pid, "gateway")
    assert not gateway.is_running() and "Traceback" not in server.log


def test_without_the_flag_there_is_no_page_and_no_need_of_qt(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['PySide6'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "browser_seats needs Qt" in failed_start("--browser-seats=1")
    with ServerProcess(tmp_path) as server:
        assert "join/new" not in requests.get(server.url).text
        assert requests.get(f"{server.url}/join/123456").status_code == 404
        with pytest.raises(InvalidStatus, match="404"):
            open_socket(f"{server.url}/join/123456").__enter__()
        assert children_of(server.process.pid, "gateway") == []
        with running("play", "chess", "--phones", "--terminal", "--server", server.url) as play:
            play.says("it runs without --browser-seats")
