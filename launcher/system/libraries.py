"""What Qt needs from a Linux system, and each distribution's name for it.

`python -m launcher.system.libraries` installs what is missing where it may, and else prints how.
Every start of the launcher asks what is missing, so what only mending needs is imported late.
"""

import ctypes
import os
import sys
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Window(Enum):
    NONE = auto()
    X11 = auto()
    WAYLAND = auto()


@dataclass(frozen=True)
class Need:
    name: str
    apt: str
    dnf: str
    pacman: str
    zypper: str


def _needs(table: str) -> list[Need]:
    return [Need(*row.split()) for row in table.strip().splitlines()]


_FONTCONFIG = "libfontconfig.so.1"
FONT = Need("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu", "dejavu-fonts")
# Library, then its package for apt, dnf, pacman and zypper.
_ALWAYS = _needs("""
libEGL.so.1           libegl1            libglvnd-egl  libglvnd      libglvnd
libGL.so.1            libgl1             libglvnd-glx  libglvnd      libglvnd
libX11.so.6           libx11-6           libX11        libx11        libX11-6
libbrotlidec.so.1     libbrotli1         libbrotli     brotli        libbrotlidec1
libdbus-1.so.3        libdbus-1-3        dbus-libs     dbus          libdbus-1-3
libfontconfig.so.1    libfontconfig1     fontconfig    fontconfig    libfontconfig1
libfreetype.so.6      libfreetype6       freetype      freetype2     libfreetype6
libglib-2.0.so.0      libglib2.0-0       glib2         glib2         libglib-2_0-0
libgssapi_krb5.so.2   libgssapi-krb5-2   krb5-libs     krb5          krb5
libgthread-2.0.so.0   libglib2.0-0       glib2         glib2         libgthread-2_0-0
libxkbcommon.so.0     libxkbcommon0      libxkbcommon  libxkbcommon  libxkbcommon0
libzstd.so.1          libzstd1           libzstd       zstd          libzstd1
""")
_X11 = _needs("""
libX11-xcb.so.1         libx11-xcb1         libX11-xcb          libx11              libX11-xcb1
libxcb.so.1             libxcb1             libxcb              libxcb              libxcb1
libxcb-cursor.so.0      libxcb-cursor0      xcb-util-cursor     xcb-util-cursor     libxcb-cursor0
libxcb-icccm.so.4       libxcb-icccm4       xcb-util-wm         xcb-util-wm         libxcb-icccm4
libxcb-image.so.0       libxcb-image0       xcb-util-image      xcb-util-image      libxcb-image0
libxcb-keysyms.so.1     libxcb-keysyms1     xcb-util-keysyms    xcb-util-keysyms    libxcb-keysyms1
libxcb-randr.so.0       libxcb-randr0       libxcb              libxcb              libxcb-randr0
libxcb-render-util.so.0 libxcb-render-util0 xcb-util-renderutil xcb-util-renderutil libxcb-render-util0
libxcb-render.so.0      libxcb-render0      libxcb              libxcb              libxcb-render0
libxcb-shape.so.0       libxcb-shape0       libxcb              libxcb              libxcb-shape0
libxcb-shm.so.0         libxcb-shm0         libxcb              libxcb              libxcb-shm0
libxcb-sync.so.1        libxcb-sync1        libxcb              libxcb              libxcb-sync1
libxcb-util.so.1        libxcb-util1        xcb-util            xcb-util            libxcb-util1
libxcb-xfixes.so.0      libxcb-xfixes0      libxcb              libxcb              libxcb-xfixes0
libxcb-xkb.so.1         libxcb-xkb1         libxcb              libxcb              libxcb-xkb1
libxkbcommon-x11.so.0   libxkbcommon-x11-0  libxkbcommon-x11    libxkbcommon-x11    libxkbcommon-x11-0
""")  # noqa: E501
_WAYLAND = _needs("""
libwayland-client.so.0  libwayland-client0  libwayland-client  wayland  libwayland-client0
libwayland-cursor.so.0  libwayland-cursor0  libwayland-cursor  wayland  libwayland-cursor0
""")
# Games are silent without these, but still work.
_SOUND = _needs("""
libpulse.so.0   libpulse0   pulseaudio-libs  libpulse   libpulse0
libva.so.2      libva2      libva            libva      libva2
libva-drm.so.2  libva-drm2  libva            libva      libva-drm2
libXrandr.so.2  libxrandr2  libXrandr        libxrandr  libXrandr2
""")
LIBRARIES = {Window.NONE: _ALWAYS, Window.X11: _ALWAYS + _X11, Window.WAYLAND: _ALWAYS + _WAYLAND}

