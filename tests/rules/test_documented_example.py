import re
from pathlib import Path

from launcher.packages.reader import read_package
from launcher.rules.python.rollout import Budget
from tests.support.direct_rules import DirectRules
from tests.support.made_games import APP, write_files

DOCS = Path(__file__).parent.parent.parent / "docs/authors"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_manuals_game_works(tmp_path, monkeypatch):
    [config], [logic, _, trial] = blocks("packages.md", "json"), blocks("rules.md", "python")
    files = {"config.json": config, "logic.py": logic, "client/app.qml": APP}
    package = read_package(write_files(tmp_path / "nim", files))
    assert package.info.features == ["turn", "legal_moves"]
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(trial, names)
    assert len(names["match"].winners) == 1
    # With six sticks only taking two wins, and the free bot may search since nothing is hidden.
    rules = DirectRules.from_folder(tmp_path / "nim")
    rules.search_budget = Budget(seconds=60, steps=2000)
    game = rules.start({"sticks": 6}, [0, 1], 1)
    assert {rules.bot_move(game.state, game.turn[0], "", n, [0, 1]) for n in range(5)} == {"2"}
