"""`canvas.js` alone on a page in Chromium, joined to a seat's real process."""

import asyncio
import queue
import threading
import wave
from contextlib import contextmanager

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from websockets.asyncio.server import serve

from launcher.phones.seat_process import SeatProcess
from launcher.system.folders import RESOURCES
from tests.support.programs import chromium
from tests.support.streamed import showing

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><body style="margin:0"><div id="box" style="height:100vh"></div>
<script type="module">
import {GameCanvas} from "./canvas.js";
window.played = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { played++; start.call(this); };
const socket = new WebSocket(`ws://${location.host}/live`);
socket.binaryType = "arraybuffer";
const game = new GameCanvas(box, text => socket.send(text));
socket.onmessage = event => game.receive(event.data);
</script>"""

GAME = """import QtQuick
Rectangle {
    width: 800; height: 600; color: cavoke.state
    Keys.onDigit7Pressed: cavoke.sendMove("seven")
    MouseArea {
        anchors.fill: parent
        onPressed: at => cavoke.sendMove(`press ${Math.round(at.x / 10)} ${Math.round(at.y / 10)}`)
        onClicked: cavoke.playSound("ding.wav")
    }
    TextInput { width: 400; height: 100; onAccepted: { cavoke.sendMove(text); focus = false; } }
}"""


@contextmanager
def served(game, moves):
    async def play(socket):
        seat, outbox = SeatProcess(moves.put, print, print), asyncio.Queue()

        async def write():
            while True:
                await socket.send(await outbox.get())

        writing = asyncio.create_task(write())
        try:
            seat.attach(outbox.put_nowait)
            await seat.load(game)
            seat.tell(showing("red"))
            async for text in socket:
                seat.take(text)
        finally:
            writing.cancel()
            seat.stop()

    def answer(connection, request):
        if request.path == "/live":
            return None
        script = RESOURCES / "web" / "phone" / request.path.lstrip("/")
        is_script = script.suffix == ".js"
        response = connection.respond(200, script.read_text("utf-8") if is_script else PAGE)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/javascript" if is_script else "text/html"
        return response

    async def run():
        async with serve(play, "127.0.0.1", 0, process_request=answer, close_timeout=1) as server:
            ready.put((server, asyncio.get_running_loop()))
            await server.wait_closed()

    ready = queue.SimpleQueue()
    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    server, loop = ready.get(timeout=30)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    finally:
        loop.call_soon_threadsafe(server.close)
        thread.join()


class Page:
    def __init__(self, browser, moves):
        self.browser, self._moves = browser, moves

    def turn_to(self, width, height):
        screen = {"width": width, "height": height, "deviceScaleFactor": 3, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def touch(self, *steps):
        """Each step has the places of the fingers."""
        kinds = ["touchStart"] + ["touchMove"] * (len(steps) - 1) + ["touchEnd"]
        for kind, places in zip(kinds, [*steps, []], strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
            self.browser.execute_cdp_cmd(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )

    def wait(self, expression):
        WebDriverWait(self.browser, 60, 0.02).until(
            lambda browser: browser.execute_script(f"return {expression}"), expression
        )

    def next_move(self):
        return self._moves.get(timeout=60).move


@pytest.fixture
def page(tmp_path):
    (game := tmp_path / "game").mkdir()
    (game / "app.qml").write_text(GAME)
    with wave.open(str(game / "ding.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(2000))
    moves = queue.SimpleQueue()
    with served(game, moves) as address, chromium(tmp_path / "browser") as browser:
        page = Page(browser, moves)
        page.turn_to(400, 700)
        touch = {"enabled": True, "maxTouchPoints": 5}
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", touch)
        browser.get(address)
        yield page
        assert [line for line in browser.get_log("browser") if line["level"] != "INFO"] == []


def test_a_finger_plays_types_and_zooms_in_a_game_made_for_a_desktop(page):
    browser, canvas = page.browser, "document.querySelector('canvas')"
    page.wait(f"box.dataset.state === 'still' && {canvas}.width === 800")
    page.wait(f"{canvas}.getContext('2d').getImageData(400, 700, 1, 1).data[0] > 240")

    page.touch([(300, 450)])
    assert page.next_move() == "press 60 50"
    page.wait("played === 1")
    browser.switch_to.active_element.send_keys("7")
    assert page.next_move() == "seven"

    page.touch([(100, 220)])
    page.wait("document.activeElement.tagName === 'INPUT'")
    assert browser.find_element(By.NAME, "keyboard").is_displayed()
    browser.switch_to.active_element.send_keys("Hi!", Keys.BACKSPACE, " ")
    composing = {"text": "nihao", "selectionStart": 5, "selectionEnd": 5}
    browser.execute_cdp_cmd("Input.imeSetComposition", composing)
    browser.execute_cdp_cmd("Input.insertText", {"text": "你好"})
    browser.switch_to.active_element.send_keys(Keys.ENTER)
    assert page.next_move() == "Hi 你好"
    page.wait("document.activeElement.tagName === 'CANVAS'")

    # Neither a pinch nor a slide presses anything, and the picture then gets finer.
    page.touch([(150, 350), (250, 350)], [(100, 350), (300, 350)])
    page.wait(f"{canvas}.width === 1600")
    page.touch([(200, 350)], [(150, 350)], [(100, 350)])
    page.touch([(200, 350)])
    assert page.next_move() == "press 50 30"

    page.turn_to(800, 300)
    page.wait(f"{canvas}.height === 600")
    page.touch([(250, 250)])
    assert page.next_move() == "press 10 50"
    browser.find_element(By.NAME, "zoom").click()
    page.touch([(300, 150)])
    assert page.next_move() == "press 30 30"
