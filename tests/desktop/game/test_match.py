import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from launcher.client.play.panel import PanelModel
from launcher.desktop.game.replay_window import Playback
from launcher.protocol.lines import encode
from launcher.protocol.rooms import Member, Room
from launcher.protocol.sessions import Player, Replay, ReplayStep, Result, Session, Status, Update
from launcher.protocol.users import User
from launcher.protocol.window import decode_to_window
from launcher.system.rate_limit import RateLimit

ROLES = ["North", "East", "South", "West"]


def player(seat, name, **fields):
    return Player(player_id=seat, user=User(user_id=name.lower(), display_name=name), **fields)


def session_of(*players):
    seated = [player(n, p) if isinstance(p, str) else p for n, p in enumerate(players)]
    return Session(
        session_id="s",
        game_id="g",
        host_id="ann",
        status=Status.RUNNING,
        players=seated,
        role_names=ROLES,
    )


def update(**fields):
    return Update(session_id="s", version=0, **fields)


def match_of(*players, clock=lambda: 0, **position):
    match = PanelModel(session_of(*players), "ann", modern=True, clock=clock)
    match.take_update(update(**position))
    return match


@pytest.mark.parametrize(
    ("result", "headline"),
    [
        (Result(winners=[0]), "You won!"),
        (Result(winners=[0, 2]), "You and Cat won!"),
        (Result(winners=[1, 2]), "Bob and Cat won"),
        (Result(winners=[]), "It's a draw"),
        (Result(winners=[0, 1, 2], decided=False), "Game over"),
    ],
)
def test_the_result_in_words(result, headline):
    state = match_of("Ann", "Bob", "Cat", views={0: "v"}, result=result).show()
    assert state.panel.headline == headline
    assert any(card.winner for card in state.panel.seats) == ("won" in headline)
    assert not state.game.my_turn
    winners = [["ann", "bob", "cat"][seat] for seat in result.winners]
    assert json.loads(state.game.body) == {"state": "v", "is_terminal": True, "winners": winners}


def test_seats_are_marked_and_their_clocks_run_on_between_pushes():
    now = [100]
    match = match_of(
        "Ann",
        player(1, "Bob", present=False, grace_seconds_left=60),
        player(2, "Cat", is_bot=True, departure="resigned"),
        player(3, "Robo", is_bot=True),
        clock=lambda: now[0],
        views={0: ""},
        turn=[0],
        seconds_left={0: 30},
    )
    now[0] += 40
    cards = match.show().panel.seats
    assert [" ".join(card.marks) for card in cards] == [
        "North You",
        "Away East",
        "Resigned Bot plays South",
        "West Bot",
    ]
    assert (cards[0].clock_seconds, cards[1].grace_seconds) == (0, 20)


def test_an_empty_view_is_a_view_but_a_missing_one_is_not():
    assert match_of("Ann", "Bob", views={0: ""}).show().game.state == ""
    watching = match_of("Bob", "Cat")
    assert watching.show().game is None
    assert watching.show().panel.waiting_text
    assert watching.objection_to_move(0) == "You are watching this game."
    assert match_of("Bob", "Cat", public_view="open").show().game.seat == -1


def test_the_window_moves_only_as_the_seat_on_show():
    match = match_of("Ann", "Ann", "Bob", views={0: "same", 1: "same"}, turn=[1])
    assert [bool(match.objection_to_move(seat)) for seat in range(3)] == [True, False, True]
    match.seating.switch_to(2)
    assert match.show().game.seat == 1


def test_the_mover_sees_their_own_move_before_the_curtain_falls():
    match = match_of("Ann", "Ann", views={0: "a0", 1: "b0"}, turn=[0])
    match.seating.lift_curtain()
    match.take_update(update(views={0: "a1", 1: "b1"}, turn=[1]))
    assert match.show().game.state == "a1"
    match.seating.drop_curtain()
    assert (match.show().game, match.show().panel.curtain.name) == (None, "East")
    assert match.objection_to_move(0)
    match.seating.lift_curtain()
    assert match.show().game.state == "b1"


