"""Every canary and mock here is the test's own."""

import socket
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl

from launcher.protocol.table import PlayMove
from launcher.table.allowed_urls import ALLOWED_MODULES, AllowedUrls

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4"/></svg>'
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux confines")


def url_of(path):
    return QUrl.fromLocalFile(path).toEncoded().toStdString()


def outcomes(bench, count):
    return sorted(bench.next_wish().move for _ in range(count))


def probe(*urls):
    """Tries each address as an image, as QML and as a request, and reports how each went."""
    return f"""import QtQuick
    Item {{ Repeater {{ model: {list(urls)!r}
        Item {{
            function report(kind, worked) {{ cavoke.sendMove(kind + " " + worked) }}
            Image {{ source: modelData + "canary.svg"; onStatusChanged:
                if (status !== Image.Loading) report("image", status === Image.Ready) }}
            Loader {{ source: modelData + "Canary.qml"; onStatusChanged:
                if (status !== Loader.Loading) report("qml", item !== null) }}
            Text {{ text: "<img src='" + modelData + "canary.svg'>"; textFormat: Text.RichText }}
            Component.onCompleted: {{
                const request = new XMLHttpRequest();
                request.onreadystatechange = () => {{
                    if (request.readyState === 4) report("text", request.responseText !== "") }};
                request.open("GET", modelData + "canary.svg");
                request.send();
            }}
        }}
    }} }}"""


@pytest.fixture
def outside(bench):
    """Canaries in the bundle, and in a folder beside it whose name starts the same."""
    canaries = {"canary.svg": SVG, "Canary.qml": "import QtQuick\nItem {}"}
    folder = Path(f"{bench.bundle}-other")
    bench.write(canaries | {f"{folder}/{name}": text for name, text in canaries.items()})
    return folder


def test_a_game_reads_its_own_files(bench, outside):
    bench.start(probe("./"))
    assert outcomes(bench, 3) == ["image true", "qml true", "text true"]


def test_a_game_reads_no_other_files_and_reaches_no_server(bench, outside):
    with socket.create_server(("127.0.0.1", 0)) as mock:
        mock.setblocking(False)
        beside = url_of(outside).rsplit("/", 1)[1]
        places = [url_of(outside), f"../{beside}", f"http://127.0.0.1:{mock.getsockname()[1]}"]
        table = bench.start(probe(*[f"{place}/" for place in places]))
        assert set(outcomes(bench, 9)) == {"image false", "qml false", "text false"}
        with pytest.raises(BlockingIOError):
            mock.accept()
    table.expect_warnings("outside-the-game")
    table.take_warnings()


def test_only_the_listed_modules_can_be_imported(bench, outside):
    refused = [
        *("QtCore", "QtMultimedia", "QtWebSockets", "QtTest", "QtQuick.LocalStorage"),
        *("QtQuick.Dialogs", "Qt.labs.folderlistmodel", "Qt.labs.platform", "Qt.labs.settings"),
        f'"{url_of(AllowedUrls(outside).qt_modules)}/QtWebSockets"',
    ]
    table = bench.start(
        f"""import QtQuick
        Item {{ id: game; Component.onCompleted: {{
            const loads = name => {{ try {{
                return Qt.createQmlObject(`import QtQml\\nimport ${{name}}\\nQtObject {{}}`, game)
            }} catch (error) {{ return false }} }};
            cavoke.sendMove({[*ALLOWED_MODULES, *refused]!r}.filter(loads).join());
        }} }}"""
    )
    assert bench.next_wish().move.split(",") == list(ALLOWED_MODULES)
    table.take_warnings()


def test_the_docs_list_every_allowed_module():
    page = (Path(__file__).parents[2] / "docs" / "cavoke-object.md").read_text(encoding="utf-8")
    assert [module for module in ALLOWED_MODULES if f"`{module}`" not in page] == []


def test_no_url_is_handed_to_the_desktop(bench):
    # The offscreen platform warns whenever it is asked to open one, which would fail this test.
    bench.write({"open.js": ".pragma library\nfunction open(url) { Qt.openUrlExternally(url) }"})
    bench.start(
        """import QtQuick
        import "open.js" as Library
        Item { Component.onCompleted: {
            for (const url of ["app.qml", "canary:x", "CANARY://x", "mailto:", "data:,x"]) {
                Qt.openUrlExternally(url);
                Library.open(url);
            }
            for (const url of ["app.qml", "mailto:", "canary:x"])
                Promise.resolve(url).then(Qt.openUrlExternally);
            Promise.resolve("done").then(cavoke.sendMove);
        } }"""
    )
    assert bench.next_wish() == PlayMove("done", 0)


@only_linux
def test_the_window_has_a_clean_environment_and_every_thread_is_confined(bench, monkeypatch):
    monkeypatch.setenv("CANARY_SECRET", "hunter2")
    table = bench.start('import QtQuick\nItem { objectName: "game" }')
    table.point_in("game")
    environment = Path(f"/proc/{table.pid}/environ").read_bytes()
    assert b"hunter2" not in environment
    assert b"CAVOKE_HOME" not in environment
    for status in Path(f"/proc/{table.pid}/task").glob("*/status"):
        assert "Seccomp:\t2" in status.read_text()
    assert "pydantic" not in Path(f"/proc/{table.pid}/maps").read_text()
