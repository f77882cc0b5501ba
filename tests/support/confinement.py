import sys

import psutil
import pytest


def _can_confine():
    if sys.platform != "linux":
        return False
    import landlockpy
    import seccompy

    return landlockpy.supported() and seccompy.supported()


needs_confinement = pytest.mark.skipif(not _can_confine(), reason="needs Landlock and seccomp")


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def pid_has_ended(pid):
    return all(has_ended(each) for each in psutil.process_iter() if each.pid == pid)
