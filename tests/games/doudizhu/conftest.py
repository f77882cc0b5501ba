import pytest

from tests.games.doudizhu.positions import DouDizhu


@pytest.fixture(scope="session")
def game():
    return DouDizhu()