seats = st.integers(0, 3)
events = st.one_of(
    st.tuples(st.just("turn"), st.none() | st.lists(seats, unique=True)),
    st.tuples(st.just("switch_to"), seats),
    st.sampled_from([("drop_curtain",), ("lift_curtain",)]),
)


@given(st.lists(events, max_size=30))
def test_no_secret_reaches_the_window_until_its_curtain_is_lifted(happenings):
    views = {seat: f"secret-{seat}" for seat in range(3)}
    match = match_of("Ann", "Ann", "Ann", "Bob", views=views)
    at_the_screen = None
    for name, *arguments in happenings:
        curtain = match.show().panel.curtain
        if name == "turn":
            match.take_update(update(views=views, turn=arguments[0]))
        else:
            getattr(match.seating, name)(*arguments)
        if name == "lift_curtain" and curtain:
            at_the_screen = curtain.seat
        line = encode(match.show())
        assert {seat for seat in views if views[seat].encode() in line} <= {at_the_screen}
        assert decode_to_window(line) == match.show()


def test_no_rematch_is_offered_once_the_opponent_has_left_the_room():
    match = match_of("Ann", "Bob", views={0: ""}, result=Result(winners=[0]))
    assert match.show().panel.rematch == "open"
    members = [Member(user_id="ann", display_name="Ann")]
    match.room = Room(room_id="r", invite_code="", display_name="", host_id="", members=members)
    panel = match.show().panel
    assert (panel.rematch, panel.rematch_note) == ("", "Bob left the room.")


def test_a_rematch_in_a_larger_game_does_not_count_on_someone_who_dropped_out():
    gone = player(1, "Bob", is_bot=True, departure="dropped")
    over = {"views": {0: ""}, "result": Result(winners=[0])}
    panel = match_of("Ann", gone, player(2, "Bot", is_bot=True), **over).show().panel
    assert (panel.rematch, panel.rematch_note) == ("", "Bob dropped out.")
    panel = match_of(player(0, "Ann", wants_rematch=True), gone, "Cat", **over).show().panel
    assert panel.rematch_note == "Waiting for Cat…"


def test_a_replay_stays_in_range_and_reloads_the_game_when_it_leaves_the_end():
    positions = [update(views={0: "start"}), update(views={0: "end"}, result=Result(winners=[0]))]
    steps = [ReplayStep(kind="move", seat=1, seconds=65, update=each) for each in positions]
    playback = Playback(Replay(session=session_of("Ann", "Bob"), steps=steps), "ann")
    playback.seek(10**30)
    end = playback.show()
    playback.seek(-5)
    start = playback.show()
    assert (start.game.state, end.game.state) == ("start", "end")
    assert start.panel.detail == "1:05 · Bob moved."
    assert start.load_number != end.load_number


def test_a_replay_shows_other_hands_only_once_asked_and_then_follows_the_moves():
    hands = update(views={0: "Ann's", 1: "Bob's"})
    steps = [ReplayStep(kind="move", seat=seat, seconds=0, update=hands) for seat in (None, 0, 1)]
    playback = Playback(Replay(session=session_of("Ann", "Bob"), steps=steps), "bob")

    def shown_at(step):
        playback.seek(step)
        return playback.show().game.state

    playback.switch_to(0)
    assert shown_at(1) == "Bob's" and playback.show().panel.replay.all_hands is False
    playback.show_all_hands(True)
    assert [shown_at(1), shown_at(2)] == ["Ann's", "Bob's"]
    playback.switch_to(0)
    assert shown_at(2) == "Ann's"
    playback.show_all_hands(False)
    assert shown_at(1) == "Bob's"


def test_an_allowance_refills_but_never_beyond_its_burst():
    now = [0]
    allowance = RateLimit(per_second=1, burst=2, clock=lambda: now[0])
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now[0] += 100
    assert [allowance.take() for _ in range(3)] == [True, True, False]
