import locale

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from launcher.client.play.typed_moves import completions, move_meant
from launcher.protocol.table import Panel, SeatCard
from launcher.terminal.game_page import board, clock, seats
from launcher.terminal.layout import legible, lines_of, one_line, unstyled

MOVES = ["pass", "play R5", "play WW G", "bid 2", "play 2", "1 12", "11 2", "0 3"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("PASS", "pass"),
        ("r5", "play R5"),
        ("ｒ５", "play R5"),
        ("playwwg", "play WW G"),
        ("1 12", "1 12"),
        # Where it is unclear, the rules get what was typed.
        *[(typed, typed) for typed in ("2", "112", "3", "pa", "r6")],
    ],
)
def test_the_move_that_was_meant(typed, meant):
    assert move_meant(typed, MOVES) == meant


def test_completion_goes_by_either_start_of_a_move():
    assert completions("w", MOVES) == ["play WW G"]
    assert completions("PL", MOVES) == ["play R5", "play WW G", "play 2"]


def test_names_replace_numbers_and_columns_stay_aligned():
    panel = Panel(seats=[SeatCard(0, "李明"), SeatCard(1, "A very long\nname indeed")])
    text = "Player 1    3 cards\nPlayer 2    4 cards\nCaught by player 1, not Player 7."
    assert board(text, panel).plain.splitlines() == [
        "李明        3 cards",
        "A very lon… 4 cards",
        "Caught by 李明, not Player 7.",
    ]


def test_a_crowded_table_keeps_the_reader_and_the_mover():
    cards = [SeatCard(n, f"P{n}", shown=n == 17, to_move=n == 9) for n in range(20)]
    assert seats(Panel(seats=cards), 40, 1).plain == "1 P0   10 P9   18 P17   and 17 more"


def test_clocks():
    assert [clock(seconds) for seconds in (0, 59.2, 3600)] == ["0:00", "1:00", "1:00:00"]


@pytest.mark.skipif(not hasattr(locale, "nl_langinfo"), reason="Windows' console is Unicode")
@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "Zoe 3x3 ??"), ("latin-1", "Zoë 3×3 ??")]
)
def test_what_the_terminal_cannot_show_keeps_its_width(monkeypatch, encoding, shown):
    monkeypatch.setattr(locale, "getencoding", lambda: encoding)
    assert legible("Zoë 3×3 李") == shown


def test_every_kind_of_space_still_parts_words():
    assert one_line("a\u00a0b\u3000c\td\r\ne") == "a b c d e"


@given(st.text() | st.text("\x1b[]\x07\x9b\r\t\n李 a"), st.integers(8, 40))
def test_any_text_becomes_printable_lines_that_fit(text, width):
    for line in unstyled(lines_of(board(text, Panel()), width)).split("\n"):
        assert line.isprintable()
        assert cell_len(line) <= width
