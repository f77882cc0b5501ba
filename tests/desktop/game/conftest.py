import pytest

from launcher.client.play import starting
from launcher.desktop.game.windows import GameWindows
from tests.support.clients import connect_as
from tests.support.driven_table import driven_tables, pump_until  # noqa: F401
from tests.support.sample_games import build_original_style_game, build_secrets_game
from tests.support.server_process import ServerProcess

SIGNALS = ("progress", "opened", "closed", "failed", "resignRequested", "backRequested", "yourTurn")


class Person:
    """A connection, its game windows, and every signal that they have sent."""

    def __init__(self, url, name, tables):
        self.connection = connect_as(name, url)
        self.api = self.connection.api
        self.windows = GameWindows()
        self.heard = []
        self._tables = tables
        for signal in SIGNALS:
            getattr(self.windows, signal).connect(
                lambda *arguments, signal=signal: self.heard.append((signal, *arguments))
            )

    def open(self, session_id):
        self.windows.open(self.connection, session_id)
        return self.table(session_id)

    def table(self, session_id):
        return self._tables.of(self.windows, session_id)

    def hears(self, signal):
        """The arguments of the first such signal."""
        return pump_until(lambda: [each for each in self.heard if each[0] == signal], signal)[0][1:]

    def start_with(self, game_id, *guests, **options):
        room = starting.open_room(self.connection, self.api.get_game(game_id), **options)
        for guest in guests:
            guest.api.join_room(room.invite_code)
        self.api.start(room.session_id)
        return room


@pytest.fixture(scope="session")
def game_server(tmp_path_factory):
    games = tmp_path_factory.mktemp("games")
    build_original_style_game(games)
    build_secrets_game(games)
    with ServerProcess(tmp_path_factory.mktemp("server"), games=[games]) as server:
        yield server


@pytest.fixture
def person(game_server, driven_tables):  # noqa: F811
    people = []

    def arrive(name, url=game_server.url):
        people.append(Person(url, name, driven_tables))
        return people[-1]

    yield arrive
    for each in people:
        each.windows.close_all()
        each.connection.close()
