import subprocess

import psutil
import pytest

from launcher.protocol.table import (
    GameFrame,
    Open,
    Ping,
    PlayMove,
    Show,
    decode_from_window,
    encode,
)
from launcher.system.children import child_command
from launcher.windowing import process


def game_that(does):
    return f"""import QtQuick
    Item {{ Timer {{ interval: 1; running: true; onTriggered: {{ {does} }} }} }}"""


@pytest.mark.parametrize("ending", ["Qt.quit()", "Qt.exit(3)"])
def test_a_game_that_quits_has_simply_closed(bench, ending):
    bench.start(game_that(ending))
    assert bench.ending() == ""


def test_a_crash_is_reported(bench):
    psutil.Process(bench.start(game_that("")).pid).kill()
    assert "crashed" in bench.ending()


@pytest.mark.parametrize(
    ("does", "limit", "verdict"),
    [
        ("while (true) {}", {"BEAT_SECONDS": 0.01}, "stopped responding"),
        ("", {"MAX_MEMORY_BYTES": 2**20}, "too much memory"),
        ("while (true) cavoke.sendMove('x')", {}, "flood"),
        ("cavoke.sendMove('x'.repeat(1e6))", {}, "too long"),
    ],
)
def test_a_runaway_game_is_closed_with_the_reason(bench, monkeypatch, does, limit, verdict):
    bench.start(game_that(f"cavoke.sendMove('loaded'); {does}"))
    assert bench.next_wish() == PlayMove("loaded", 0)
    for name, value in limit.items():
        monkeypatch.setattr(process, name, value)
    assert verdict in bench.ending()


def test_the_window_ends_with_the_launchers_pipe_even_while_it_hangs(tmp_path):
    (tmp_path / "app.qml").write_text(
        """import QtQuick
        Item { Connections { target: cavoke
            function onReceiveUpdate() { cavoke.sendMove("hanging"); while (true) {} } } }"""
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(child_command("table"), **pipes) as window:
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
        b'{"type": "Picture", "png_base64": "", "problems": [1]}',
    ],
    ids=lambda line: repr(line[:50]),
)
def test_malformed_wishes_are_refused(line):
    with pytest.raises(ValueError):
        decode_from_window(line)
