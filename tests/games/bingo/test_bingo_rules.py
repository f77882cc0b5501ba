import json
from collections import Counter
from copy import deepcopy
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from launcher.packages.reader import read_package
from launcher.rules import GameOver, IllegalMove, InvalidSettings
from launcher.rules.python.rules import PythonRules
from launcher.system.folders import BUNDLED_GAMES
from tests.games.endings import play_out

FOLDER = BUNDLED_GAMES / "bingo"
bingo = PythonRules.from_folder(FOLDER).module
SPEED = {"draw_ms": 100, "auto": True}


def start(seats=(0, 1), seed=1, **settings):
    return bingo.init_state(settings, list(seats), Random(seed))


def draw(state, *numbers):
    """Has `tick` draw these very numbers, and returns what it last gave."""

    class Loaded(Random):
        def randrange(self, stop):
            return state.drum.index(next(wanted))

    wanted = iter(list(numbers))
    return [bingo.tick(state, Loaded()) for _ in numbers][-1]


def blanks(state):
    return [number for number in state.drum if not any(number in card for card in state.cards)]


def move(state, seat, text):
    return bingo.apply_move(state, seat, text, Random(0))


def test_the_lobby_offers_a_relaxed_and_a_speed_round():
    presets = {preset.name: preset.settings for preset in read_package(FOLDER).info.presets}
    assert presets == {"Relaxed": {"draw_ms": 3000, "auto": False}, "Speed": SPEED}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("draw_ms", value) for value in (0, 9, 60_001, 99.5, "100", True, None, float("nan"))),
        *((name, value) for name in ("auto", "short_round") for value in (1, "true", None)),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(InvalidSettings, match=name):
        bingo.validate_settings({name: value}, [0])


@pytest.mark.parametrize("count", [0, 21])
def test_there_are_one_to_twenty_players(count):
    with pytest.raises(InvalidSettings, match="1 to 20"):
        bingo.validate_settings({}, list(range(count)))


def test_a_card_that_is_already_dealt_is_dealt_again():
    class Repeating(Random):
        def sample(self, population, k):
            return list(population[next(starts) :][:k])

    starts = iter([0, 0, 5])
    cards = bingo.init_state(SPEED, [0, 1], Repeating()).cards
    assert cards == [list(range(10, 19)), list(range(15, 24))]


