"""Linux: which files a process may open."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import landlockpy
from landlockpy import AccessFS, AccessNet, RestrictFlag, Ruleset, Scope

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE
_WRITE = (
    AccessFS.READ_FILE
    | AccessFS.READ_DIR
    | AccessFS.WRITE_FILE
    | AccessFS.TRUNCATE
    | AccessFS.MAKE_REG
    | AccessFS.MAKE_DIR
    | AccessFS.REMOVE_FILE
    | AccessFS.REMOVE_DIR
    | AccessFS.REFER
)
_DEVICE = AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.WRITE_FILE | AccessFS.IOCTL_DEV
# The kernel refuses a rule that gives a file the rights of a folder.
_FOR_FILES = (
    AccessFS.READ_FILE
    | AccessFS.WRITE_FILE
    | AccessFS.EXECUTE
    | AccessFS.TRUNCATE
    | AccessFS.IOCTL_DEV
)


def restrict(
    read: Iterable[Path],
    write: Iterable[Path],
    devices: Iterable[Path],
    private: list[Path],
    scope_signals: bool,
) -> bool:
    if not (abi := version()):
        return False
    grants = [
        *(grant for path in read for grant in _reading(path, private)),
        (_READ, [Path("/dev/urandom"), Path("/dev/random"), Path("/dev/zero")]),
        (_WRITE, [*write, Path("/dev/null")]),
        (_DEVICE, list(devices)),
    ]
    # Sockets are left to seccomp, because a window has yet to connect to its display.
    handled = landlockpy.fs_for_abi(abi) & ~AccessFS.RESOLVE_UNIX
    scoped = Scope.SIGNAL if scope_signals else Scope(0)
    with Ruleset(handled_fs=handled, handled_net=AccessNet.NONE, scoped=scoped) as rules:
        for rights, paths in grants:
            for path in paths:
                with contextlib.suppress(OSError):
                    rules.allow_path(path, rights if path.is_dir() else rights & _FOR_FILES)
        rules.restrict(RestrictFlag.TSYNC)
    return True


def _reading(path: Path, private: list[Path]) -> Iterator[tuple[AccessFS, list[Path]]]:
    """Landlock can only allow, so a folder with something private in it is allowed in parts."""
    real = path.resolve()
    if not any(each.is_relative_to(real) for each in private):
        yield _READ, [path]
    elif real not in private:
        # Python lists a folder to import from it.
        yield AccessFS.READ_DIR, [path]
        with contextlib.suppress(OSError):
            for entry in path.iterdir():
                if not entry.is_symlink():
                    yield from _reading(entry, private)


def contains_signals() -> bool:
    """Whether `restrict` also keeps a process from signalling those outside."""
    return Scope.SIGNAL in landlockpy.scope_for_abi(version())


def version() -> int:
    """0 where there is no Landlock."""
    try:
        return landlockpy.abi_version()
    except OSError:
        # A container's own filter may refuse the question.
        return 0
