"""Ctrl+C and Ctrl+Break for one process, on every system."""

import ctypes
import signal

import pytest

from tests.support.systems import ON_WINDOWS

CTRL_C, CTRL_BREAK = "Ctrl+C", "Ctrl+Break"
each_stop_key = pytest.mark.parametrize("key", [CTRL_C, CTRL_BREAK] if ON_WINDOWS else [CTRL_C])


def interrupt(process, key=CTRL_C):
    """Given a `Popen`."""
    if not ON_WINDOWS:
        process.send_signal(signal.SIGINT)
    elif process.poll() is None:
        # A console starts this thread in each of its processes, which would include the tests'.
        pointer, kernel = ctypes.c_void_p, ctypes.windll.kernel32
        routine = ctypes.cast(ctypes.windll.kernelbase.CtrlRoutine, pointer)
        event = pointer(signal.CTRL_C_EVENT if key == CTRL_C else signal.CTRL_BREAK_EVENT)
        thread = kernel.CreateRemoteThread(
            pointer(process._handle), None, None, routine, event, 0, None
        )
        kernel.CloseHandle(thread)


def ask_to_stop(process):
    """As a service manager would. On Windows, `terminate` leaves a process no time to tidy up."""
    if ON_WINDOWS:
        interrupt(process, CTRL_BREAK)
    else:
        process.terminate()
