"""Making this user's desktop know the launcher: in its menu, and for `cavoke://` links."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from launcher.system.children import own_command
from launcher.system.folders import RESOURCES

_LINK_TYPE = "x-scheme-handler/cavoke"
_LINK_ENTRY = "cavoke-link.desktop"
_LINK_KEY = r"Software\Classes\cavoke"
_COMMON = "[Desktop Entry]\nType=Application\nName=Cavoke\nIcon={icon}\nTerminal=false\n"
# Qt finds the icon of a window under Wayland by the first entry's name.
_ENTRIES = {
    "cavoke.desktop": (
        "Comment=Play turn-based games with friends or bots\nExec={command}\n"
        "Categories=Game;BoardGame;CardGame;\nStartupWMClass=Cavoke\n"
    ),
    _LINK_ENTRY: f"Exec={{command}} open -- %u\nNoDisplay=true\nMimeType={_LINK_TYPE};\n",
}
_ON_MACOS = "macOS gives links only to an app. Drag Cavoke.app to Applications and open it once."


def add_shortcut() -> str:
    """Returns what to tell the user. Raises `OSError`."""
    if sys.platform == "darwin":
        return _ON_MACOS
    if sys.platform == "win32":
        _register_on_windows()
        return "Invite links now open Cavoke."
    icon = _icon_path()
    icon.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(RESOURCES / "icons" / "cavoke.svg", icon)
    _applications().mkdir(parents=True, exist_ok=True)
    command = " ".join(map(_quoted, own_command()))
    for name, own_lines in _ENTRIES.items():
        entry = (_COMMON + own_lines).format(command=command, icon=icon.stem)
        (_applications() / name).write_text(entry, encoding="utf-8", errors="surrogateescape")
    told = [_tell_desktop("update-desktop-database", str(_applications()))]
    told.append(_tell_desktop("xdg-mime", "default", _LINK_ENTRY, _LINK_TYPE))
    if any(told):
        return "Cavoke is in your applications menu, and invite links open it."
    return "Cavoke is in your applications menu. For invite links, install xdg-utils and repeat."


def remove_shortcut() -> str:
    if sys.platform == "darwin":
        return _ON_MACOS
    if sys.platform == "win32":
        import winreg

        for below in (r"\shell\open\command", r"\shell\open", r"\shell", r"\DefaultIcon", ""):
            with suppress(FileNotFoundError):
                winreg.DeleteKey(winreg.HKEY_CURRENT_USER, _LINK_KEY + below)
    else:
        for path in (_icon_path(), *(_applications() / name for name in _ENTRIES)):
            path.unlink(missing_ok=True)
        _tell_desktop("update-desktop-database", str(_applications()))
    return "The shortcut is gone."


def _register_on_windows() -> None:
    if sys.platform == "win32":
        import winreg

        program, *arguments = own_command("open", "--")
        # pythonw.exe and cavokew.exe open no console.
        quiet = Path(program).with_stem(Path(program).stem + "w")
        command = subprocess.list2cmdline([str(quiet) if quiet.exists() else program, *arguments])
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _LINK_KEY) as key:
            winreg.SetValueEx(key, "", 0, winreg.REG_SZ, "URL:Cavoke invite")
            winreg.SetValueEx(key, "URL Protocol", 0, winreg.REG_SZ, "")
            winreg.SetValue(key, r"shell\open\command", winreg.REG_SZ, f'{command} "%1"')


def _shared_data() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _applications() -> Path:
    return _shared_data() / "applications"


def _icon_path() -> Path:
    return _shared_data() / "icons" / "hicolor" / "scalable" / "apps" / "cavoke.svg"


def _quoted(argument: str) -> str:
    """An entry's reader undoes one layer of backslashes, and its `Exec` line another."""
    # xdg-open takes quotes for part of the program's name, so they are left out where they can be.
    if re.fullmatch(r"[\w/.+-]+", argument):
        return argument
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("\\", "\\\\")
    return '"' + escaped.replace("%", "%%").replace("\n", r"\n") + '"'


def _tell_desktop(*command: str) -> bool:
    if shutil.which(command[0]) is None:
        return False
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
