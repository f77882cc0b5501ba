"""What a server costs the machine, with all the processes that it started."""

import asyncio
from contextlib import suppress

import psutil


def family(pids):
    for pid in pids:
        parent = psutil.Process(pid)
        yield parent
        yield from parent.children(recursive=True)


def _total(processes, read):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += read(process)
    return total


def _cpu_seconds(processes):
    # The third and fourth times are those of children that have ended.
    return _total(processes, lambda process: sum(process.cpu_times()[:4]))


async def settled_cpu_seconds(pids):
    """Waits until the server is quiet, since boardgame.io stores a move after it has told of it."""
    processes = list(family(pids))
    latest = _cpu_seconds(processes)
    for _ in range(100):
        await asyncio.sleep(0.05)
        earlier, latest = latest, _cpu_seconds(processes)
        if latest == earlier:
            break
    return latest


def resident_bytes(pids):
    """Pages that processes share count once for each, so this errs on the high side."""
    return _total(family(pids), lambda process: process.memory_info().rss)
