from launcher.desktop.records import chart_points
from launcher.protocol.users import HistoryEntry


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
