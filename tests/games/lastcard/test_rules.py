from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.rules import IllegalMove, InvalidSettings
from tests.games.lastcard.positions import Position, flow, logic

SPARE = "G1 G2 G3"


def test_the_deck():
    counts = Counter(flow.DECK)
    assert len(flow.DECK) == 108
    assert counts["WW"] == counts["WF"] == 4
    for color in "RYGB":
        assert [counts[color + rank] for rank in "0123456789SRD"] == [1] + [2] * 12


def opened_with(card, players=3):
    table = Position(*[SPARE] * players, stock=f"{card} B1 B2 B3")
    flow.turn_first_card(table.state, table.rng)
    return table


@pytest.mark.parametrize(
    ("card", "players", "current", "direction", "first_holds"),
    [
        ("Y7", 3, 0, 1, 3),
        ("YS", 3, 1, 1, 3),
        ("YD", 3, 1, 1, 5),
        ("YR", 3, 2, -1, 3),
        ("YR", 2, 1, -1, 3),
    ],
)
def test_the_first_card_acts_on_the_first_player(card, players, current, direction, first_holds):
    table = opened_with(card, players)
    assert (table.state.current, table.state.direction) == (current, direction)
    assert table.counts[0] == first_holds


def test_a_first_wild_draw_four_goes_back():
    state = opened_with("WF").state
    assert state.discards[0][0] == "B"
    assert "WF" in state.stock


def test_on_a_first_wild_the_first_player_picks_the_colour_and_plays():
    table = opened_with("WW")
    assert table.moves(0) == ["color R", "color Y", "color G", "color B"]
    with pytest.raises(IllegalMove, match="Choose its colour"):
        table.move(0, "draw")
    assert table.move(0, "color G", "play G1").state.current == 1
    assert opened_with("WW").move(0, "blue").state.color == "B"


def test_a_card_fits_by_colour_or_rank_or_is_wild():
    table = Position("R1 G5 G6 WW RS", SPARE)
    assert table.view(0).playable == ["R1", "G5", "WW", "RS"]
    with pytest.raises(IllegalMove, match="Play a red card, any 5 or a wild"):
        table.move(0, "play G6")


@pytest.mark.parametrize(
    ("card", "players", "current", "second_holds"),
    [("R1", 3, 1, 3), ("RS", 3, 2, 3), ("RR", 3, 2, 3), ("RD", 3, 2, 5), ("RR", 2, 0, 3)],
)
def test_actions(card, players, current, second_holds):
    table = Position(f"{card} {SPARE}", *[SPARE] * (players - 1)).move(0, f"play {card}")
    assert (table.state.current, table.counts[1]) == (current, second_holds)


def test_after_drawing_only_the_drawn_card_may_be_played():
    table = Position("R1 R2 R3", SPARE, stock="R9 B1").move(0, "draw")
    assert table.moves(0) == ["play R9", "pass"]
    for move, reason in [("play R1", "only the card you drew"), ("draw", "You have drawn")]:
        with pytest.raises(IllegalMove, match=reason):
            table.move(0, move)
    assert table.move(0, "pass").state.current == 1


def test_a_drawn_card_that_does_not_fit_ends_the_turn():
    assert Position(SPARE, SPARE).move(0, "draw").state.current == 1


@pytest.mark.parametrize(
    ("rest", "answer", "counts", "current"),
    [
        ("R1 G1", "draw", [2, 7, 3], 2),
        ("R1 G1", "challenge", [6, 3, 3], 1),
        # Neither a matching number nor another wild makes it a bluff.
        ("G5 WW", "challenge", [2, 9, 3], 2),
    ],
)
def test_wild_draw_four(rest, answer, counts, current):
    table = Position(f"WF {rest}", SPARE, SPARE).move(0, "play WF G").move(1, answer)
    assert (table.counts, table.state.current, table.state.color) == (counts, current, "G")


def test_only_the_victim_challenges_and_sees_the_hand():
    table = Position("WF R1 Y8", SPARE, SPARE).move(0, "play WF G")
    with pytest.raises(IllegalMove, match="not your turn"):
        table.move(2, "challenge")
    table.move(1, "challenge")
    assert table.view(1).peek.cards == ["R1", "Y8"]
    assert table.view(0).peek is table.view(2).peek is logic.public_view(table.state).peek is None
    assert table.move(1, "play G1").view(1).peek is None


def test_cards_drawn_for_a_missed_call_do_not_make_a_bluff():
    table = Position("WF Y8", SPARE, SPARE, stock="R1 R2 B1 B2 B3 B4 B6 B7")
    table.move(0, "play WF G").move(2, "catch").move(1, "challenge")
    assert table.counts == [3, 9, 3]
    assert table.view(1).peek.cards == ["Y8"]


def test_whoever_forgets_to_call_can_be_caught_once():
    table = Position("R1 R2", SPARE, SPARE).move(0, "play R1")
    assert (table.moves(0), table.moves(2)) == (["call"], ["catch"])
    assert table.move(2, "catch").counts == [3, 3, 3]
    assert "catch" not in table.moves(1)


@pytest.mark.parametrize(
    ("moves", "settings"),
    [(["play R1 call"], {}), (["play R1", "call"], {}), (["play R1"], {"auto_call": True})],
)
def test_a_call_is_heard_by_all_and_protects(moves, settings):
    table = Position("R1 R2", SPARE, SPARE, **settings).move(0, *moves)
    assert logic.public_view(table.state).events[-1].kind == "call"
    with pytest.raises(IllegalMove, match="nobody to catch"):
        table.move(2, "catch")


