"""The bundled games' machine translations."""

import json
import re
import shutil
from random import Random

import pytest

from launcher.authoring import Match
from launcher.authoring.check.client import client_of
from launcher.authoring.check.translations import translation_problems
from launcher.authoring.pack import own_files
from launcher.authoring.translating import update_translation
from launcher.packages.languages import translation_in
from launcher.protocol.translation import HOW_TO_PLAY, PLAYER_NUMBER
from launcher.system.folders import BUNDLED_GAMES

TRANSLATED = sorted(path.parents[1].name for path in BUNDLED_GAMES.glob("*/client/languages"))


@pytest.mark.parametrize("game", TRANSLATED)
def test_the_screen_and_the_config_are_translated_and_say_by_what(game, tmp_path):
    folder = BUNDLED_GAMES / game
    assert list(translation_problems(client_of(own_files(folder)))) == []
    # Without the rules, whose strings are not all for players.
    bare = shutil.copytree(folder, tmp_path / game, ignore=shutil.ignore_patterns("*.py", "*.wav"))
    file, _, _ = update_translation(bare, "fr")
    listed = json.loads(file.read_text(encoding="utf-8"))
    # The launcher has its own words for a role such as "Player 1".
    wanted = [text for text in listed if not re.fullmatch(PLAYER_NUMBER, text)]
    for language, mark in (("es-MX", "Traducción automática"), ("zh-Hans-CN", "机器翻译")):
        texts = translation_in(folder / "client", [language]).texts
        assert [text for text in wanted if text not in texts] == []
        assert texts["//"].startswith("Machine translation") and mark in texts[HOW_TO_PLAY]


@pytest.mark.parametrize(
    ("game", "settings"),
    [("tictactoe", {}), ("tictactoe", {"board_size": 5}), ("liarsdice", {"dice": 2})],
)
def test_no_english_is_left_in_a_log_or_its_ending(game, settings):
    match, rng = Match(BUNDLED_GAMES / game, settings=settings), Random(0)
    while not match.finished:
        match.move(match.turn[0], rng.choice(match.legal_moves(match.turn[0])))
    chinese = translation_in(BUNDLED_GAMES / game / "client", ["zh"])
    said = [re.sub(PLAYER_NUMBER, "", chinese(line)) for line in (*match.log(), match.reason)]
    assert len(said) > 5 and [line for line in said if re.search("[a-z]", line)] == []
