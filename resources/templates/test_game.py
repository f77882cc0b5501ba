"""Run with pytest. `cavoke pack` leaves tests out."""

from pathlib import Path

from launcher.authoring import simulate

GAME = Path(__file__).parent


def test_bots_play_whole_games_and_find_no_fault() -> None:
    """`simulate` fails on a crash, a stuck game, a legal move that is refused, and more."""
    report = simulate(GAME, games=20, seed=1)
    assert report.games >= 20