def test_it_is_too_late_to_catch_once_the_next_player_acts():
    table = Position("R1 R2", SPARE, SPARE).move(0, "play R1").move(1, "draw")
    assert "catch" not in table.moves(2)


def test_the_stock_is_refilled_from_all_discards_but_the_top():
    table = Position("WW RD G1 G2", "Y1 Y2 Y3", stock="").move(0, "play WW Y").move(1, "play Y1")
    table.move(0, "draw")
    assert table.state.discards == ["Y1"]
    assert sorted(table.state.stock + table.state.hands[0][-1:]) == ["R5", "WW"]


def test_with_nothing_to_draw_the_turn_passes():
    table = Position(SPARE, SPARE, stock="").move(0, "draw")
    assert (table.state.current, table.counts) == (1, [3, 3])


def test_a_penalty_takes_what_cards_there_are():
    assert Position(f"RD {SPARE}", SPARE, stock="").move(0, "play RD").counts == [3, 4]


@pytest.mark.parametrize(("last", "drawn"), [("R1", 0), ("RD", 1 + 2), ("WF G", 1 + 2 + 3 + 4)])
def test_the_winner_scores_the_rest_after_a_last_draw_card(last, drawn):
    table = Position(last[:2], "G7 GS", "WW YD YR").move(0, f"play {last}")
    assert table.winners == [0]
    assert table.state.scores == {0: 7 + 20 + 50 + 40 + drawn, 1: 0, 2: 0}


@pytest.mark.parametrize(("before", "winners"), [(449, None), (450, [0])])
def test_a_match_ends_at_500(before, winners):
    table = Position("R1", "WW", match=True)
    table.state.scores[0] = before
    assert table.move(0, "play R1").winners == winners


def test_the_next_round_is_dealt_by_the_next_dealer_once_all_are_ready():
    table = Position("R1", "WW", match=True).move(0, "play R1", "next")
    assert logic.turn(table.state) == [1]
    state = table.move(1, "next").state
    assert (state.round, state.dealer, state.scores[0]) == (2, 0, 50)
    assert min(table.counts) == 7


def test_stacking_is_off_by_default():
    assert Position(f"RD {SPARE}", "GD G1").move(0, "play RD").counts == [3, 4]


def test_stacked_draw_cards_add_up():
    table = Position(f"RD {SPARE}", "GD R1 WF", SPARE, stacking=True).move(0, "play RD")
    assert table.moves(1) == ["play GD", "draw"]
    table.move(1, "play GD").move(2, "draw")
    assert (table.counts, table.state.current) == ([3, 2, 7], 0)


def test_a_stacked_wild_draw_four_cannot_be_challenged():
    table = Position(f"WF {SPARE}", f"WF {SPARE}", SPARE, stacking=True)
    table.move(0, "play WF G").move(1, "play WF B")
    assert table.moves(2) == ["draw"]
    assert table.move(2, "draw").counts[2] == 11


def test_moves_are_read_in_any_case_and_spacing():
    assert Position("WW G1", SPARE).move(0, "  Play ww  Green CALL\n").state.color == "G"


@pytest.mark.parametrize(
    ("typed", "top"),
    [
        *[(typed, "R1") for typed in ("r1", "red 1", "Play Red1", "r 1")],
        *[(typed, "RD") for typed in ("red draw two", "r+2", "rd")],
        *[(typed, "WF") for typed in ("wild draw four blue", "+4 b", "wf B")],
        ("red reverse", "RR"),
        ("wild green", "WW"),
    ],
)
def test_cards_may_be_named_in_words(typed, top):
    assert Position("R1 RD RR WW WF", SPARE).move(0, typed).state.discards[-1] == top


def test_the_text_view_groups_the_hand_by_colour_and_stars_what_fits():
    text = logic.view_text(Position("R1 G5 G6 WW RS", SPARE).view(0))
    assert "You hold  red     1*, Skip*\n          green   5*, 6\n" in text
    assert "Type one of: R1, G5, WW R/Y/G/B, RS, draw" in text


WORDS = ["play", "draw", "pass", "color", "call", "catch", "next", "WW", "WF", "R1", "G", "W", "ß"]


@given(st.lists(st.text() | st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join), max_size=9))
def test_any_text_is_refused_with_a_reason_or_applied(moves):
    table = Position("WW WF R1", "WF G1")
    for move in moves:
        for seat in (0, 1):
            try:
                table.move(seat, move)
            except IllegalMove as refusal:
                assert str(refusal).endswith(".")


@pytest.mark.parametrize("name", ["match", "auto_call", "stacking"])
@pytest.mark.parametrize("value", ["yes", 1, None, []])
def test_settings_must_be_true_or_false(name, value):
    with pytest.raises(InvalidSettings, match=name):
        logic.validate_settings({name: value}, [0, 1])


@pytest.mark.parametrize("players", [1, 11])
def test_the_number_of_players(players):
    with pytest.raises(InvalidSettings, match="2 to 10"):
        logic.validate_settings({}, list(range(players)))


@pytest.mark.parametrize(
    ("hand", "other", "expected"),
    [
        ("WW R1 G2", SPARE, "play R1"),
        ("WW G1 G2 Y3", SPARE, "play WW G"),
        ("R1 RS G2", "G1", "play RS"),
        ("R1 G2", SPARE, "play R1 call"),
    ],
)
def test_the_hard_bot_saves_wilds_stops_winners_and_calls(hand, other, expected):
    table = Position(hand, other, SPARE)
    assert logic.bot_move(table.view(0), table.moves(0), "hard", Random(0)) == expected
