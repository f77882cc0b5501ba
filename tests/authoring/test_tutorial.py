"""Follows the tutorial: writes its files, runs its commands, and plays what comes of them."""

import functools
import re
import shlex
from pathlib import Path

import typer

from launcher.authoring import check
from launcher.cli.commands import app
from launcher.packages.reader import read_package
from tests.games.playing import Visitor
from tests.support.commands import cavoke
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.server_process import ServerProcess
from tests.support.waiting import wait_for

TUTORIAL = Path(__file__).parents[2] / "docs/authors/tutorial.md"
BLOCK = re.compile(r"^(?:`(\S+)`:\n\n)?```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These run until they are closed, so only their arguments are tried. The test has its own server
# and opens the game's window itself.
LASTING = ("play", "dev", "serve")


def follow(server_url):
    """What each command printed."""
    printed = {}
    for file, language, code in BLOCK.findall(TUTORIAL.read_text(encoding="utf-8")):
        if language != "sh":
            assert Path(file).is_file(), "The tutorial says that it replaces the file."
            Path(file).write_text(code, encoding="utf-8")
            continue
        for line in code.replace("localhost:8080", server_url).splitlines():
            program, command, *arguments = shlex.split(line)
            assert program == "cavoke"
            if command in LASTING:
                typer.main.get_command(app).commands[command].make_context(command, arguments)
            else:
                printed[command] = cavoke(command, *arguments, CAVOKE_PASSWORD="a long password")
    return printed


def drop(game, column, headline):
    game.table.wait_for("headline", "text", headline)
    with game.moving():
        game.table.click(f"column{column}")


def test_the_tutorial_leads_to_a_game_on_a_server(tmp_path, monkeypatch, driven_tables):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    # `publish` and `pack` check the same files again.
    check_once = functools.cache(check.check_package)
    monkeypatch.setattr(check, "check_package", lambda path, on_stage, native: check_once(path))
    with ServerProcess(tmp_path) as server:
        printed = follow(server.url)
        assert "No problems found." in printed["check"]
        assert "200" in printed["simulate"]
        assert read_package(Path("four.zip")).info.display_name == "Four in a row"

        ann = Visitor(server.url, "Ann", driven_tables)
        try:
            wait_for(lambda: "four" in [game.id for game in ann.api.list_games()], "the game")
            game = ann.play_bots("four")
            drop(game, 3, "Your turn")
            game.wait_for_view(lambda view: sum(map(len, view["columns"])) >= 2)
            ann.windows.close_all()

            game = ann.pass_and_play("four")
            for step, column in enumerate((0, 1, 1, 2, 2, 3, 2, 3, 3, 6)):
                drop(game, column, f"{('Yellow', 'Red')[step % 2]} to move")
            game.table.wait_for("headline", "text", "Yellow to move")
            game.table.press("4")
            assert game.wait_for_result().winners == [0]
        finally:
            ann.leave()
