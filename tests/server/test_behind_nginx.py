"""A server with its default limits behind a real nginx, and its web page in Chromium."""

import json
import shutil
from contextlib import ExitStack

import pytest
import requests

from launcher.protocol.library_link import parse_library_link
from launcher.server.web.overview import spoken_duration
from launcher.system.folders import BUNDLED_GAMES
from tests.server.people import Person, all_at_once, start_game, win_as_crosses
from tests.support.clients import connect_as, watching
from tests.support.metrics import scrape, values
from tests.support.programs import chromium, nginx, write_certificates
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

MARKUP = '<img src=x onerror="alert(1)">&amp;'
# For an element whose text changes only for a moment.
REMEMBER_TEXTS = """
    const [element] = arguments;
    window.said = [];
    new MutationObserver(() => said.push(element.textContent)).observe(element, {childList: true});
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxied")
    game = shutil.copytree(BUNDLED_GAMES / "tictactoe", folder / "games" / "odd")
    config = json.loads((game / "config.json").read_text())
    config.update(id="odd", display_name=MARKUP, description="</p><h1>" + "W" * 300)
    config.update(author=MARKUP, share_rules=False)
    (game / "config.json").write_text(json.dumps(config))
    (game / "cover.svg").unlink()
    settings = {"unlimited_addresses": "none", "name": MARKUP, "log_requests": "yes"}
    settings["launcher_url"] = "https://club.example/launcher"
    with ServerProcess(
        folder, [game.parent], poll_presence_seconds=0.2, anonymous_uploads=True, **settings
    ) as process:
        process.authority = write_certificates(folder)
        yield process
    assert "Traceback" not in process.log


@pytest.fixture(scope="module")
def proxy(server):
    with nginx(server.folder, server) as url:
        yield url


def test_the_page_in_a_browser(server, proxy, tmp_path):
    def texts(selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
        return browser.execute_script(script, selector)

    def refreshed(selector):
        browser.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        return texts(selector)

    def background(scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        return browser.execute_script("return getComputedStyle(document.body).backgroundColor")

    with chromium(tmp_path) as browser:
        browser.get(proxy)
        assert browser.title == MARKUP and texts("h1") == [MARKUP]
        assert {MARKUP, "Tic-tac-toe", "Bingo"} <= set(texts(".game h3"))
        assert texts("#players-online, #games-in-progress") == ["0", "0"]
        assert "Nobody has a rating yet" in texts("#leaderboards")[0]
        assert texts("#address") == [proxy]
        assert f"by {MARKUP}" in texts(".about li")
        download = browser.find_element("css selector", "#get-launcher a")
        assert download.get_attribute("href") == "https://club.example/launcher"
        opening = browser.find_elements("link text", "Open in Cavoke")
        links = [parse_library_link(each.get_attribute("href")) for each in opening]
        index = requests.get(f"{links[0].library}index.json", verify=server.authority).json()
        assert [link.game_id for link in links] == [game["id"] for game in index["games"]]
        assert "odd" not in [link.game_id for link in links]
        copy = browser.find_element("id", "copy")
        browser.execute_script(REMEMBER_TEXTS, copy)
        copy.click()
        assert wait_for(lambda: browser.execute_script("return said"))[0] == "Copied"
        browser.execute_script("document.querySelector('footer').scrollIntoView()")
        wait_for(
            lambda: browser.execute_script("return [...document.images].every(i => i.naturalWidth)")
        )

        ann, ben = Person(server, MARKUP), Person(server, "W" * 40)
        win_as_crosses(ann, ben, start_game(ann, ben)[1])
        with ann.live(start_game(ann, ben)[1]):
            wait_for(lambda: refreshed("#players-online, #games-in-progress") == ["1", "1"])
        wait_for(lambda: refreshed("td.player") == [MARKUP, "W" * 40])

        assert (background("light"), background("dark")) == (
            "rgb(245, 240, 230)",
            "rgb(16, 28, 27)",
        )
        phone = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": True}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
        assert browser.execute_script("return document.documentElement.scrollWidth") == 320
        fetched = browser.execute_script(
            "return performance.getEntriesByType('resource').map(e => e.name)"
        )
        assert fetched and all(url.startswith(proxy + "/") for url in fetched)
        # Chromium's own start page may have something to say too.
        logged = [line["message"] for line in browser.get_log("browser")]
        assert [line for line in logged if not line.startswith("chrome://")] == []

        browser.set_network_conditions(offline=True, latency=0, throughput=0)
        warning = browser.find_element("id", "unreachable")
        wait_for(lambda: refreshed("h1") and warning.is_displayed())


def test_without_scripts_the_page_still_gives_the_public_address(server, proxy):
    assert f'<code id="address">{proxy}</code>' in requests.get(proxy, verify=server.authority).text
    assert requests.get(f"{server.url}/web/page.html").status_code == 404


def test_launchers_play_over_websockets_under_the_prefix(server, proxy, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", server.authority)
    connection = connect_as("Ann", proxy)
    with ExitStack() as stack:
        stack.callback(connection.close)
        session_id = connection.api.create_session("tictactoe").session_id
        ben = Person(server)
        ben.post(f"/sessions/{session_id}/join")
        ben.post(f"/sessions/{session_id}/start")
        heard = watching(connection, session_id)
        assert heard.play(session_id, "X4").accepted
        ben.move(session_id, "O0")
        heard.board("O   X    ")
        assert values(scrape(server.url), "cavoke_live_connections") == [1]


def test_the_server_hears_the_address_that_nginx_saw_and_logs_no_code(server, proxy):
    made_up = {"X-Forwarded-For": "192.0.2.9"}
    response = requests.get(f"{proxy}/invites/987654", headers=made_up, verify=server.authority)
    assert response.status_code == 404
    wait_for(lambda: "127.0.0.1 get_invite 404" in server.log)
    access_log = server.folder / "cavoke.log"
    wait_for(lambda: "GET 404" in access_log.read_text())
    assert "987654" not in server.log + access_log.read_text()


def test_a_package_larger_than_nginx_allows_by_default_reaches_the_server(server, proxy):
    files = {"server_zip": bytes(2 * 2**20)}
    response = requests.post(f"{proxy}/submit_game", files=files, verify=server.authority)
    assert response.json()["message"].startswith("game_id")


def test_metrics_are_not_public(server, proxy):
    assert requests.get(f"{proxy}/metrics", verify=server.authority).status_code == 403
    assert requests.get(f"{proxy}/ready", verify=server.authority).text == "OK"


def test_ten_friends_behind_one_address_meet_no_limit(server):
    def evening(number):
        friend = Person(server, f"Friend {number}")
        for game in friend.get("/games/list"):
            friend.request("GET", f"/games/{game['id']}/get_cover")
        room, session_id = start_game(friend, bots=1)
        with friend.live(session_id):
            # Ten seconds of the original client's polling, all at once.
            for _ in range(20):
                friend.state(session_id)
                friend.room(room)
            for _ in range(5):
                friend.post(f"/rooms/{room['room_id']}/chat", {"text": "Good game!"})

    all_at_once(evening, range(10))
    assert values(scrape(server.url), "cavoke_limit_refusals_total") == []


def test_uptime_is_told_in_its_two_largest_units():
    told = [spoken_duration(seconds) for seconds in (-1, 59.9, 60, 3660, 86_400 * 3 + 59)]
    assert told == ["0 s", "59 s", "1 min", "1 h 1 min", "3 d 0 h"]
