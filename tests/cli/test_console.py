"""Stopping a command from the keyboard, and its text in pipes, alike on every system."""

import subprocess
import sys

import psutil

from launcher.system.folders import BUNDLED_GAMES, log_folder
from tests.support.children import children_of
from tests.support.interrupting import each_stop_key, interrupt
from tests.support.piped_command import COMMAND, running
from tests.support.waiting import wait_for


@each_stop_key
def test_a_server_stops_and_leaves_its_database_in_one_file(tmp_path, key):
    with running("serve", "--port", 0, "--data-dir", tmp_path) as server:
        server.says("Listening on")
        assert list(tmp_path.glob("*-wal"))
        assert server.stop(key) == 0
    assert list(tmp_path.glob("*-wal")) == []


@each_stop_key
def test_a_game_in_a_pipe_takes_chinese_and_says_how_to_resume(key):
    with running("--profile", "小明", "play", "tictactoe", "--terminal") as game:
        game.says("Your turn")
        game.enter("你好")
        game.says("> 你好")
        assert game.stop(key) == 0
    assert "小明" in game.said.splitlines()[-1]


@each_stop_key
def test_a_long_command_ends_with_130(key):
    with running("simulate", BUNDLED_GAMES / "tictactoe", "--games", 1_000_000) as command:
        wait_for(lambda: children_of(command.pid, "simulation"), "a worker", 90)
        assert command.stop(key) == 130


@each_stop_key
def test_a_second_launcher_shares_the_first_ones_server_and_outlasts_it(key):
    def has_a_game(launcher):
        return len(children_of(launcher.pid, "window")) and "Listening" in server_log()

    def server_log():
        path = log_folder() / "local-server.log"
        return path.read_text("utf-8") if path.exists() else ""

    with running("play", "tictactoe") as first:
        wait_for(lambda: has_a_game(first), "the first game", 90)
        [server] = children_of(first.pid, "local-server", recursive=False)
        with running("play", "tictactoe") as second:
            wait_for(lambda: has_a_game(second), "the second game", 90)
            interrupt(first, key)
            assert first.wait(60) == 0
            assert not psutil.wait_procs([server], 0)[0]
            assert second.stop(key) == 0
    assert psutil.wait_procs([server], 30)[1] == []
    assert server_log().count("Listening") == 1


def test_a_printed_command_keeps_its_chinese_path(tmp_path):
    done = subprocess.run([*COMMAND, "new", tmp_path / "五子棋 1"], capture_output=True, check=True)
    assert "五子棋 1" in done.stdout.decode()


def test_input_from_nowhere_is_no_terminal_to_ask_at():
    code = (
        "import sys, launcher.system.console as c; c.prepare_streams(); print(sys.stdin.isatty())"
    )
    asked = subprocess.run(
        [sys.executable, "-c", code], stdin=subprocess.DEVNULL, capture_output=True
    )
    assert asked.stdout.strip() == b"False"


def test_a_childs_log_is_utf8(tmp_path):
    (tmp_path / "数据").mkdir()
    (tmp_path / "数据" / "data").write_text("a file in the folder's place")
    child = [*COMMAND, "--child", "local-server", tmp_path / "数据"]
    assert "数据" in subprocess.run(child, capture_output=True).stderr.decode()
