"""Runs a command on a new Windows machine, made with Wine, that has a copy of the working tree.

    python -m tests.windows python -m launcher doctor
    python -m tests.windows --linux sh -c 'wine python -m launcher & sleep 20; xdotool ...'

The machine has a display of its own, and a network with only loopback. Linux's files are on drive
Z:. When the command ends, the machine goes, with every program that was started on it.
`--linux` runs a Linux command beside it. `--postgres`, given first, lends its tests a database.
"""

import os
import shlex
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from launcher.system.files import write_atomically
from tests.support.desktop import start_window_manager
from tests.support.waiting import wait_for
from tests.windows.prefix import FIXED_ADDRESSES, ROOT, ready_prefix, wine_settings

# So every test has a space, and letters outside the ANSI code page, in these paths.
USER = "玩家 Ann"
CHECKOUT = "游戏 Cavoke"
_NOT_COPIED = shutil.ignore_patterns(
    ".*_cache", ".git", ".hypothesis", ".venv", "build", "dist", "*-pytest-*.pyc", "*.pyc.*"
)
_FONTS = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts"
# A LOGFONTW, 12 pixels high.
_MESSAGE_FONT = struct.pack("<5l8x64s", -12, 0, 0, 0, 400, "DejaVu Sans".encode("utf-16-le"))
_REGISTRY = [
    (r"HKCU\Environment", "TEMP", rf"C:\users\{USER}\AppData\Local\Temp"),
    (r"HKCU\Environment", "TMP", rf"C:\users\{USER}\AppData\Local\Temp"),
    # Without Windows' own font, Qt would take whichever comes first on this computer.
    (r"HKCU\Control Panel\Desktop\WindowMetrics", "MessageFont", _MESSAGE_FONT),
    (_FONTS, "Sans (TrueType)", "DejaVuSans.ttf"),
    (_FONTS, "Sans Bold (TrueType)", "DejaVuSans-Bold.ttf"),
]
_INSIDE = "--inside"
# Wine's desktop process inherits the pipes of the first program that has a window, and would
# hold them open. So this program is the first, and stays.
_KEEP_DESKTOP = """import ctypes, pathlib, time
ctypes.windll.user32.GetDesktopWindow()
pathlib.Path("C:/started").touch()
while True: time.sleep(3600)"""


