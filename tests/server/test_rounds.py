"""A tournament's pairings and standings, for any number of players."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from launcher.protocol.tournaments import Ending, Format
from launcher.server.model import rounds
from launcher.server.model.ids import new_id
from launcher.server.model.records import Seat, SessionRecord, TournamentRecord

TABLE = SessionRecord(
    **dict.fromkeys(("host_id", "game_id", "game_name", "package_hash", "client_hash"), "x"),
    role_names=["X", "O"],
    features=[],
)


def played_out(kind, count, winner_of, before_each=lambda tournament: None):
    """`winner_of` is given the two players in seat order, and names one or neither."""
    players = [f"p{number:02}" for number in range(count)]
    tournament, games = TournamentRecord(format=kind, table=TABLE, players=players), []
    while True:
        before_each(tournament)
        rounds.move_on(tournament)
        if tournament.is_finished:
            return tournament, games
        match = rounds.unplayed(tournament)[0]
        games.append(order := rounds.seat_order(tournament, match))
        seats = {number: Seat(user_id=user_id) for number, user_id in enumerate(order)}
        match.session_ids.append(session_id := new_id())
        winner = winner_of(*order)
        session = replace(TABLE, id=session_id, seats=seats)
        rounds.note_result(tournament, session, [order.index(winner)] if winner else [])


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 13, 40])
def test_in_a_round_robin_all_meet_once_and_start_about_as_often(count):
    tournament, games = played_out(Format.ROUND_ROBIN, count, min)
    assert sorted(map(tuple, map(sorted, games))) == list(combinations(tournament.players, 2))
    for matches in tournament.rounds:
        assert sorted(one for match in matches for one in match.players) == tournament.players
    starts = Counter(first for first, _ in games)
    assert all(abs(2 * starts[one] - (count - 1)) <= 1 for one in tournament.players)
    table = [(place.rank, place.points) for place in rounds.standings(tournament)]
    assert table == [(rank, count - rank) for rank in range(1, count + 1)]


@pytest.mark.parametrize("count", [2, 3, 5, 6, 8, 9, 40])
def test_a_knockout_has_its_byes_in_the_first_round(count):
    tournament, games = played_out(Format.KNOCKOUT, count, max)
    assert len(games) == count - 1 and rounds.winners(tournament) == [tournament.players[-1]]
    assert all(len(match.players) == 2 for later in tournament.rounds[1:] for match in later)
    assert [place.rank for place in rounds.standings(tournament)][:3] == [1, 2, 3][:count]


def test_a_drawn_knockout_match_swaps_seats_and_in_the_end_goes_by_lot():
    tournament, games = played_out(Format.KNOCKOUT, 2, lambda *_: None)
    [[match]] = tournament.rounds
    assert games == [games[0], games[0][::-1], games[0]]
    assert match.ending is Ending.LOT and rounds.winners(tournament) == [match.winner]


def test_equal_points_go_by_whom_each_has_beaten_and_are_else_shared():
    drawn, _ = played_out(Format.ROUND_ROBIN, 3, lambda *_: None)
    assert rounds.winners(drawn) == drawn.players
    beaten = {"p00": ["p01", "p02"], "p01": ["p02", "p03"], "p02": ["p03"], "p03": ["p00"]}
    tournament, _ = played_out(Format.ROUND_ROBIN, 4, lambda a, b: a if b in beaten[a] else b)
    table = [(place.user_id, place.points, place.rank) for place in rounds.standings(tournament)]
    assert table == [("p00", 2, 1), ("p01", 2, 2), ("p03", 1, 3), ("p02", 1, 4)]


@given(st.sampled_from(Format), st.integers(2, 9), st.randoms())
def test_it_ends_whoever_leaves_and_nobody_who_left_plays(kind, count, rng):
    left = []

    def someone_may_leave(tournament):
        left.extend(rng.sample(tournament.players, rng.choice([0, 0, 0, 1, 2])))
        tournament.left = left

    def winner_of(*players):
        assert not set(players) & set(left)
        return rng.choice([*players, None])

    tournament, _ = played_out(kind, count, winner_of, someone_may_leave)
    assert len(tournament.rounds) == rounds.round_count(tournament)
    first = {place.user_id for place in rounds.standings(tournament) if place.rank == 1}
    assert first.issuperset(rounds.winners(tournament))
    last_round = {one for match in tournament.matches for one in match.players}
    assert rounds.winners(tournament) or last_round.issubset(left)
    assert len(rounds.standings(tournament)) == count
