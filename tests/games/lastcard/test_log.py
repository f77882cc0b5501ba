from random import Random

import pytest

from tests.games.lastcard.positions import RULES, Position, flow, logic

SPARE = "Y1 Y2 Y3"


@pytest.mark.parametrize(
    ("hand", "moves", "public", "own"),
    [
        ("RS G1 G2", "RS", "played a red Skip. Player 2 missed a turn", {}),
        ("R1 G1", "R1 call", 'played a red 1 and called "Last card!"', {}),
        ("WW G1 G2", "WW G", "played a Wild as green", {}),
        ("G1 G2", "draw", "drew a card", {0: "drew a blue 1"}),
        ("R1", "R1", "played a red 1 and went out for 12 points", {}),
        (
            "RD G1 G2",
            "RD",
            "played a red Draw Two. Player 2 had to draw 2",
            {1: "played a red Draw Two. Player 2 had to draw 2 (blue 1, blue 2)"},
        ),
        (
            "WF R1 G2",
            "WF G,challenge",
            "challenged Player 1 and won. Player 1 had to draw 4",
            {
                0: "challenged Player 1 and won. "
                "Player 1 had to draw 4 (blue 1, blue 2, blue 3, blue 4)",
                1: "challenged Player 1 and won (green 2, red 1). Player 1 had to draw 4",
            },
        ),
    ],
)
def test_what_each_seat_reads(hand, moves, public, own):
    position = Position(hand, SPARE, SPARE)
    for move in moves.split(","):
        position.move(position.state.current, move)
    assert position.log[-1][1] == {None: public} | own


def test_a_shuffle_is_told_after_the_draw():
    position = Position("G1 G2", SPARE, top="B7 R5", stock="").move(0, "draw")
    assert position.log[-1][1][None] == "drew a card. The discards were shuffled"


@pytest.mark.parametrize("players", [2, 5])
def test_no_line_changes_with_cards_that_its_reader_cannot_see(players):
    rng, seats = Random(players), list(range(players))
    state, own_lines = logic.init_state({"stacking": players == 2}, seats, rng), 0
    for _ in range(150):
        seat = rng.choice(seats if state.exposed in seats else logic.turn(state))
        move = rng.choice(logic.legal_moves(state, seat))
        _, before = RULES.states.store(state)
        logic.apply_move(state, seat, move, rng)
        lines = logic.describe_move(before, seat, move, state)
        own_lines += len(lines) - 1
        for reader in (None, *seats):
            shuffled = logic.redeal(state, reader, rng)
            # The others' peeks stay, as the rules read them, but show other cards.
            shuffled.peeks = {
                each: peek if each == reader else type(peek)(0, "R", ["R0"], 0)
                for each, peek in state.peeks.items()
            }
            again = logic.describe_move(logic.redeal(before, reader, rng), seat, move, shuffled)
            assert again.get(reader, again[None]) == lines.get(reader, lines[None])
        if flow.is_over(state):
            break
    assert own_lines > 10


def test_the_ending_has_scores_and_a_winner_who_scored_nothing():
    ending = logic.apply_move(Position("R1", "G0").state, 0, "R1", Random(0))
    assert (ending.winners, ending.scores, ending.reason) == ([0], {0: 0, 1: 0}, "Out of cards")


def test_only_a_match_shows_running_scores():
    assert logic.scores(Position("R1", "G7").state) is None
    assert logic.scores(Position("R1", "G7", match=True).move(0, "R1").state) == {0: 7, 1: 0}
