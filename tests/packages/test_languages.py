import json

import pytest

from launcher.packages.languages import read_translations, translation_in
from launcher.packages.reader import read_package
from launcher.protocol.translation import Translation
from tests.support.made_games import game_files, write_files

SPANISH = {
    "Made": "Hecho",
    "Board size": "Tamaño",
    "Your turn": "Tu turno",
    "red": "rojo",
    "Player %1 gave up": "%1 se rindió",
    "Player 2": "Jugador 2",
    "You need %1 more.": "Te faltan %1.",
    "played %1 %2": "jugó %2 %1",
    "played a wild and chose %1": "eligió %1",
    "%1": "anything",
    "Not done yet": "",
}


@pytest.mark.parametrize(
    ("text", "translated"),
    [
        ("Your turn", "Tu turno"),
        ("board_size", "Tamaño"),
        ("You need 12 more.", "Te faltan 12."),
        ("You need %2 more.", "Te faltan %2."),
        ("played red 5", "jugó 5 rojo"),
        ("played a wild and chose red", "eligió rojo"),
        ("played a wild and chose Player 2", "eligió Player 2"),
        ("Player 3 gave up", "Player 3 se rindió"),
        ("You need more.", "You need more."),
        ("Not done yet", "Not done yet"),
    ],
)
def test_a_text_is_found_whole_or_by_its_pattern(text, translated):
    assert Translation(SPANISH)(text) == translated


@pytest.mark.parametrize(
    ("text", "translated"),
    [
        ("drew 2 and passed. Player 3 drew 4", "摸2张，过。Player 3摸4张"),
        ("played red 5. Player 1 drew 2 and passed", "出红5。Player 1摸2张，过"),
        ("played purple 5", "出purple 5"),
        ("sang. " * 150 + "passed", "sang。" + "sang. " * 149 + "passed"),
    ],
    ids=["clauses", "parts", "unknown", "long"],
)
def test_a_text_that_rules_put_together_is_taken_apart(text, translated):
    joints = {"%1. %2": "%1。%2", "%1 and %2": "%1，%2", "Player %1 %2": "%1%2"}
    clauses = {"drew %1": "摸%1张", "played %1": "出%1", "red %1": "红%1", "passed": "过"}
    assert Translation(joints | clauses)(text) == translated


def test_a_text_view_keeps_its_layout():
    assert Translation(SPANISH).lines("> Your turn\n\n  red\nx o") == "> Tu turno\n\n  rojo\nx o"


def test_a_catalog_gets_what_it_shows_and_a_window_the_rest(tmp_path):
    files = game_files(default_settings={"board_size": 3}) | {
        "client/languages/es.json": b"\xef\xbb\xbf// Spanish\r\n" + json.dumps(SPANISH).encode(),
        "client/languages/es.md": "Se juega así.",
        "client/languages/PT-br.json": '{"Your turn": "Sua vez",}',
        "client/languages/de.json": '{"Your turn": ["Du"]}',
    }
    info = read_package(write_files(tmp_path, files)).info
    assert list(info.translations) == ["pt_BR", "es"]
    words = info.translation(["fr-FR", "es-MX", "en"])
    assert (words("Made"), words("Board size"), words("Your turn")) == (
        "Hecho",
        "Tamaño",
        "Your turn",
    )
    assert info.how_to_play_in(words) == "Se juega así."
    assert info.translation(["en-GB", "es"])("Made") == "Made"
    assert translation_in(tmp_path / "client", ["pt_BR.UTF-8"])("Your turn") == "Sua vez"
    assert translation_in(tmp_path / "client", ["de"])("Your turn") == "Your turn"


def test_a_file_that_is_left_out_is_named():
    files = {
        "languages/de.json": b'{"a": 1}',
        "languages/spanish.json": b"{}",
        "languages/fr.json": b"{",
    }
    found, problems = read_translations(files)
    assert (found, problems.keys()) == ({}, files.keys())
    assert "must be text" in problems["languages/de.json"]
