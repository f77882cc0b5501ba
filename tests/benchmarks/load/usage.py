"""What a server costs the machine, with all the processes that it started."""

import asyncio
import sys
import time
from contextlib import suppress

import psutil

_QUIET_SECONDS = 0.05
# Of one core. An idle server still pings its clients.
_QUIET_SHARE = 0.04


def family(pids):
    for pid in pids:
        parent = psutil.Process(pid)
        yield parent
        yield from parent.children(recursive=True)


def _total(processes, read):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess, OSError):
            total += read(process)
    return total


def _cpu_seconds_of(process):
    user, system, *ended_children = process.cpu_times()[:4]
    if sys.platform != "linux":
        return user + system + sum(ended_children)
    # Those count in ticks of 10 ms. This is the exact clock that clock_getcpuclockid(3) names.
    return time.clock_gettime(~process.pid << 3 | 2) + sum(ended_children)


def _cpu_seconds(processes):
    return _total(processes, _cpu_seconds_of)


async def settled_cpu_seconds(pids):
    """Waits until the server is quiet, since boardgame.io stores a move after it has told of it."""
    processes = list(family(pids))
    latest = _cpu_seconds(processes)
    for _ in range(100):
        await asyncio.sleep(_QUIET_SECONDS)
        earlier, latest = latest, _cpu_seconds(processes)
        if latest - earlier < _QUIET_SHARE * _QUIET_SECONDS:
            break
    return latest


def resident_bytes(pids):
    """Pages that processes share count once for each, so this errs on the high side."""
    return _total(family(pids), lambda process: process.memory_info().rss)
