"""For root: python as_nobody.py COMMAND… runs the command as an ordinary user.

This Python or the checkout may lie in root's closed home. A mount namespace, which ends with the
command, then shows the user just those folders.
"""

import ctypes
import os
import sys
from pathlib import Path

NOBODY = 65534
NEW_MOUNTS, BIND, RECURSIVE, PRIVATE = 0x20000, 0x1000, 0x4000, 0x40000
libc = ctypes.CDLL(None, use_errno=True)


def mount(source, target, kind, flags):
    if libc.mount(os.fsencode(source), os.fsencode(target), kind, ctypes.c_ulong(flags), None):
        raise OSError(ctypes.get_errno(), f"Cannot mount {target}")


def closed_ancestor(folder):
    return next((each for each in reversed(folder.parents) if not each.stat().st_mode & 1), None)


def open_up(folders):
    closed = {folder: ancestor for folder in folders if (ancestor := closed_ancestor(folder))}
    if not closed:
        return
    if libc.unshare(NEW_MOUNTS):
        raise OSError(ctypes.get_errno(), "Cannot make a mount namespace")
    mount("none", "/", None, RECURSIVE | PRIVATE)
    held = {folder: os.open(folder, os.O_PATH) for folder in closed}
    for ancestor in set(closed.values()):
        mount("none", ancestor, b"tmpfs", 0)
    for folder, descriptor in held.items():
        folder.mkdir(parents=True, exist_ok=True)
        mount(f"/proc/self/fd/{descriptor}", folder, None, BIND | RECURSIVE)


if __name__ == "__main__":
    os.umask(0o022)
    open_up(
        [Path(each).resolve() for each in (sys.base_prefix, sys.prefix, f"{__file__}/../../..")]
    )
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    os.execv(sys.argv[1], sys.argv[1:])
