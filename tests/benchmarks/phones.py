"""What phones cost, in Last Card at one move a second: python -m tests.benchmarks.phones

A real server and its gateway draw every seat. One phone is Chromium at 390 by 844 and twice the
pixels. The others are bare WebSockets that take every frame at once. Memory is read on Linux.
"""

import argparse
import json
import os
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtGui import QGuiApplication
from rich.console import Console
from rich.table import Table
from websockets.exceptions import ConnectionClosed

from launcher.client.address import Endpoint
from launcher.client.play.starting import open_room
from launcher.client.servers.connection import Connection
from launcher.protocol.sessions import Move
from launcher.system.display import NO_DISPLAY
from launcher.typeface import use_typeface
from tests.kit.stage import Stage
from tests.phones.bare_page import LOOK, BarePage
from tests.phones.rehearsal import as_its_player, tap_by_names
from tests.support.clients import connect_as
from tests.support.closed_network import close_network
from tests.support.driven_table import pump_until
from tests.support.phone import Phone
from tests.support.server_process import ServerProcess
from tests.support.streamed import unpack
from tests.support.waiting import wait_for

PHONES = 8
SCANS = 5
# For the deal, or the last move, to come to rest.
SETTLING_SECONDS = 4
# The page asks whether its link lives only after longer than this.
IDLE_SECONDS = 10
# The move that each of these buttons makes.
BUTTONS = {"draw": "draw", "pass": "keep"}

# A tap counts from the lifted finger to the first drawn picture of a later view.
STOPWATCH = """
window.measured = {bytes: 0, taps: [], firstPicture: 0};
let tap = null, view = 0;
addEventListener("pointerup", event => tap = {at: event.timeStamp, view}, true);
addEventListener("picture", event => {
    measured.firstPicture ||= performance.now();
    view = event.detail.view;
    if (tap && view > tap.view) {
        measured.taps.push(performance.now() - tap.at);
        tap = null;
    }
}, true);
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        addEventListener("pagehide", () => this.close());
        this.addEventListener("message", event => measured.bytes += new Blob([event.data]).size);
    }
};
"""


class BarePhone:
    def __init__(self, link, name, box):
        self.page = BarePage(link, look=LOOK | {"reduced_motion": False, "as_text": False})
        self.page.enter(name)
        self.bytes = 0
        self.page.send("Screen", width=round(box[0]), height=round(box[1]), ratio=2, touch=True)
        threading.Thread(target=self._take_everything, daemon=True).start()

    def close(self):
        self.page.socket.close()

    def _take_everything(self):
        with suppress(ConnectionClosed):
            for message in self.page.socket:
                self.bytes += len(message)
                if isinstance(message, bytes) and "tiles" in (header := unpack(message)[0]):
                    self.page.send("Drawn", number=header["number"])


class Waiter:
    """What a `Stage` needs of pytest-qt."""

    def waitUntil(self, condition, timeout):
        pump_until(condition, "the stage")


