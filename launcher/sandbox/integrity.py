"""Windows: low integrity, at which a process cannot change the user's files or other processes.

It can still read, and use the network. A process cannot raise its integrity again.
"""

import ctypes
import sys
from ctypes import byref, wintypes

assert sys.platform == "win32"

_LOW = "S-1-16-4096"
_THIS_PROCESS = wintypes.HANDLE(-1)
_TOKEN_ADJUST_DEFAULT = 0x80
_TOKEN_INTEGRITY_LEVEL = 25
_SE_GROUP_INTEGRITY = 0x20


class _MandatoryLabel(ctypes.Structure):
    _fields_ = (("Sid", wintypes.LPVOID), ("Attributes", wintypes.DWORD))


def lower() -> None:
    security = ctypes.WinDLL("advapi32", use_last_error=True)
    kernel = ctypes.WinDLL("kernel32")
    token, sid = wintypes.HANDLE(), wintypes.LPVOID()
    try:
        if not (
            security.OpenProcessToken(_THIS_PROCESS, _TOKEN_ADJUST_DEFAULT, byref(token))
            and security.ConvertStringSidToSidW(_LOW, byref(sid))
            and security.SetTokenInformation(
                token,
                _TOKEN_INTEGRITY_LEVEL,
                byref(_MandatoryLabel(sid, _SE_GROUP_INTEGRITY)),
                ctypes.sizeof(_MandatoryLabel) + security.GetLengthSid(sid),
            )
        ):
            raise OSError(
                f"Windows refused low integrity: {ctypes.WinError(ctypes.get_last_error())}"
            )
    finally:
        kernel.LocalFree(sid)
        kernel.CloseHandle(token)
