"""Names are visible, stay in their row, and are told apart."""

import re

import pytest

from launcher.system.text import tidy_line
from tests.server.people import Person, open_room, seating, start_game, win_as_crosses


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\uffa0\u200d", "\u0301", "\ufe0f"])
def test_a_name_that_draws_nothing_is_refused(sqlite_server, name):
    refusal = Person(sqlite_server).refused("POST", "/profile/change_name", new_name=name)
    assert refusal == (400, "A name cannot be empty.")


@pytest.mark.parametrize("pile", ["\u0363" * 39, "\u0363\u200d" * 19])
def test_piled_marks_are_cut_short(pile):
    assert tidy_line(f"Z{pile}ed").count("\u0363") == 3


@pytest.mark.parametrize("name", ["Nguyễn", "བསྒྲུབས", "สวัสดี", "श्री", "👩\u200d💻", "1️⃣", "张伟"])
def test_real_spellings_stay(name):
    assert tidy_line(name) == name


@pytest.mark.parametrize("copy", ["Sam", "SAM", "S\u200bam", "Ｓａｍ", "Sam #12ab"])
def test_equal_names_get_suffixes(sqlite_server, copy):
    sam, other, cy = (Person(sqlite_server, name) for name in ("Sam", copy, "Cy"))
    _, session_id = open_room(sam, other, cy, game="secrets")
    first, second, third = seating(sam.session(session_id)).values()
    assert re.fullmatch("Sam #[0-9a-f]{4,}", first) and second.startswith(f"{copy} #")
    assert first[-4:] != second[-4:] and third == "Cy"
    assert sam.get("/profile/get_me")["display_name"] == "Sam"


def test_a_leaderboard_tells_them_apart_too(own_server):
    server = own_server()
    one, other = Person(server, "Sam"), Person(server, "Sam")
    win_as_crosses(one, other, start_game(one, other)[1])
    rows = one.get("/statistics/leaderboard/tictactoe")
    assert len({row["user"]["display_name"] for row in rows}) == 2


def test_an_avatar_is_stored_and_pushed_to_the_room(trio):
    ann, ben, _ = trio
    room, session_id = open_room(ann, ben, game="secrets")
    with ben.live(room=room) as live:
        live.until("room")
        assert ann.post("/profile/change_avatar", avatar="fox")["avatar"] == "fox"
        live.until("room", lambda push: push["room"]["members"][0]["avatar"] == "fox")
    players = ann.post(f"/sessions/{session_id}/add_bot")["players"]
    assert [player["user"]["avatar"] for player in players] == ["fox", "", "comet"]
    assert ann.refused("POST", "/profile/change_avatar", avatar="comet")[0] == 400
