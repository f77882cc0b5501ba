import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.support.guard_switches import FILE_GUARDS, SYSTEM_SANDBOX


def _can_confine():
    if sys.platform != "linux":
        return False
    import landlockpy
    import seccompy

    return landlockpy.supported() and seccompy.supported()


needs_confinement = pytest.mark.skipif(not _can_confine(), reason="needs Landlock and seccomp")


def alter_children(monkeypatch, tmp_path, code, kinds=("doctor",)):
    """Children of these kinds run `code` first, also those of a launcher in another process.

    It may call `switch_off` of guard_switches.py. The probe's control is left as it is.
    """
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    switches = Path(__file__).with_name("guard_switches.py")
    (folder / "sitecustomize.py").write_text(
        f"""import runpy, sys
words = set(sys.orig_argv)
if words & {set(kinds)!r} and "control" not in words:
    exec({code!r}, runpy.run_path({str(switches)!r}))
""",
        encoding="utf-8",
    )
    monkeypatch.setenv("PYTHONPATH", str(folder))


def fail_the_probe(monkeypatch, tmp_path, guards_off=(*SYSTEM_SANDBOX, *FILE_GUARDS)):
    """The real probe then finds real gaps: by default, reading and writing."""
    alter_children(monkeypatch, tmp_path, f"for guard in {guards_off!r}: switch_off(guard)")


def break_the_sandbox(monkeypatch, tmp_path):
    """As on a system whose sandbox no window survives."""
    code = """import os
from launcher.sandbox import window_sandbox
def fail(readable):
    if window_sandbox.LEFT_OFF not in os.environ:
        raise OSError("The system said no.")
window_sandbox.after_display = fail"""
    alter_children(monkeypatch, tmp_path, code, ("doctor", "window"))


def has_ended(process):
    try:
        return not process.is_running() or (
            sys.platform != "win32" and process.status() == psutil.STATUS_ZOMBIE
        )
    except psutil.NoSuchProcess:
        return True


def pid_has_ended(pid):
    return all(has_ended(each) for each in psutil.process_iter() if each.pid == pid)
