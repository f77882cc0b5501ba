from importlib import import_module
from math import inf

import pytest

from tests.games.doudizhu.positions import DouDizhu
from tests.kit.stage import stage  # noqa: F401


@pytest.fixture(scope="session")
def game():
    game = DouDizhu()
    # Only its count of work then ends a search, however busy the machine is.
    import_module("search").SECONDS = inf
    return game
