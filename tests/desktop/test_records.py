from types import SimpleNamespace

import pytest

from launcher.desktop.records import chart_points, record_entry, total_entry
from launcher.protocol.users import HistoryEntry, UserGameStatistics


def newest_first(*games):
    common = {"session_id": "", "game_name": "", "finished_at": 0, "duration_sec": 0}
    return [
        HistoryEntry(**common, opponents=[], game_id=game_id, outcome=outcome, rating=rating)
        for game_id, outcome, rating in reversed(games)
    ]


def test_one_game_s_chart_shows_ratings_and_a_mixed_one_the_running_score():
    games = [("a", "win", 1100), ("a", "undecided", None), ("a", "loss", 990), ("a", "draw", 995)]
    assert chart_points(newest_first(*games)) == ([1100, 990, 995], True)
    assert chart_points(newest_first(*games, ("b", "loss", 700))) == ([0, 1, 0, 0, -1], False)


def test_the_total_win_rate_leaves_out_games_that_were_called_off():
    def record(played, decided, wins):
        figures = {"games_played": played, "decided_games": decided, "win_rate": wins / decided}
        statistics = UserGameStatistics(time_played_sec=0, **figures)
        return record_entry(statistics, SimpleNamespace(is_original=False))

    assert total_entry([record(3, 2, 1), record(1, 1, 1)])["winRate"] == pytest.approx(2 / 3)
