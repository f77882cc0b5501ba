"""Limits that a process puts on itself and its children, and cannot lift.

Each returns False where the system cannot enforce it, and raises where it should and did not.
Files come first, before any thread starts.
"""

import sys
import sysconfig
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from launcher.sandbox.environment import private_paths

_SYSTEM_LIBRARIES = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/usr/share/zoneinfo",
)
# Each pipe holds memory in the kernel, which no other limit counts.
_MOST_OPEN_FILES = 1024


def is_possible() -> bool:
    """Whether this system enforces both `restrict_files` and `restrict_calls`, as rules need."""
    return all(mechanisms().values())


def mechanisms() -> dict[str, bool]:
    """What confinement rests on, and whether this system has it."""
    if sys.platform != "linux":
        return {"Landlock": False, "seccomp": False}
    from launcher.sandbox import landlock, seccomp

    return {"Landlock": landlock.version() > 0, "seccomp": seccomp.is_supported()}


def restrict_files(
    read: Iterable[Path],
    write: Iterable[Path] = (),
    devices: Iterable[Path] = (),
    *,
    scope_signals: bool = True,
) -> bool:
    """Allow only these paths, and signals only among ourselves. Missing paths are skipped.

    Without `scope_signals`, signals are refused only from `restrict_calls` on.
    """
    if sys.platform != "linux":
        return False
    from launcher.sandbox import landlock, linux, seccomp

    seccomp.prepare()
    linux.drop_root_powers()
    return landlock.restrict(read, write, devices, private_paths(), scope_signals)


def restrict_calls(*, allow_programs: bool = False, allow_shared_memory: bool = True) -> bool:
    """Refuse new sockets, new processes, and whatever else reaches outside, on all threads.

    Displays need shared memory; a process with no window should give it up.
    """
    if sys.platform != "linux":
        return False
    from launcher.sandbox import landlock, seccomp

    return seccomp.restrict(
        allow_programs=allow_programs,
        allow_shared_memory=allow_shared_memory,
        allow_signals=allow_programs and landlock.contains_signals(),
    )


def limit_memory(most_bytes: int) -> bool:
    """Make allocations past the limit fail. Call it before `restrict_calls`."""
    if sys.platform == "win32":
        from launcher.sandbox import job_object

        with suppress(OSError):
            job_object.enter(most_bytes, allow_programs=True)
            return True
    if sys.platform != "linux":
        return False
    import resource

    # Not the address space, of which some runtimes reserve gigabytes that they never touch.
    limits = {resource.RLIMIT_DATA: most_bytes, resource.RLIMIT_NOFILE: _MOST_OPEN_FILES}
    for kind, most in limits.items():
        _, ceiling = resource.getrlimit(kind)
        limit = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(kind, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    return True


def limit_tasks(most: int) -> bool:
    """Make starting more processes and threads than this fail. Call it before any thread starts.

    Root becomes another user, who can still read what root could.
    """
    if sys.platform != "linux":
        return False
    from launcher.sandbox import linux

    return linux.limit(most)


def runtime_paths() -> list[Path]:
    """What Python, our own modules and the system's libraries are loaded from."""
    known = sysconfig.get_paths()
    paths = [Path(known[name]) for name in ("stdlib", "platstdlib", "purelib", "platlib")]
    paths += [Path(entry) for entry in sys.path if entry.endswith(("-packages", "lib-dynload"))]
    paths += [Path(sys.base_prefix, "lib"), Path(__file__).resolve().parent.parent]
    if bundle := getattr(sys, "_MEIPASS", None):
        # A frozen build keeps its modules inside its program.
        paths += [Path(bundle), Path(sys.executable)]
    return list(dict.fromkeys([*paths, *map(Path, _SYSTEM_LIBRARIES)]))
