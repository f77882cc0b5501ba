import os
import re
import shlex
import subprocess
import sys

from launcher.client.play import starting
from launcher.protocol.sessions import Move
from tests.support.commands import cavoke
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.driven_terminal import CTRL_C, NO_DISPLAY, PAGE_DOWN, UP, DrivenTerminal
from tests.support.waiting import wait_for

COLOUR = re.compile(rb"\x1b\[[\d;]*(?<!\d)[349][0-8][;m]")


def prompt(terminal):
    return terminal.text.split("\n")[terminal.screen.cursor.y]


def test_a_game_with_a_friend_from_the_room_to_the_rematch(server, ann):
    room = starting.open_room(ann, ann.api.get_game("tictactoe"), turn_seconds=600)
    table = room.session_id
    ann.feed.watch_session(table)

    def ann_plays(move):
        wait_for(lambda: ann.api.send_move(table, Move(move=move)).accepted, "Ann's turn")

    with CuttableProxy(server.port) as proxy:
        with DrivenTerminal("join", room.invite_code, "--terminal", "--server", proxy.url) as bob:
            bob.sees("Ann's room", "Noughts, You", "Waiting for the host", "10:00 a turn")
            bob.enter("hello there")
            bob.sees("Bob: hello there")
            bob.enter("/start")
            bob.shows(lambda text: re.search(r"Ann \(Crosses\) +\d+:\d\d", text), "Ann's clock")

            bob.press("44")
            ann_plays("4")
            ann.api.chat(room.room_id, "your go")
            bob.sees("[X]", "Your turn", "Ann: your go", "> 44")
            assert b"\x07" in bob.written
            assert COLOUR.search(bob.written)
            bob.press("\r")
            bob.sees("Choose a square from 0 to 8")
            bob.press(UP)
            bob.shows(lambda _: prompt(bob) == "> 44")

            proxy.cut()
            bob.sees("Reconnecting")
            bob.enter("\x150")
            proxy.restore()
            bob.shows(lambda text: "[O]" in text and "Reconnecting" not in text)

            bob.press(CTRL_C)
            assert bob.exit_code() == 0
            assert bob.is_restored
            resume_command = re.search("keep your seat:\n +cavoke (.*)", bob.text)[1]

        with DrivenTerminal(*shlex.split(resume_command)) as bob:
            ann_plays("1")
            bob.sees("Your turn")
            bob.enter("/resign")
            bob.sees("cannot be taken back")
            bob.enter("o 2")
            ann_plays("7")
            bob.sees("Ann won")
            ann.api.rematch(table)
            bob.sees("Ann would like a rematch")
            bob.enter("/rem\t")
            bob.sees("Bob (Crosses, You)", "Your turn")
            bob.enter("/resign yes")
            bob.sees("Bob resigned")
            bob.enter("/room")
            bob.sees("Invite code")
            ann.api.kick(room.room_id, ann.api.get_room(room.room_id).members[1].user_id)
            assert bob.exit_code() == 1
            assert "removed you" in bob.text


def test_dou_dizhu_to_the_end_on_a_narrow_plain_terminal(server):
    arguments = "play", "doudizhu", "--terminal", "--level", "Easy", "--server", server.url
    with DrivenTerminal(*arguments, columns=44, rows=30, NO_COLOR="1", LC_ALL="C") as me:
        me.sees("Your turn", "Tab: moves")
        me.enter("/rules")
        me.sees("One player becomes the landlord", "PgDn")
        # Should a bot have bid 3 already, this is refused or plays a 3.
        me.enter("3")
        me.sees("Not seen")
        while "/rematch" not in me.text:
            me.shows(lambda text: "Tab: moves" in text or "/rematch" in text)
            if "/rematch" in me.text:
                break
            me.press("x")
            me.shows(lambda _: prompt(me) == "> x")
            board = me.text.split("---")[0]
            hint = re.search(r"(?:or|as):\s+(\w+)", board)
            me.enter(f"\x15{' '.join(hint[1].lower())}" if hint else "\x15p")
            me.shows(lambda text, board=board: "/rematch" in text or not text.startswith(board))
        me.resize(20, 8)
        me.sees("won")
        me.resize(80, 24)
        me.shows(lambda text: re.search("The (landlord wins|peasants win)", text))
        me.enter("quit")
        assert me.exit_code() == 0
        assert re.search("The (landlord wins|peasants win)", me.text)
        assert me.written.isascii()
        assert not COLOUR.search(me.written)


