from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QObject, QUrl

from launcher.client.errors import ClientError, ClientReason
from launcher.desktop.error_messages import _BY_REASON, explain
from launcher.desktop.language import Language
from launcher.protocol.errors import Reason
from launcher.protocol.translation import best_match
from launcher.system.folders import data_folder, translations
from tests.support import pseudo_locale
from tests.support.clients import connect_as
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.made_games import game_files, write_files
from tests.support.original_server import OriginalServer
from tests.support.server_process import ServerProcess

pytestmark = OFFSCREEN_NOISE


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["de-AT", "en"], "de"),
        (["en-GB", "de"], "en"),
        (["", "fr", "pt-Latn-BR"], "pt_BR"),
        (["pt-PT"], "en"),
        ([], "en"),
    ],
)
def test_the_first_wish_that_can_be_met_wins(wanted, code):
    assert best_match(wanted, ["de", "pt_BR"]) == code


@pytest.mark.parametrize(
    ("system", "games"),
    [
        ("zh_CN.UTF-8", "游戏"),
        ("zh-Hans", "游戏"),
        ("zh-Hant-TW", "游戏"),
        ("es_MX", "Juegos"),
        ("ca:es-419", "Juegos"),
        ("en_GB:es", "Games"),
    ],
)
def test_the_systems_language_gets_a_shipped_translation(qapp, monkeypatch, system, games):
    monkeypatch.setenv("LANGUAGE", system)
    owner = QObject()
    language = Language(owner)
    language.choose("")
    shown = QCoreApplication.translate("Sidebar", "Games")
    language.choose("en")
    QLocale.setDefault(QLocale.system())
    assert shown == games


@pytest.mark.parametrize("traditional", ["zh_TW", "zh_Hant"])
def test_traditional_chinese_wins_where_there_is_one(traditional):
    assert best_match(["zh-Hant-TW"], ["zh", traditional]) == traditional


def test_the_language_changes_at_once_and_is_remembered(launchers, tmp_path):  # noqa: F811
    with OriginalServer() as server:
        ann = launchers("Ann", server, pseudo_locale.build(tmp_path))
        refusal = ClientError("No room has the code 123 456.", ClientReason.WRONG_CODE)
        assert (
            explain(refusal) == f"{pseudo_locale.stretched('No room has this code.')} ({refusal})"
        )
        ann.click("nav-settings")
        ann.choose("language", "English")
        ann.wait_for_text("This computer")
        assert not any(pseudo_locale.OPEN in text for text in ann.texts())
        assert explain(refusal) == refusal.message
        ann.close()
        ann.open().wait_for_text("Games")


def test_a_damaged_translation_leaves_english(qapp):
    (data_folder() / "translations").mkdir(parents=True)
    (data_folder() / "translations" / "cavoke_fr.qm").write_text("not one")
    owner = QObject()
    language = Language(owner)
    language.choose("fr")
    QLocale.setDefault(QLocale.system())
    assert language.path == ""
    assert QCoreApplication.translate("Sidebar", "Games") == "Games"


def test_every_reason_can_be_translated():
    assert {*Reason, *ClientReason} - set(_BY_REASON) == {ClientReason.CANCELLED}


def test_a_question_names_a_game_in_the_launchers_language(launchers, tmp_path):  # noqa: F811
    files = game_files() | {"client/languages/es.json": '{"made": "Hecho"}'}
    ana = launchers("Ana", None, translations()["es"])
    ana.models.installing.dropped([QUrl.fromLocalFile(write_files(tmp_path / "game", files))])
    ana.wait_for_text("¿Instalar Hecho?")
    ana.models.preferences.setLanguage("en")


def test_a_room_and_its_game_are_in_the_launchers_language(launchers, tmp_path):  # noqa: F811
    with ServerProcess(tmp_path) as server, closing(connect_as("Bob", server.url)) as bob:
        ana = launchers("Ana", server, translations()["es"])
        ana.click("game-lastcard")
        ana.wait_for_text("cartas", "tag")
        ana.click("room")
        code = ana.room_code()
        for text in ("Sala de Ana", "Última carta", "Jugador 2", "Faltan jugadores."):
            ana.wait_for_text(text)
        session_id = bob.api.join_room(code).session_id
        ana.click("start")
        table = ana.table()
        bob.api.leave_session(session_id)
        table.wait_for_text("Bob se rindió.")
        table.wait_for_text("Ver la mesa")
    ana.models.preferences.setLanguage("en")
