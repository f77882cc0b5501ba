import math
import subprocess

import psutil
import pytest

from launcher.protocol.lines import encode
from launcher.protocol.table import GameFrame
from launcher.protocol.window import Open, Ping, PlayMove, Show, decode_from_window
from launcher.system.children import child_command
from launcher.windowing import process
from tests.support.confinement import needs_confinement
from tests.support.waiting import wait_for


def game_that(does):
    return f"""import QtQuick
    Item {{ property var hoard
        Timer {{ interval: 1; running: true; onTriggered: {{ {does} }} }} }}"""


@pytest.mark.parametrize("ending", ["Qt.quit()", "Qt.exit(3)"])
def test_a_game_that_quits_has_simply_closed(bench, ending):
    bench.start(game_that(ending))
    assert bench.ending() == ""


def test_a_crash_is_reported(bench):
    psutil.Process(bench.start(game_that("")).pid).kill()
    assert "crashed" in bench.ending()


@pytest.mark.parametrize(
    ("does", "limit", "value", "verdict"),
    [
        ("while (true) {}", "MAX_MISSED_HEARTBEATS", 10, "stopped responding"),
        ("hoard = new Uint8Array(3e8).fill(1)", "MAX_MEMORY_BYTES", 3e8, "too much memory"),
        ("while (true) cavoke.sendMove('x')", "_MAX_MESSAGES_PER_BEAT", 10, "flood"),
    ],
    ids=["hang", "hoard", "flood"],
)
def test_a_runaway_game_goes_on_until_its_limit_is_switched_on(
    bench, monkeypatch, does, limit, value, verdict
):
    monkeypatch.setattr(process, limit, math.inf)
    if limit != "MAX_MISSED_HEARTBEATS":
        monkeypatch.setattr(process, "MAX_MISSED_HEARTBEATS", math.inf)
    monkeypatch.setattr(process, "HEARTBEAT_SECONDS", 0.02)
    bench.start(game_that(f"cavoke.sendMove('loaded'); {does}"))
    assert bench.next_wish() == PlayMove("loaded", 0)
    beats = []
    monkeypatch.setattr(bench.process, "send", beats.append)
    wait_for(lambda: len(beats) > 15, "the watch to let it go on")
    assert bench.endings.empty()
    monkeypatch.setattr(process, limit, value)
    assert verdict in bench.ending()


@needs_confinement
@pytest.mark.parametrize(("ceiling", "outcome"), [(2**29, "refused"), (2**40, "got it")])
def test_an_allocation_past_the_ceiling_fails_at_once(bench, ceiling, outcome):
    bench.alter("launcher.sandbox.window_sandbox", "_MEMORY_CEILING", ceiling)
    grab = "try { hoard = new ArrayBuffer(2 ** 29) } catch (error) {}"
    bench.start(game_that(f"{grab} cavoke.sendMove(hoard ? 'got it' : 'refused')"))
    assert bench.next_wish().move == outcome


def test_a_message_that_is_too_long_closes_the_window(bench):
    bench.start(game_that("cavoke.sendMove('x'.repeat(1e6))"))
    assert "too long" in bench.ending()


def test_only_the_start_of_endless_printing_is_logged(tmp_path, caplog):
    # It hangs, so that Qt cannot have the last word.
    chatter = "for (let n = 0; n <= 3000; n++) console.log('line ' + n); while (true) {}"
    (tmp_path / "app.qml").write_text(game_that(chatter))
    window = process.WindowProcess()
    with caplog.at_level("INFO"):
        try:
            window.send(Open(str(tmp_path)))
            window.send(Show(game=GameFrame("state", "{}", 0)))
            wait_for(lambda: window.last_output.endswith("line 3000"), "the last line")
        finally:
            window.stop()
    assert sum(record.thread == window._output_reader.ident for record in caplog.records) == 200


def test_the_window_ends_with_the_launchers_pipe_even_while_it_hangs(tmp_path):
    (tmp_path / "app.qml").write_text(
        """import QtQuick
        Item { Connections { target: cavoke
            function onReceiveUpdate() { cavoke.sendMove("hanging"); while (true) {} } } }"""
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(child_command("window"), **pipes) as window:
        try:
            # A slow download lets heartbeats come first.
            window.stdin.write(encode(Ping()))
            window.stdin.write(encode(Open(str(tmp_path))))
            window.stdin.write(encode(Show(game=GameFrame("state", "{}", 0))))
            window.stdin.flush()
            assert PlayMove("hanging", 0) in map(decode_from_window, window.stdout)
            window.stdin.close()
            assert window.wait(30) == 0
        finally:
            window.kill()


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"\xff\n",
        b"[]",
        b"[" * 100_000,
        b'{"type": "Show"}',
        b'{"type": "PlayMove", "move": "a"}',
        b'{"type": "PlayMove", "move": 1, "seat": 0}',
        b'{"type": "Seek", "step": true}',
        b'{"type": "Seek", "step": 1.5}',
        b'{"type": "Seek", "step": 100000000000000000000}',
        b'{"type": "Picture", "png_base64": "", "problems": [1]}',
    ],
    ids=lambda line: repr(line[:50]),
)
def test_malformed_wishes_are_refused(line):
    with pytest.raises(ValueError):
        decode_from_window(line)
