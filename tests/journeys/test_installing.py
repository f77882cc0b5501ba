import os
import shutil

from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.children import children_of
from tests.support.sample_games import SECRETS_GAME


def drop(launcher, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (Qt.CopyAction | Qt.MoveAction, data, Qt.LeftButton, Qt.NoModifier)
    QCoreApplication.sendEvent(launcher.window, QDragEnterEvent(QPointF(400, 300), *how))
    launcher.wait_for_text("Drop to add this game")
    QCoreApplication.sendEvent(launcher.window, QDropEvent(QPointF(400, 300), *how))


def pick(launcher, path):
    dialog = launcher.wait(QApplication.activeModalWidget, "a file dialog")
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_a_dropped_zip_is_installed_after_a_warning_then_played_and_removed(launchers, tmp_path):
    zipped = shutil.make_archive(tmp_path / "игра #1 50%", "zip", SECRETS_GAME)
    ann = launchers("Ann")
    drop(ann, zipped)
    ann.wait_for_text("a program that will run on this computer")
    ann.click("decline")
    assert not (ann.home / "data" / "games").exists()

    ann.click("addGame")
    pick(ann, zipped)
    ann.click("confirm")
    ann.click("play-secrets")
    ann.table().wait_for_text("secret-")

    ann.click("game-secrets")
    ann.click("removeGame")
    ann.click("confirm")
    ann.wait_for("game-tictactoe")
    ann.wait_until_gone("game-secrets")


def test_dropping_something_else_says_what_is_wrong(launchers, tmp_path):
    (tmp_path / "notes.txt").write_text("<b>hello</b>")
    ann = launchers("Ann")
    drop(ann, tmp_path / "notes.txt")
    ann.wait_for_text("notes.txt is not a zip file")


def test_the_studio_opens_from_a_games_page(launchers):
    ann = launchers("Ann")
    ann.click("game-tictactoe")
    ann.click("study")
    [studio] = ann.wait(
        lambda: children_of(os.getpid(), "dev", recursive=False), "the studio's process"
    )
    try:
        assert studio.cmdline()[-1].endswith("tictactoe")
        ann.wait(lambda: children_of(studio.pid, "studio", recursive=False), "the studio's window")
    finally:
        studio.terminate()