def run_in_namespaces(command):
    prefix = ready_prefix()
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    unshare = ["unshare", *as_root, "--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with tempfile.TemporaryDirectory(prefix="cavoke-wine-") as machine:
        again = [sys.executable, "-m", "tests.windows", _INSIDE, prefix, machine, *command]
        # The first process must collect the orphans that end, as a shell does.
        first = ["sh", "-c", '"$@"; exit', "sh"]
        return subprocess.run([*unshare, *FIXED_ADDRESSES, *first, *again], cwd=ROOT).returncode


def lay_out(prefix, machine):
    """Windows and Python are the prefix's own folders, and all else is new."""
    drive = machine / "drive_c"
    for name in ("windows", "Python"):
        (drive / name).mkdir(parents=True)
        subprocess.run(["mount", "--bind", prefix / "drive_c" / name, drive / name], check=True)
    for file in (*prefix.glob("*.reg"), prefix / ".update-timestamp"):
        shutil.copy(file, machine)
    shutil.copytree(prefix / "dosdevices", machine / "dosdevices", symlinks=True)
    # Wine would work these out for the new user only while it updates a prefix.
    for folder in ("AppData/Local/Temp", "AppData/Roaming", "Desktop", "Documents", "Downloads"):
        (drive / "users" / USER / folder).mkdir(parents=True)
    shutil.copytree(ROOT, drive / CHECKOUT, ignore=_NOT_COPIED)
    # Python 3.11 reads this file in the ANSI code page.
    on_path = f"import sys; sys.path.append({'C:' + chr(92) + CHECKOUT!a})\n"
    # Other machines are reading these.
    libraries = drive / "Python/Lib/site-packages"
    write_atomically(libraries / "cavoke.pth", on_path.encode())
    mending = Path(__file__).with_name("sitecustomize.py")
    write_atomically(libraries / mending.name, mending.read_bytes())


def start(prefix, machine):
    """Returns the environment in which `wine` runs a program on the machine."""
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    passed_on = ("PATH", "CI", "TERM", "COLUMNS")
    environment = {
        **{name: value for name, value in os.environ.items() if name in passed_on},
        **{name: value for name, value in os.environ.items() if name.startswith("CAVOKE_")},
        **wine_settings(machine),
        "HOME": str(machine),
        "USER": USER,
        "CAVOKE_RUNTIME_DIR": f"Z:{prefix / 'runtime'}",
        # For a test that needs a Linux launcher too.
        "LINUX_COMMAND": shlex.join(["env", "-C", str(ROOT), sys.executable, "-m", "launcher"]),
        "DISPLAY": ":0",
        "WINEPATH": r"C:\Python;C:\Python\Scripts;C:\Python\Library\bin",
        # Wine passes this on without "WINE". Its Direct3D soon stops redrawing.
        "WINEQT_QUICK_BACKEND": "software",
    }
    quietly = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    # Its only socket is an abstract one, which belongs to this network namespace.
    xvfb = ["Xvfb", ":0", "-displayfd", "1", "-nolisten", "unix", "-noreset"]
    screen = ["-screen", "0", "1920x1080x24"]
    subprocess.Popen([*xvfb, *screen], **quietly | {"stdout": subprocess.PIPE}).stdout.readline()
    start_window_manager(
        lambda *command, **options: subprocess.Popen(command, **quietly | options), env=environment
    )

    def prepare(*command):
        # Wine's services inherit the output and outlive the command, so a pipe would never close.
        log = machine / "start.log"
        with log.open("wb") as output:
            streams = quietly | {"stdout": output, "stderr": output}
            done = subprocess.run(command, env=environment | {"WINEDEBUG": "fixme-all"}, **streams)
        if done.returncode:
            sys.exit(f"{log.read_text(errors='replace')}\nThis failed: {shlex.join(command)}")

    # Left to start by itself, it would end after each program, and the next might meet it going.
    prepare("wineserver", "--persistent")
    for key, name, value in _REGISTRY:
        data = (
            ["/t", "REG_BINARY", "/d", value.hex()] if isinstance(value, bytes) else ["/d", value]
        )
        prepare("wine", "reg", "add", key, "/f", "/v", name, *data)
    subprocess.Popen(["wine", "python", "-c", _KEEP_DESKTOP], env=environment, **quietly)
    wait_for((machine / "drive_c/started").exists, "Wine to start", 120)
    return environment


def run_inside(prefix, machine, *command):
    machine = Path(machine)
    lay_out(Path(prefix), machine)
    environment = start(Path(prefix), machine)
    if command[0] != "--postgres":
        return run(command, machine, environment)
    from tests.support import postgres

    # In a user namespace there is only root, as whom PostgreSQL refuses to run.
    if not postgres.programs_folder() or Path("/proc/self/uid_map").read_text().split()[2] == "1":
        return run(command[1:], machine, environment)
    with postgres.Postgres(fsync="off") as database:
        return run(command[1:], machine, environment | {postgres.LENT_PORT: str(database.port)})


def run(command, machine, environment):
    if command[0] == "--linux":
        return subprocess.run(command[1:], env=environment).returncode
    # Under Wine 8, Python refuses standard streams that are Linux's plain files.
    with (
        subprocess.Popen(
            ["wine", *command],
            cwd=machine / "drive_c" / CHECKOUT,
            env=environment,
            stdin=None if sys.stdin.isatty() else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as program,
        subprocess.Popen(["cat"], stdin=program.stdout),
    ):
        status = program.wait()
        subprocess.run(["wineserver", "--kill"], env=environment)
    return status


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    is_inside = sys.argv[1] == _INSIDE
    sys.exit(run_inside(*sys.argv[2:]) if is_inside else run_in_namespaces(sys.argv[1:]))