class Bench:
    def __init__(self, server, phone, folder):
        self.server, self.phone = server, phone
        self.host = connect_as("Host", server.url)
        self.stage = Stage(Waiter(), folder)
        phone.command("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
        # Chromium's own start is no part of a scan.
        phone.browser.get(server.url)
        time.sleep(SETTLING_SECONDS)

    def measured(self):
        return self.phone.run("return measured")

    def open_room(self):
        """Once no seat's process is left, so that none is there before the scan."""
        self.phone.forget()
        wait_for(lambda: not self.processes("stream"), "the last seats to end")
        game = self.host.api.get_game("lastcard")
        room = open_room(self.host, game, settings={"auto_call": True})
        return room, f"{self.server.url}/join/{room.invite_code}"

    def processes(self, child):
        found = []
        for each in psutil.Process(self.server.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                found += [each] if child in each.cmdline() else []
        return found

    def scan(self):
        """The name is typed at once, and the host starts the game as soon as the phone sits."""
        room, link = self.open_room()
        self.phone.browser.get(link)
        self.phone.enter_name("Chromium")
        wait_for(lambda: not self.host.api.get_session(room.session_id).obstacle, "a player")
        self.host.api.start(room.session_id)
        return room, wait_for(lambda: self.measured()["firstPicture"], "a picture", 60)

    def play(self, session_id, others, moves):
        """Chromium taps to draw and to keep a card. The others shed cards, but never their last."""
        with as_its_player(self.phone, self.host.address) as own:
            session = self.host.api.get_session(session_id)
            players = {session.seats_of(one.me.user_id)[0]: one for one in (own, *others)}
            for _ in range(moves):
                began, update = time.monotonic(), own.api.get_update(session_id)
                player = players[update.turn[0]]
                state = player.api.get_state(session_id, legal_moves=True)
                liked = (
                    ["play"]
                    if player is not own and len(json.loads(state.state)["hand"]) > 3
                    else []
                )
                move = next(
                    move
                    for start in (*liked, *BUTTONS, "")
                    for move in state.legal_moves
                    if move.startswith(start)
                )
                if player is own and move in BUTTONS:
                    tap_by_names(self.phone, self.stage, own, session_id, [BUTTONS[move]])
                else:
                    player.api.send_move(session_id, Move(move=move))
                time.sleep(max(0.6, began + 1 - time.monotonic()))

    def one_phone(self, moves):
        rooms, scans = zip(*(self.scan() for _ in range(SCANS)), strict=True)
        time.sleep(SETTLING_SECONDS)
        self.play(rooms[-1].session_id, [self.host], moves)
        taps = self.measured()["taps"]
        yield f"Scan to the first picture, median of {SCANS}, ms", median(scans), 2000
        yield "  the first, after the server has started", scans[0], 2000
        yield f"Tap to picture with one phone, median of {len(taps)}, ms", median(taps), 100

    def eight_phones(self, moves):
        box = self.phone.picture_box["width"], self.phone.picture_box["height"]
        room, link = self.open_room()
        self.host.api.stand_up(room.session_id)
        self.phone.join(link, "Chromium")
        with ExitStack() as stack:
            bare = [BarePhone(link, f"Phone {n}", box) for n in range(1, PHONES)]
            others = [
                Connection(Endpoint(self.host.address), one.page.view["token"]) for one in bare
            ]
            for each in (*bare, *others):
                stack.enter_context(closing(each))

            def received():
                return [self.measured()["bytes"], *(each.bytes for each in bare)]

            self.host.api.start(room.session_id)
            self.phone.wait_for_picture()
            time.sleep(SETTLING_SECONDS)
            drawing = self.processes("stream") + self.processes("gateway")
            assert len(drawing) == PHONES + 1
            server = psutil.Process(self.server.process.pid)
            everything = [server, *server.children(recursive=True)]
            bytes_before, cpu_before = received(), cpu_seconds(everything)
            self.play(room.session_id, others, moves)
            time.sleep(SETTLING_SECONDS)
            cpu, bytes_after = cpu_seconds(everything) - cpu_before, received()
            sent = [after - before for after, before in zip(bytes_after, bytes_before, strict=True)]
            time.sleep(IDLE_SECONDS)
            taps = self.measured()["taps"]
            yield f"  with eight phones, median of {len(taps)}", median(taps), 100
            yield "Eight phones and the server, % of a core", 100 * cpu / moves, 100
            yield "Eight phones, their gateway included, MB", megabytes(drawing), 700
            yield "  with the server and the rules", megabytes(everything), None
            yield "Data for a move, for the phone that gets most, KB", max(sent) / moves / 1000, 100
            yield (
                f"  for all in {IDLE_SECONDS} idle seconds, bytes",
                sum(received()) - sum(bytes_after),
                1,
            )


def cpu_seconds(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def megabytes(processes):
    """What each has to itself, and once the libraries that they share."""
    memory = [each.memory_full_info() for each in processes]
    return (sum(each.uss for each in memory) + max(each.rss - each.uss for each in memory)) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=60, help="in each of the two games")
    moves = parser.parse_args().moves
    close_network()
    table = Table("Measure", "Figure", "Target", "", box=None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(NO_DISPLAY, CAVOKE_HOME=str(folder / "home"))
        application = QGuiApplication([])
        use_typeface()
        server = ServerProcess(
            folder, arguments=[f"--browser-seats={PHONES}"], browser_wait_seconds=1
        )
        with server, Phone(folder / "chromium") as phone:
            bench = Bench(server, phone, folder)
            for meaning, figure, limit in (
                *bench.one_phone(moves // 2),
                *bench.eight_phones(moves),
            ):
                verdict = "" if limit is None else "[green]met" if figure < limit else "[red]MISSED"
                table.add_row(meaning, f"{figure:.0f}", f"under {limit}" if limit else "", verdict)
            bench.host.close()
        application.quit()
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
