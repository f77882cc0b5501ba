from contextlib import suppress

import psutil


def children_of(pid, kind, recursive=True):
    """Those of a kind such as "table". Others, like the one that draws covers, end meanwhile."""
    found = []
    for child in psutil.Process(pid).children(recursive):
        with suppress(psutil.NoSuchProcess):
            if kind in child.cmdline():
                found.append(child)
    return found
