"""A confined window on a real X server: the clipboard, input methods and drawing."""

import shutil
import subprocess
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from launcher.protocol.window import Say
from tests.support.desktop import start_window_manager
from tests.support.driven_table import pump_until
from tests.support.systems import linux_only
from tests.support.waiting import wait_for

pytestmark = linux_only("They drive an X server and the programs of a Linux desktop.")

WATCHING = """import QtQuick
Item {
    TextEdit { id: hidden; objectName: "hidden"; visible: false; onCanPasteChanged: paste() }
    Timer { interval: 20; repeat: true; running: true; onTriggered: { hidden.paste(); hidden.z++ } }
}"""
FCITX_PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
"""


@pytest.fixture
def desktop(display, monkeypatch, tmp_path):
    """`desktop(*command)` starts a program there, for the length of the test."""
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    monkeypatch.setenv("GSETTINGS_BACKEND", "memory")
    monkeypatch.delenv("QT_QUICK_BACKEND", raising=False)
    with ExitStack() as stack:

        def start(*command, **options):
            if not shutil.which(command[0]):
                pytest.skip(f"needs {command[0]}")
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        start.window_manager = start_window_manager(start)
        yield start


def works(*command):
    return subprocess.run(command, capture_output=True, timeout=30).returncode == 0


def keys(*names):
    assert works("xdotool", "key", "--delay", "40", *names)


def in_chat(bench, qml="import QtQuick\nItem {}"):
    bench.state = replace(bench.state, chat=[])
    table = bench.start(qml)
    table.wait_for(None, "active", True)
    table.click("chatInput")
    return table


@pytest.mark.parametrize("is_guarded", [True, False])
def test_a_game_cannot_watch_the_clipboard(desktop, bench, tmp_path, is_guarded):
    bench.tables.guards_off = () if is_guarded else ("clipboard",)
    table = in_chat(bench, WATCHING)
    (tmp_path / "copied").write_text("a password")
    desktop("xclip", "-quiet", "-selection", "clipboard", tmp_path / "copied")
    wait_for(lambda: works("xclip", "-o", "-selection", "clipboard"))
    if not is_guarded:
        pump_until(lambda: "a password" in table.get("hidden"))
        return
    rounds = table.get("hidden", "z")
    pump_until(lambda: table.get("hidden", "z") > rounds + 10)
    assert table.get("hidden") == ""

    keys("ctrl+v")
    table.wait_for("chatInput", "text", "a password")
    keys("s", "ctrl+a", "ctrl+c")
    pasted = ["xclip", "-o", "-selection", "clipboard"]
    wait_for(lambda: subprocess.run(pasted, capture_output=True).stdout == b"a passwords")


@pytest.mark.parametrize("method", ["ibus", "fcitx"])
def test_chinese_can_be_typed_in_the_chat(desktop, bench, monkeypatch, tmp_path, method):
    bus = desktop("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, text=True)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", session_bus := bus.stdout.readline().strip())
    monkeypatch.setenv("QT_IM_MODULE" if method == "fcitx" else "QT_IM_MODULES", method)
    if method == "ibus":
        desktop("ibus-daemon", "--panel=disable", "--emoji-extension=disable")
        wait_for(lambda: works("ibus", "list-engine"))
    else:
        (tmp_path / ".config/fcitx5").mkdir(parents=True)
        (tmp_path / ".config/fcitx5/profile").write_text(FCITX_PROFILE)
        desktop("fcitx5", "--disable=cloudpinyin", stdout=subprocess.DEVNULL)
        wait_for(lambda: list(tmp_path.glob(".config/ibus/bus/*")))
    table = in_chat(bench)

    def typed_chinese():
        works(*(["ibus", "engine", "libpinyin"] if method == "ibus" else ["fcitx5-remote", "-o"]))
        keys("n", "i", "h", "a", "o", "space")
        return "你好" in table.get("chatInput")

    pump_until(typed_chinese)
    keys("Return")
    assert isinstance(said := bench.next_wish(), Say) and "你好" in said.text

    environment = Path(f"/proc/{table.pid}/environ").read_text()
    assert session_bus not in environment
    if method == "fcitx":
        given = environment.partition("CAVOKE_INPUT_BUS=")[2].partition("\0")[0]
        asking = ["dbus-send", "--print-reply", "--dest=org.fcitx.Fcitx5", "/controller"]
        asking.append("org.fcitx.Fcitx.Controller1.State")
        assert works(asking[0], "--session", *asking[1:])
        assert not works(asking[0], f"--bus={given}", *asking[1:])


def test_the_guards_of_files_hold_up_none_of_qts_threads(desktop, bench, monkeypatch):
    """Those that draw, paint, decode and compile all call Python, while games come and go."""
    monkeypatch.setenv("QSG_RENDER_LOOP", "threaded")
    bench.write({"dot.ppm": "P3 1 1 255 255 0 0 ", "Late.qml": "import QtQuick.Controls\nDial {}"})
    bench.start(
        """import QtQuick
        import QtQuick.Effects
        Item { id: game
            Repeater { model: 30; Image { asynchronous: true; cache: false; source: "dot.ppm" } }
            MultiEffect { source: canvas; anchors.fill: canvas; blurEnabled: true; blur: 1 }
            Loader { id: late; asynchronous: true; source: "Late.qml" }
            Canvas { id: canvas; width: 50; height: 50; renderStrategy: Canvas.Threaded
                onPaint: getContext("2d").fillText("words", 0, 20) }
            Timer { interval: 1; running: late.item !== null
                onTriggered: game.grabToImage(() => cavoke.sendMove("drawn")) } }"""
    )
    for number in range(1, 4):
        assert bench.next_wish().move == "drawn"
        bench.show(load_number=number)


def test_a_large_game_opens_at_its_own_size(desktop, bench):
    table = bench.start("import QtQuick\nRectangle { width: 1300; height: 900 }")
    table.wait_for(None, "width", 1580)
    table.wait_for("gameLoader", "scale", 1)


@pytest.mark.parametrize("scale", ["1", "2"])
def test_icons_are_drawn_in_software_at_any_scale(bench, monkeypatch, scale):
    monkeypatch.setenv("QT_SCALE_FACTOR", scale)
    icon = 'VectorIcon { x: 40; y: 40; name: "bot"; size: 48; color: "red" }'
    table = bench.start(f"import QtQuick\nimport Cavoke\nRectangle {{ {icon} }}")

    def red_columns():
        picture, factor = table.screenshot(), int(scale)
        span = range(40 * factor, 88 * factor)
        red = {x for x in span for y in span if picture.pixelColor(x, y).name() == "#ff0000"}
        return len(red) / factor

    table.wait_for("gameLoader", "progress", 1)
    pump_until(lambda: 30 < red_columns() <= 48, seconds=10)


def test_a_game_has_its_room_before_the_window_is_on_the_screen(desktop, bench):
    manager = psutil.Process(desktop.window_manager.pid)
    manager.suspend()
    try:
        bench.start(
            """import QtQuick
            Item { Timer { interval: 1; running: true
                onTriggered: cavoke.sendMove(`${parent.width} ${parent.height}`) } }"""
        )
        assert bench.next_wish().move == "820 720"
    finally:
        manager.resume()
