"""Marks for tests that cannot run on some system. Each takes the reason, as a sentence."""

import ctypes
import os
import sys

import pytest

ON_LINUX = sys.platform == "linux"
ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")


def linux_only(reason):
    return pytest.mark.skipif(not ON_LINUX, reason=reason)


def windows_only(reason):
    return pytest.mark.skipif(not ON_WINDOWS, reason=reason)


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def not_under_wine(reason):
    """For what Windows does and Wine does not."""
    return pytest.mark.skipif(UNDER_WINE, reason=reason)


def skip_for_lack(reason):
    """`.ci/run` provides all that the tests need, so there the test fails instead."""
    (pytest.fail if ON_LINUX and os.environ.get("CI") else pytest.skip)(reason)
