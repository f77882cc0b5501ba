"""Linux calls that Python does not wrap."""

import ctypes

_PR_SET_PDEATHSIG = 1
_PR_SET_CHILD_SUBREAPER = 36
_CAPABILITY_VERSION = 0x20080522
# Root may be running from another user's folder. Landlock still decides what can be opened.
_OVERRIDE_FILE_MODES = 1 << 1

_libc = ctypes.CDLL(None, use_errno=True)


def signal_when_parent_dies(signal_number: int) -> None:
    _libc.prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal_number), 0, 0, 0)


def adopt_orphans() -> None:
    _libc.prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)


def drop_root_powers() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
    # Effective, permitted and inheritable, for the low and then the high 32 capabilities.
    held = (ctypes.c_uint32 * 6)()
    _libc.capget(header, held)
    kept = held[0] & _OVERRIDE_FILE_MODES
    _libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept))
