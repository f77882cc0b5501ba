"""What a game declares, as a player meets it in a terminal."""

import asyncio
import os
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from launcher.client.play import starting
from launcher.protocol.sessions import Move, Pause
from launcher.protocol.users import User
from launcher.terminal.table_commands import offer_or_answer
from tests.support.clients import connect_as
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.driven_terminal import DrivenTerminal
from tests.support.server_process import ServerProcess
from tests.support.tally_game import build_tally_games
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with ServerProcess(folder, [build_tally_games(folder / "games")]) as running:
        yield running


def test_against_a_bot_with_a_clock_undo_the_log_and_saving(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play = ("play", "tally", "--terminal", "--server", server.url, "--bank", "20+1")
    with DrivenTerminal(*play, columns=100) as terminal:
        terminal.sees("(North, You) 0 pts 19:", "(East) 0 pts")
        terminal.enter("1")
        terminal.sees("added <b>1</b> in secret", "(East) 1 pts")
        terminal.enter("/undo")
        assert "secret" not in terminal.sees("A move was taken back.", "Totals [0, 0]")
        for totals in ("[2, 1]", "[4, 2]", "[6, 2]"):
            terminal.enter("2")
            terminal.sees(f"Totals {totals}")
        terminal.sees("You won!  Five reached", "#1", "#2")
        terminal.enter("/log")
        assert terminal.sees("Enter: back").count("added <b>2</b> in secret") == 3
        terminal.enter("/save")
        terminal.sees("Saved as cavoke-tally.txt.")
        assert (tmp_path / "cavoke-tally.txt").read_text() == "Totals [6, 2]"
        (tmp_path / "mine").write_text("kept")
        terminal.enter("/save mine")
        terminal.sees("mine already exists.")
        assert (tmp_path / "mine").read_text() == "kept"


@pytest.mark.parametrize(
    ("pushes", "unread"), [([["ann", "bob"], ["ann"], None], 0), ([["bob"], None], 1)]
)
def test_resume_holds_back_the_next_line_just_until_it_has_counted(pushes, unread):
    """Each push has those whom the pause waits for. Bob's may come first, and Ann may repeat it."""

    def push():
        waiting, bob = pushes.pop(0), User(user_id="bob", display_name="Bob")
        pause = waiting and Pause(by=bob, seconds=60, seconds_left=60, waiting=waiting)
        state.model.session = Mock(pause=pause)

    async def until(condition):
        while not condition():
            push()

    state = Mock(until=until)
    state.connection.me.user_id = "ann"
    push()
    asyncio.run(offer_or_answer(state, "/resume", ""))
    assert len(pushes) == unread


def test_offers_in_a_room_and_a_move_made_while_the_link_is_lost(server):
    with closing(connect_as("Bob", server.url)) as bob, CuttableProxy(server.port) as proxy:
        room = starting.open_room(bob, bob.api.get_game("tally"))
        session_id = room.session_id
        with DrivenTerminal(
            "join", room.invite_code, "--terminal", "--server", proxy.url
        ) as terminal:
            terminal.sees("Team 2, East, You", "10:00 each, plus 5 s a move")
            bob.api.start(session_id)
            bob.api.send_move(session_id, Move(move="2"))
            assert "secret" not in terminal.sees("Bob passed to ")
            terminal.enter("/draw")
            terminal.sees("You offered a draw. Waiting for Bob")
            bob.api.answer_offer(session_id, False)
            terminal.sees("The draw was declined.")
            bob.api.offer(session_id, "takeback")
            terminal.sees("Bob asks to take back their move.", "no longer be rated")
            terminal.enter("/accept draw")
            terminal.sees("The offer is a takeback.")
            terminal.enter("/accept takeback")
            terminal.sees("Totals [0, 0]", "The game is no longer rated.")

            terminal.enter("/pause")
            terminal.sees("You asked for a pause.")
            terminal.enter("/withdraw")
            wait_for(lambda: bob.api.get_session(session_id).pause is None)
            bob.api.pause(session_id)
            terminal.sees("Bob asks for a pause.", "/accept pause")
            terminal.enter("/accept pause")
            terminal.sees("Paused")
            bob.api.resume(session_id)
            terminal.sees("Bob would like to resume.")
            terminal.enter("/resume")
            wait_for(lambda: not bob.api.get_session(session_id).paused)

            bob.api.send_move(session_id, Move(move="1"))
            terminal.sees("Totals [1, 0]")
            proxy.drops_answers = True
            terminal.enter("2")
            wait_for(lambda: bob.api.get_update(session_id).turn == [0])
            proxy.cut()
            bob.api.send_move(session_id, Move(move="1"))
            proxy.restore()
            seen = terminal.sees("Totals [2, 2]", "added <b>2</b> in secret")
            assert seen.count("Bob passed to ") == 2


def test_a_script_in_another_language_is_told_the_scores_and_the_log(server):
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "launcher",
            "play",
            "tally",
            "--terminal",
            "--server",
            server.url,
            "--bank",
            "off",
        ],
        input="9\n2\n/undo\n1\n/rules\n",
        env=os.environ | {"LANGUAGE": "es_MX:en", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    told = ["Ahora no.", "Totales [2, 1]", "(Norte, You) 2 pts  ", "taken back", "Llega a cinco."]
    assert [part for part in told if part not in done.stdout] == [], done.stdout + done.stderr