# For each program: its column, and its arguments for installing without questions.
_MANAGERS = {
    "apt-get": ("apt", ["install", "-y", "--no-install-recommends"]),
    "dnf": ("dnf", ["install", "-y"]),
    "pacman": ("pacman", ["-S", "--needed", "--noconfirm"]),
    "zypper": ("zypper", ["--non-interactive", "install"]),
}


def missing_needs(window: Window) -> list[Need]:
    missing = [need for need in LIBRARIES[window] if _is_missing(need.name)]
    return missing if _has_font() else [*missing, FONT]


def missing_for_sound() -> list[Need]:
    return [need for need in _SOUND if _is_missing(need.name)]


def install_advice(needs: list[Need], who: str = "Qt") -> str:
    import shlex

    names = ", ".join(need.name for need in needs)
    managers = [manager] if (manager := _manager()) else list(_MANAGERS)
    sudo = "" if _is_root() else "sudo "
    commands = [f"  {sudo}{shlex.join(_install_command(each, needs))}" for each in managers]
    how = "Install with:" if manager else "Install with your system's equivalent of one of these:"
    return "\n".join([f"{who} needs what this system lacks: {names}.", how, *commands])


def _is_missing(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        # Also when only a library that this one needs is gone, which the same packages mend.
        return not _is_bundled(library)
    return False


def _is_bundled(library: str) -> bool:
    """Some builds of PySide6 carry system libraries of their own."""
    import importlib.util

    pyside = importlib.util.find_spec("PySide6")
    folders = (pyside.submodule_search_locations or []) if pyside else []
    return any(Path(folder, "Qt", "lib", library).exists() for folder in folders)


def _has_font() -> bool:
    """Without one, Qt silently draws every letter as a box."""
    try:
        fontconfig = ctypes.CDLL(_FONTCONFIG)
    except OSError:
        return any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))
    # The answer is a set of the system's fonts, which starts with their number.
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)
    fonts = fontconfig.FcConfigGetFonts(None, 0)
    return bool(fonts and fonts[0])


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _manager() -> str | None:
    import shutil

    return next((manager for manager in _MANAGERS if shutil.which(manager)), None)


def _install_command(manager: str, needs: list[Need]) -> list[str]:
    column, arguments = _MANAGERS[manager]
    return [manager, *arguments, *dict.fromkeys(getattr(need, column) for need in needs)]


def _install(needs: list[Need]) -> None:
    import subprocess

    manager = _manager()
    as_root = [] if _is_root() else ["sudo", "-n"]
    if manager is None or (as_root and not _may_sudo()):
        return
    print("Installing what Qt needs:", ", ".join(need.name for need in needs), flush=True)
    if manager == "apt-get":
        as_root += ["env", "DEBIAN_FRONTEND=noninteractive"]
        subprocess.run([*as_root, manager, "update", "-qq"], check=False)
    subprocess.run([*as_root, *_install_command(manager, needs)], check=False)


def _may_sudo() -> bool:
    import shutil
    import subprocess

    if shutil.which("sudo") is None:
        return False
    return subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0


def main(arguments: list[str]) -> int:
    """With `--offscreen`, leaves out what only a window on a screen needs."""
    import subprocess

    if sys.platform != "linux":
        return 0
    window = Window.WAYLAND if os.environ.get("WAYLAND_DISPLAY") else Window.X11
    offscreen = "--offscreen" in arguments
    needs = missing_needs(Window.NONE if offscreen else window)
    for_sound = [] if offscreen else missing_for_sound()
    if not needs and not for_sound:
        return 0
    if "--check" not in arguments:
        _install(needs + for_sound)
        # A new process, since this one remembers the fonts and libraries that it did not find.
        again = [sys.executable, "-m", "launcher.system.libraries", "--check", *arguments]
        return subprocess.run(again, check=False).returncode
    print(install_advice(needs + for_sound, "Qt" if needs else "Sound"), file=sys.stderr)
    return 1 if needs else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
