"""Tracebacks come from other processes as text, so their frames are found in the text."""

import re

# The file, the line, and the rest of the frame without its last line break.
FRAME = re.compile(r'^ *File "([^"\n]+)", line (\d+)(.*(?:\n    .*)*)\n?', re.MULTILINE)


def is_at_breakpoint(trace: str) -> bool:
    """A debugger that is told to quit, or has no terminal, ends the call. Pythons differ in how."""
    return "BdbQuit" in trace or ("breakpoint(" in trace and "SystemExit" in trace)
