"""Plays a bundled game through its real QML, in a real game window, against a real server.

    def test_a_whole_game(arrive):
        game = arrive("Ann").play_bots("lastcard", players=3, settings={"auto_call": True})
        while moves := game.wait_for_moves():            # none once the game is over
            with game.moving():                          # waits until the server has moved on
                game.table.press("D")                    # see tests/support/driven_table.py
        game.table.wait_for_text("won")
        game.wait_for_sound("win.wav")

For several people: `room = ann.open_room("bingo", bob)`, `ann.api.start(room.session_id)` and
`bob.open(room.session_id)`. Whoever joins the room after the start watches.

A Qt warning in a window fails the test, and so does a sound that the game's client lacks.
"""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from launcher.client.play import starting
from launcher.desktop.game.windows import GameWindows
from launcher.system.folders import BUNDLED_GAMES
from launcher.windowing.sound_files import sound_in
from tests.support.clients import connect_as
from tests.support.driven_table import pump_until
from tests.support.server_process import ServerProcess

# A real round ends by the clock, however far the test has got.
_PATIENT_CALLER = """

def wake_after(state):
    blank = unmarked(state.cards[0], state.marks[0])
    is_ready = state.step and blank and not set(blank) & set(state.called)
    return state.draw_ms / 1000 if is_ready else None
"""


class OpenGame:
    """One person's window on a game. All but `table` and `sounds` is the server's word."""

    def __init__(self, api, session_id, table, sounds):
        self.session_id = session_id
        self.table = table
        # The file names, in the order asked for.
        self.sounds = sounds
        self._api = api

    @property
    def update(self):
        return self._api.get_update(self.session_id)

    @property
    def result(self):
        return self.update.result

    @property
    def view(self):
        """This person's first seat's, or the public one."""
        update = self.update
        return json.loads(next(iter(update.views.values()), update.public_view))

    def wait_for_view(self, condition):
        return pump_until(lambda: condition(view := self.view) and view, "a fitting view")

    def wait_for_result(self):
        return pump_until(lambda: self.result, "the game to end")

    def wait_for_sound(self, name):
        pump_until(lambda: name in self.sounds, f"the sound {name}")

    def wait_for_moves(self):
        """The legal moves, once there are any. The window may be a moment behind the server."""

        def settled():
            state = self._api.get_state(self.session_id, legal_moves=True)
            return state if state.legal_moves or state.is_terminal else None

        return pump_until(settled, "something to do").legal_moves or []

    @contextmanager
    def moving(self):
        before = self.update.version
        yield
        pump_until(lambda: self.update.version > before, "the move to be accepted")


class Visitor:
    """A person on the server, with game windows of their own."""

    def __init__(self, url, name, tables):
        self.connection = connect_as(name, url)
        self.api = self.connection.api
        self.windows = GameWindows()
        # Things are then where they will stay, so a click cannot miss.
        self.windows.set_reduced_motion(True)
        self.windows.shared.sounds.play = self._note_sound
        self.sounds = []
        self.missing_sounds = []
        self._tables = tables

    def play_bots(self, game_id, **options):
        """The options are those of `starting.play_against_bots`."""
        session = starting.play_against_bots(self.connection, self.api.get_game(game_id), **options)
        return self.open(session.session_id)

    def pass_and_play(self, game_id, **options):
        session = starting.pass_and_play(self.connection, self.api.get_game(game_id), **options)
        return self.open(session.session_id)

    def open_room(self, game_id, *guests, **options):
        """The game in it waits to be started."""
        room = starting.open_room(self.connection, self.api.get_game(game_id), **options)
        for guest in guests:
            guest.api.join_room(room.invite_code)
        return room

    def open(self, session_id):
        self.windows.open(self.connection, session_id)
        return self._shown(session_id)

    def open_replay(self, session_id):
        self.windows.open_replay(self.connection, session_id)
        return self._shown(session_id)

    def leave(self):
        self.windows.close_all()
        self.connection.close()

    def _shown(self, session_id):
        table = self._tables.of(self.windows, session_id)
        return OpenGame(self.api, session_id, table, self.sounds)

    def _note_sound(self, bundle, name):
        (self.sounds if sound_in(bundle, name) else self.missing_sounds).append(Path(name).name)


def _write_patient_bingo(folder):
    """Its caller starts at the first move, and waits while seat 0 has a mark or a call to make."""
    shutil.copytree(BUNDLED_GAMES / "bingo", folder)
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | {"id": "patient-bingo"}))
    with (folder / "logic.py").open("a") as rules:
        rules.write(_PATIENT_CALLER)
    return folder


@pytest.fixture(scope="session")
def bundled_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder, games=[_write_patient_bingo(folder / "bingo")]) as server:
        yield server


@pytest.fixture
def arrive(bundled_server, driven_tables):
    """`arrive("Ann")` is a `Visitor`."""
    visitors = []

    def arrive(name, url=bundled_server.url):
        visitors.append(Visitor(url, name, driven_tables))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.leave()
    assert not [name for visitor in visitors for name in visitor.missing_sounds]
