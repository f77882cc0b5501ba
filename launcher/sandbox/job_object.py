"""Windows: a job object, which limits a process's memory and the programs that it starts."""

import ctypes
import sys
from ctypes import c_size_t, wintypes

assert sys.platform == "win32"

_THIS_PROCESS = wintypes.HANDLE(-1)
_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_ACTIVE_PROCESS = 0x8
_LIMIT_PROCESS_MEMORY = 0x100
# Otherwise a crash waits behind Windows' own dialog.
_DIE_ON_UNHANDLED_EXCEPTION = 0x400


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("PerProcessUserTimeLimit", wintypes.LARGE_INTEGER),
        ("PerJobUserTimeLimit", wintypes.LARGE_INTEGER),
        ("LimitFlags", wintypes.DWORD),
        ("MinimumWorkingSetSize", c_size_t),
        ("MaximumWorkingSetSize", c_size_t),
        ("ActiveProcessLimit", wintypes.DWORD),
        ("Affinity", c_size_t),
        ("PriorityClass", wintypes.DWORD),
        ("SchedulingClass", wintypes.DWORD),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("BasicLimitInformation", _BasicLimits),
        ("IoInfo", ctypes.c_ulonglong * 6),
        ("ProcessMemoryLimit", c_size_t),
        ("JobMemoryLimit", c_size_t),
        ("PeakProcessMemoryUsed", c_size_t),
        ("PeakJobMemoryUsed", c_size_t),
    )


def enter(most_bytes: int, *, allow_programs: bool = False) -> None:
    """The limit on memory is for each process. With the handle closed, none can be lifted.

    There are no limits on the user interface: a job that has them cannot lie inside another, and
    a virtual environment's Python is in one already.
    """
    flags = _LIMIT_PROCESS_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION
    if not allow_programs:
        flags |= _LIMIT_ACTIVE_PROCESS
    basic = _BasicLimits(LimitFlags=flags, ActiveProcessLimit=1)
    limits = _ExtendedLimits(BasicLimitInformation=basic, ProcessMemoryLimit=most_bytes)
    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel.CreateJobObjectW.restype = wintypes.HANDLE
    job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
    try:
        if not (
            job
            and kernel.SetInformationJobObject(
                job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel.AssignProcessToJobObject(job, _THIS_PROCESS)
        ):
            raise OSError(
                f"Windows refused a job object: {ctypes.WinError(ctypes.get_last_error())}"
            )
    finally:
        kernel.CloseHandle(job)
