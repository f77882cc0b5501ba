"""Linux: calls that Python does not wrap, and how many processes and threads may be started."""

import bisect
import contextlib
import ctypes
import os
import resource
import sys
import threading

from launcher.sandbox import linux

CLONE_NEWUSER = 0x10000000
PR_SET_PDEATHSIG = 1
_PR_SET_SECUREBITS = 28
_PR_SET_CHILD_SUBREAPER = 36
_PR_CAP_AMBIENT = 47
_PR_CAP_AMBIENT_RAISE = 2
_KEEP_POWERS_AS_ANY_USER = 1 << 2
_CAPABILITY_VERSION = 0x20080522
# Root may be running from another user's folder. Landlock still decides what can be opened.
_OVERRIDE_FILE_MODES = 1
_KILL = 5

assert sys.platform == "linux"

_MOST_POSSIBLE = 2**22
# In a range that systemd leaves unused, and then the one user that every container has.
_FIRST_SPARE_USER = 0x7000_0000
_NOBODY = 65534


def limit(most: int) -> bool:
    """The kernel counts by user and exempts root, so first try to get a count of our own."""
    if os.getuid() == 0:
        linux.leave_root_for(_FIRST_SPARE_USER + os.getpid(), _NOBODY)
    else:
        linux.try_own_user_namespace()
    linux.drop_root_powers()
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NPROC)
    allowed = _MOST_POSSIBLE if allowed == resource.RLIM_INFINITY else allowed

    def has_room(tasks: int) -> bool:
        resource.setrlimit(resource.RLIMIT_NPROC, (tasks, ceiling))
        thread = threading.Thread()
        try:
            thread.start()
        except RuntimeError:
            return False
        thread.join()
        return True

    # By trial, since a container does not see all the processes that count.
    counted = bisect.bisect(range(allowed), False, key=has_room)
    tasks = min(allowed, counted + most) if counted else allowed
    resource.setrlimit(resource.RLIMIT_NPROC, (tasks, tasks))
    return counted > 0


assert sys.platform == "linux"
_libc = ctypes.CDLL(None, use_errno=True)


def signal_when_parent_dies(signal_number: int) -> None:
    _prctl(PR_SET_PDEATHSIG, signal_number)


def adopt_orphans() -> None:
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)


def drop_root_powers() -> None:
    kept = _powers() & 1 << _OVERRIDE_FILE_MODES
    _libc.capset(_header(), (ctypes.c_uint32 * 6)(kept, kept, kept))
    # For the programs that we start, if we are root no longer.
    _prctl(_PR_CAP_AMBIENT, _PR_CAP_AMBIENT_RAISE, _OVERRIDE_FILE_MODES)


def leave_root_for(*users: int) -> None:
    """Become the first of these that the system allows, if any, and keep our powers for now."""
    # Without the power to kill, our parent could not end us afterwards.
    if _powers() & 1 << _KILL and _prctl(_PR_SET_SECUREBITS, _KEEP_POWERS_AS_ANY_USER):
        for user in users:
            with contextlib.suppress(OSError):
                os.setresuid(user, user, user)
                return


def try_own_user_namespace() -> None:
    _libc.unshare(CLONE_NEWUSER)


def _powers() -> int:
    # Effective, permitted and inheritable, for the low and then the high 32 capabilities.
    held = (ctypes.c_uint32 * 6)()
    _libc.capget(_header(), held)
    return int(held[0])


def _header() -> "ctypes.Array[ctypes.c_uint32]":
    return (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)


def _prctl(option: int, first: int, second: int = 0) -> bool:
    return bool(_libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))) == 0)
