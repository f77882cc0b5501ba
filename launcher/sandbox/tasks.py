"""Linux: how many processes and threads may be started."""

import bisect
import os
import resource
import sys
import threading

from launcher.sandbox import linux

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