@pytest.mark.parametrize("count", range(1, 21))
def test_random_rounds_end_keep_every_ball_and_show_no_other_card(count):
    seats = sorted(Random(count).sample(range(20), count))
    balls = []

    def check(step):
        state = step.state
        balls.append(sorted(state.drum + state.called))
        assert balls[-1] == balls[0] and state.drum == sorted(state.drum)
        for seat, card in enumerate(state.cards):
            marked = {n for n, mark in zip(card, state.marks[seat], strict=True) if mark == "1"}
            assert marked <= set(state.called)
        if not step.finished and len(balls) % 7 == 0:
            seat = seats[len(balls) // 7 % count]
            other = bingo.redeal(deepcopy(state), seat, Random(len(balls)))
            assert json.loads(step.views[seat]) == bingo.view(other, seat)
            assert json.loads(step.public_view) == bingo.public_view(other)

    for settings in (SPEED, {}):
        balls.clear()
        checks = "full" if count <= 3 else "basic"
        end = play_out(FOLDER, check, seed=count, seats=seats, settings=settings, checks=checks)
        cards = [end.state.cards[seat] for seat in seats]
        assert len(set(map(tuple, cards))) == count
        assert all(len(set(card)) == 9 and set(card) <= set(balls[0]) for card in cards)
        assert len(set(balls[0])) == len(balls[0]) and set(balls[0]) <= set(range(10, 100))
        assert all(set(end.state.cards[seat]) <= set(end.state.called) for seat in end.winners)
        assert end.winners or not settings


def test_a_redeal_changes_the_other_cards_and_the_drum():
    state = start()
    other = bingo.redeal(deepcopy(state), 0, Random(1))
    assert other.cards[1] != state.cards[1] and other.drum != state.drum


def test_the_state_does_not_decide_the_next_ball():
    firsts = Counter(bingo.tick(start(auto=True), Random(n)).called[0] for n in range(1800))
    assert len(firsts) == 90 and max(firsts.values()) < 40


def test_only_a_short_round_marked_by_hand_leaves_numbers_out():
    assert len(start().drum) == 36
    assert not blanks(start(range(20)))
    assert len(start(short_round=False).drum) == len(start(auto=True).drum) == 90


def test_balls_follow_a_lead_in_at_the_chosen_pace():
    state = start(**SPEED)
    assert bingo.wake_after(state) == 3
    assert bingo.wake_after(draw(state, 10)) == 0.1


def test_automatic_cards_filled_by_one_ball_share_the_win():
    state = start([0, 1, 2], auto=True)
    state.cards = [[*range(10, 18), 99], [*range(20, 28), 99], [*range(30, 38), 99]]
    assert draw(state, *range(10, 18), *range(20, 28), *range(30, 37)) is state
    assert draw(state, 99) == GameOver(state, [0, 1], {0: 9, 1: 9, 2: 8}, reason="A full card")
    assert bingo.public_view(state)["winning_cards"] == state.cards[:2]


def test_automatic_cards_take_no_moves():
    with pytest.raises(IllegalMove, match="themselves"):
        move(start(auto=True), 0, "bingo")


@pytest.mark.parametrize("written", ["mark {}", " MARK  {}\n", "mark{}", "{}"])
def test_a_called_number_is_marked(written):
    state = start()
    draw(state, state.cards[0][1])
    assert move(state, 0, written.format(state.cards[0][1])).marks[0] == "010000000"


def test_a_wrong_mark_is_refused_with_its_reason():
    state = start()
    first, second = state.cards[0][:2]
    draw(state, first, blank := blanks(state)[0])
    move(state, 0, f"mark {first}")
    for number, reason in ((first, "already"), (second, "not been called"), (blank, "not on your")):
        with pytest.raises(IllegalMove, match=reason):
            move(state, 0, f"mark {number}")


def test_a_full_card_wins_only_when_claimed_and_need_not_be_marked():
    state = start()
    assert draw(state, *state.cards[1]) is state
    assert move(state, 1, "Bingo!") == GameOver(state, [1], {0: 0, 1: 9}, reason="A full card")


def test_a_false_claim_costs_three_balls_but_not_the_marking():
    state = start()
    *most, last = state.cards[0]
    draw(state, *most)
    assert move(state, 0, "bingo") is state
    assert bingo.public_view(state)["penalties"] == [3, 0]
    draw(state, last, blanks(state)[0])
    move(state, 0, f"mark {last}")
    with pytest.raises(IllegalMove, match="one more ball"):
        move(state, 0, "bingo")
    draw(state, blanks(state)[0])
    assert move(state, 0, "bingo").winners == [0]


def test_the_last_ball_ends_a_penalty():
    state = start()
    last = state.cards[0][0]
    draw(state, *(number for number in state.drum if number != last))
    move(state, 0, "bingo")
    draw(state, last)
    assert move(state, 0, "bingo").winners == [0]


def test_a_round_that_nobody_claims_ends_after_a_last_call():
    state = start(draw_ms=10)
    assert draw(state, *state.drum) is state
    assert bingo.wake_after(state) == 6
    assert bingo.tick(state, Random(0)) == GameOver(state, reason="Nobody called Bingo")
    assert "Nobody called Bingo" in bingo.view_text(bingo.view(state, 0))


@pytest.mark.parametrize("auto", [True, False])
def test_whoever_leaves_drops_out_and_the_last_to_leave_ends_the_round(auto):
    state = start(auto=auto)
    assert bingo.on_leave(state, 0, Random(0)) is state
    assert draw(state, *state.cards[0]) is state
    assert bingo.legal_moves(state, 0) == []
    with pytest.raises(IllegalMove, match="not in this round"):
        move(state, 0, "bingo")
    assert bingo.on_leave(state, 1, Random(0)) == GameOver(state, ())


@given(st.text() | st.from_regex(r"(mark)?\s*\d+", fullmatch=True))
@example("mark " + "9" * 5000)
@example("mark ²")
def test_any_text_is_applied_or_refused_with_a_reason(text):
    state = start()
    draw(state, *state.cards[0][:5])
    before = deepcopy(state)
    try:
        assert move(state, 0, text).step == before.step + 1
    except IllegalMove as refusal:
        assert str(refusal) and state == before


def bot_choices(state):
    seen, moves = bingo.view(state, 0), bingo.legal_moves(state, 0)
    return {bingo.bot_move(seen, moves, "", Random(seed)) for seed in range(40)}


def test_a_bot_never_calls_too_soon_and_marks_its_last_number_first():
    state = start()
    for number in state.cards[0]:
        assert bot_choices(state) == {None}
        draw(state, number)
        assert bot_choices(state) == {None, f"mark {number}"}
        move(state, 0, f"mark {number}")
    assert bot_choices(state) == {None, "bingo"}


def test_a_bot_does_not_miss_the_last_call():
    state = start()
    draw(state, *state.drum)
    assert bot_choices(state) == {"bingo"}


def test_the_text_view_shows_the_card_and_how_close_the_others_are():
    state = start([0, 2], auto=False, short_round=False)
    state.cards[0] = list(range(11, 20))
    draw(state, 11, 50, 15)
    move(state, 0, "mark 11")
    move(state, 2, "bingo")
    assert bingo.view_text(bingo.view(state, 0)).splitlines() == [
        "> Ball 3 of 90:  15",
        "  Before it: 50 11",
        "",
        "  +------------------+",
        "  | [11]   12    13  |",
        "  |  14    15*   16  |",
        "  |  17    18    19  |",
        "  +------------------+",
        "",
        "Type a number with a * to mark it.",
        "",
        "You            #........  8 to go",
        "Player 3       .........  9 to go, false call: waits 3 more",
    ]
    assert "12" not in bingo.view_text(bingo.public_view(state))


def test_several_numbers_are_marked_together_or_not_at_all():
    state = start()
    first, second, third = state.cards[0][:3]
    draw(state, first, second)
    with pytest.raises(IllegalMove, match=f"{third} has not been called"):
        move(state, 0, f"{first} {third}")
    assert move(state, 0, f"{second}, {first}").marks[0] == "110000000"


def test_the_log_tells_of_balls_and_calls_but_not_of_marks():
    def said(state):
        return bingo.describe_move(None, state.event_seat, None, state)

    state = start()
    first, *rest = state.cards[0]
    assert said(draw(state, first)) == f"Ball 1 is {first}"
    assert said(move(state, 0, f"mark {first}")) is None
    assert said(move(state, 1, "bingo")) == "called Bingo too soon"
    ending = move(draw(state, *rest), 0, "bingo")
    assert (said(ending.state), ending.scores) == ("called Bingo", {0: 9, 1: 0})

    state = start(**SPEED)
    *early, last = state.cards[1]
    assert said(draw(state, *early)) is None
    assert said(draw(state, last).state) == f"Ball 9 is {last}. Player 2 has Bingo"
