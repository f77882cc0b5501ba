"""The bracket and the tally, drawn from what the server's own pairing gives."""

import pytest

from launcher.desktop.room_rounds import bracket_entries, tally_entries
from launcher.protocol.rooms import TallyRow
from launcher.protocol.tournaments import Match, Tournament
from launcher.protocol.users import User
from launcher.server.model import rounds
from launcher.server.model.records import TournamentRecord


def user(name):
    return User(user_id=name, display_name=name)


def bracket(record, round_count=None):
    def sent(match):
        players = list(map(user, match.players))
        return Match(players=players, ending=match.ending or "", winner_id=match.winner)

    tournament = Tournament(
        format="knockout",
        game_id="game",
        game_name="Game",
        rounds=[list(map(sent, matches)) for matches in record.rounds],
        round_count=round_count or rounds.round_count(record),
        standings=[],
    )
    return bracket_entries(tournament, "0")


def knockout(count):
    players = list(map(str, range(count)))
    record = TournamentRecord(table=None, format=rounds.Format.KNOCKOUT, players=players)
    rounds.move_on(record)
    return record


@pytest.mark.parametrize("count", [2, 3, 5, 6, 8, 11, 33, 64])
def test_a_bracket_keeps_its_shape_and_each_winner_follows_the_line(count):
    record = knockout(count)
    first = bracket(record)
    assert len(first) == count - 1
    assert sorted(each["name"] for entry in first for each in entry["players"]) == sorted(
        record.players
    )
    while not record.is_finished:
        for match in rounds.unplayed(record):
            match.ending, match.winner = rounds.Ending.PLAYED, match.players[-1]
        rounds.move_on(record)
    last = {(entry["column"], entry["row"]): entry for entry in bracket(record)}
    assert list(last) == [(entry["column"], entry["row"]) for entry in first]
    for (column, row), entry in last.items():
        assert not [other for each, other in last if each == column and 0 < abs(other - row) < 1]
        [winner] = [each["name"] for each in entry["players"] if each["won"]]
        if entry["nextRow"] >= 0:
            assert winner in [
                each["name"] for each in last[column + 1, entry["nextRow"]]["players"]
            ]


def test_a_server_that_claims_endless_rounds_gets_a_small_bracket():
    assert len(bracket(knockout(64), round_count=10**9)) == 63


def test_those_who_are_level_share_a_rank_in_the_tally():
    records = {"Ann": (2, 0, 0), "Ben": (1, 0, 1), "Cy": (1, 0, 1), "Di": (1, 0, 3)}
    rows = [TallyRow(user=user(n), wins=w, draws=d, losses=x) for n, (w, d, x) in records.items()]
    assert [entry["rank"] for entry in tally_entries(rows, "Ann")] == [1, 2, 2, 4]