def test_a_host_sets_up_bingo_and_marks_a_live_card_while_a_friend_watches(server, ann):
    with DrivenTerminal("play", "bingo", "--terminal", "--friends", "--server", server.url) as bob:
        code = bob.shows(lambda text: re.search(r"Invite code +(\d{3}) (\d{3})", text)).expand(
            r"\1\2"
        )
        for line, outcome in [
            ("/set draw_ms fast", "fast is not a number"),
            ("/set draw_ms=300", "draw_ms 300"),
            # All 90 balls, so that the round outlasts a slow start of the watcher.
            ("/set short_round off", "short_round off"),
            ("/bot", "18 free seats"),
            ("/unbot 2", "19 free seats"),
            ("/strat", "Did you mean /start?"),
        ]:
            bob.enter(line)
            bob.sees(outcome)
        ann.api.join_room(code, sit=False)
        bob.sees("Watching: Ann")
        bob.enter("/start")
        number = bob.shows(lambda text: re.search(r"(\d\d)\*", text))[1]
        bob.enter(number)
        bob.sees(f"[{number}]", "8 to go")
        with DrivenTerminal(
            "join", code, "--terminal", "--server", server.url, "--profile", "ann", TERM="dumb"
        ) as watcher:
            watcher.sees("Bob            #........", "You are watching")
            assert b"\x1b" not in watcher.written
            assert b"+---" not in watcher.written
            watcher.enter("quit")
            assert watcher.exit_code() == 0
            assert b"Traceback" not in watcher.written
        bob.process.terminate()
        assert bob.exit_code() == 0
        assert bob.is_restored


def test_pass_and_play_hides_each_view_until_its_player_is_there(server):
    with DrivenTerminal("play", "hot-seat", "--terminal", "--server", server.url) as us:
        assert "secret-" not in us.sees("Pass to North")
        us.enter("")
        us.sees("secret-0")
        us.enter("pass")
        us.shows(lambda text: "Pass to East" in text and "secret-" not in text)
        assert b"secret-1" not in us.written
        us.enter("")
        us.sees("secret-1", "East to move")


def test_a_game_cannot_steer_the_terminal(server):
    with DrivenTerminal("play", "unruly", "--terminal", "--server", server.url) as me:
        me.sees("before]0;owned[2J31mafter [red]x[/red]", "PgDn")
        me.press(PAGE_DOWN * 3)
        me.sees("row 39")
        for keys, outcome in [("\t\r", "mway"), ("/moves\r", "go]0;"), ("/rules\r", "[5m on")]:
            me.press(keys)
            me.sees(outcome)
        for code in ("\x1b]", "\x07", "\x1b[2J", "\x9b", "\u202e", "\x1b[5m"):
            assert code.encode() not in me.written


def test_piped_moves_wait_their_turn_and_resume_on_this_computer_without_qt():
    def piped(typed, *options):
        command = [sys.executable, *options, "-m", "launcher", "play", "tictactoe", "--terminal"]
        environment = os.environ | NO_DISPLAY | {"CAVOKE_BOT_PACE_SECONDS": "0.02"}
        return subprocess.run(
            command, input=typed, capture_output=True, env=environment, check=True
        )

    first = piped("\ufeff4\r\n\r\n4\r\n".encode(), "-X", "importtime")
    said = first.stdout.decode().replace("\r\n", "\n")
    assert said.index("[O]") < said.index("That square is taken.")
    assert said.endswith("To go on with it:\n  cavoke play tictactoe --terminal\n")
    assert b"launcher.terminal.plain" in first.stderr
    assert not re.search(b"PySide|shiboken|fastapi", first.stderr)

    second = piped("/resign yes".encode("utf-16"))
    assert re.match(
        r"(?s)Back where you left off.*\[X\].* resigned\.\n$",
        second.stdout.decode().replace("\r\n", "\n"),
    )
    assert second.stderr == b""


def test_a_script_waits_for_what_its_commands_did_when_the_news_is_late(server):
    late_news = """
import time
from launcher.cli import main
from launcher.client.api.feed import Feed
deliver = Feed._deliver
Feed._deliver = lambda feed, event: (time.sleep(0.05), deliver(feed, event))
main()
"""
    arguments = "play", "tictactoe", "--terminal", "--friends", "--server", server.url
    typed = "/bot\n/start\n/resign yes\n/rematch\n/resign yes\n"
    said = subprocess.check_output(
        [sys.executable, "-c", late_news, *arguments], input=typed, text=True
    )
    assert (said.count("resigned."), "There is no" in said) == (2, False), said


def test_a_script_sees_its_room_once_seats_a_bot_and_leaves_with_no_complaint(server):
    arguments = "play", "levels", "--terminal", "--friends", "--server", server.url
    said = subprocess.check_output(
        [sys.executable, "-m", "launcher", *arguments], input="/bot very hard\n/leave\n", text=True
    )
    before, _, after = said.partition("> /bot")
    assert (before.count("Invite code"), "3 free seats" in before) == (1, True)
    assert "Very Hard" in after


def test_a_game_with_no_text_view_is_refused_before_a_seat_is_taken(server, ann):
    room = starting.open_room(ann, ann.api.get_game("secrets"))
    for arguments in (["play", "secrets"], ["join", room.invite_code]):
        said = cavoke(*arguments, "--terminal", "--server", server.url, exit_code=1)
        assert "no text view" in said
    assert len(ann.api.get_room(room.room_id).members) == 1


def test_an_unknown_preset_lists_the_known(server):
    arguments = "play", "bingo", "--terminal", "--preset", "slow", "--server", server.url
    assert "Relaxed, Speed" in cavoke(*arguments, exit_code=1)
