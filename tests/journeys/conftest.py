import pytest

from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.sample_games import build_original_style_game, build_secrets_game
from tests.support.server_process import ServerProcess


def pytest_itemcollected(item):
    item.add_marker(OFFSCREEN_NOISE)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all journeys, serving tic-tac-toe and the two sample games."""
    folder = tmp_path_factory.mktemp("server")
    build_original_style_game(folder / "games")
    build_secrets_game(folder / "games")
    with ServerProcess(folder, [folder / "games"], bot_offer_seconds=0.3) as running:
        yield running


@pytest.fixture
def notifications(monkeypatch):
    """The desktop notifications of every launcher in the test."""
    sent = []
    monkeypatch.setattr(
        "launcher.desktop.notifications.notify", lambda title, _: sent.append(title)
    )
    return sent
