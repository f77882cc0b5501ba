"""For tests that use the fixture `logic_of`."""

import base64
import pickle

import pytest

from launcher.rules.state_forms import PICKLE_MARK


def stored(state):
    """As Python rules store it."""
    return PICKLE_MARK + base64.b64encode(pickle.dumps(state)).decode()


ZERO = stored(0)
native_only = pytest.mark.parametrize("worker_kind", ["native"], indirect=True)
webassembly_only = pytest.mark.parametrize("worker_kind", ["webassembly"], indirect=True)
