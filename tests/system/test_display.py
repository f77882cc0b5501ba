import ctypes
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from launcher.system import libraries
from launcher.system.display import display_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack these")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def display(tmp_path_factory):
    path = str(tmp_path_factory.mktemp("x") / "socket")
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(path)
        listener.listen()
        yield path


def lacking(monkeypatch, *names):
    """Makes every library loadable but these."""
    load = ctypes.CDLL

    def pretend(name):
        if name in names:
            raise OSError(name)
        return load(name) if "fontconfig" in name else None

    monkeypatch.setattr(ctypes, "CDLL", pretend)


def test_no_display_matters_only_to_a_window(monkeypatch):
    assert "DISPLAY is not set" in display_problem()
    assert display_problem(offscreen=True) is None
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    assert display_problem() is None


@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_a_dead_display_is_told_from_a_live_one(monkeypatch, display, variable):
    lacking(monkeypatch)
    monkeypatch.setenv(variable, f"{display}-gone")
    assert f"named by {variable}, does not answer" in display_problem()
    monkeypatch.setenv(variable, display)
    assert display_problem() is None


def test_x11_stands_in_for_a_dead_wayland(monkeypatch, display):
    lacking(monkeypatch)
    monkeypatch.setenv("WAYLAND_DISPLAY", f"{display}-gone")
    monkeypatch.setenv("DISPLAY", display)
    assert display_problem() is None


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "apt-get install -y --no-install-recommends libxkbcommon0 libxcb-cursor0"),
        ("dnf", "dnf install -y libxkbcommon xcb-util-cursor"),
        ("pacman", "pacman -S --needed --noconfirm libxkbcommon xcb-util-cursor"),
        ("zypper", "zypper --non-interactive install libxkbcommon0 libxcb-cursor0"),
    ],
)
def test_all_missing_libraries_come_with_one_command(monkeypatch, display, manager, command):
    lacking(monkeypatch, "libxcb-cursor.so.0", "libxkbcommon.so.0")
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    problem = display_problem()
    assert "libxkbcommon.so.0, libxcb-cursor.so.0" in problem
    assert problem.endswith(f"Install with:\n  sudo {command}")
    assert "cursor" not in display_problem(offscreen=True)


def test_a_system_without_fonts_is_told_so_without_loading_qt(tmp_path, monkeypatch):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    script = (
        "import sys; from launcher.system.display import display_problem;"
        "print(display_problem(offscreen=True)); assert 'PySide6' not in sys.modules"
    )
    assert "lacks: a font" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_list_covers_all_that_qts_x11_plugin_links_to():
    import PySide6

    plugin = Path(PySide6.__file__).parent / "Qt/plugins/platforms/libqxcb.so"
    linked = set(
        re.findall(rb"\0(lib(?:xcb|xkb|X11|E?GL)[\w-]*\.so\.\d)(?=\0)", plugin.read_bytes())
    )
    listed = {need.name.encode() for need in libraries.LIBRARIES[libraries.Window.X11]}
    assert b"libxcb-cursor.so.0" in linked
    assert linked <= listed


def test_missing_sound_libraries_are_named_but_stop_nothing(monkeypatch, capsys):
    lacking(monkeypatch, "libpulse.so.0")
    assert libraries.main(["--check"]) == 0
    assert "Sound needs what this system lacks: libpulse.so.0" in capsys.readouterr().err
