"""Every canary and mock here is the test's own."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QUrl

from launcher.desktop.covers import CoverPress
from launcher.game_window.allowed_urls import ALLOWED_MODULES, AllowedUrls
from launcher.protocol.window import PlayMove
from tests.support.confinement import needs_confinement
from tests.support.guard_switches import FILE_GUARDS, SYSTEM_SANDBOX
from tests.support.waiting import wait_for

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4"/></svg>'
# So that Qt's own hooks are all that stands in the way, with a Qt whose private parts differ.
UNCONFINED = (*SYSTEM_SANDBOX, *FILE_GUARDS)
FETCHERS = {
    "image": 'Image { source: "URL" }',
    "animation": 'AnimatedImage { source: "URL" }',
    "border": 'BorderImage { source: "URL" }',
    "sprite": 'AnimatedSprite { width: 9; height: 9; source: "URL" }',
    "particle": 'ParticleSystem { ImageParticle { source: "URL" } Emitter {} }',
    "icon": 'Button { icon.source: "URL" }',
    "canvas": 'Canvas { width: 9; height: 9; onAvailableChanged: loadImage("URL") }',
    "font": 'FontLoader { source: "URL" }',
    "qml": 'Loader { source: "URL" }',
    "rich": """TextEdit { text: "<img src='URL'>"; textFormat: Text.RichText }""",
    "styled": """Text { text: "<img src='URL'>"; textFormat: Text.StyledText }""",
    "sheet": """Text { text: "<link type='text/css' href='URL'>a"; textFormat: Text.RichText }""",
    "markdown": 'Text { text: "![a](URL)"; textFormat: Text.MarkdownText }',
    "script": 'WorkerScript { source: "URL" }',
    "worker": """WorkerScript { source: "worker.js"; onReadyChanged: sendMessage("URL")
        onMessage: game.grabToImage(() => cavoke.sendMove("done")) }""",
}
WORKER = """WorkerScript.onMessage = url => {
    const request = new XMLHttpRequest();
    request.onreadystatechange = () => request.readyState === 4 && WorkerScript.sendMessage(0);
    request.open("GET", url);
    request.send();
}"""


def url_of(path):
    return QUrl.fromLocalFile(path).toEncoded().toStdString()


def is_confined(status):
    """In a container, this process has a filter too."""
    theirs, ours = (
        int(re.search(r"Seccomp_filters:\s*(\d+)", each.read_text())[1])
        for each in (status, Path("/proc/self/status"))
    )
    return theirs > ours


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


def test_a_game_reads_no_other_files(bench, outside):
    bench.tables.guards_off = UNCONFINED
    beside = url_of(outside).rsplit("/", 1)[1]
    table = bench.start(probe(f"{url_of(outside)}/", f"../{beside}/"))
    assert set(outcomes(bench, 6)) == {"image false", "qml false", "text false"}
    table.expect_warnings("outside-the-game")
    table.take_warnings()


@pytest.mark.parametrize("guard", ["on", "off"])
def test_nothing_that_fetches_reaches_a_server(bench, mock, guard):
    bench.tables.guards_off = UNCONFINED if guard == "on" else (*UNCONFINED, "hooks")
    server = f"http://127.0.0.1:{mock.server_port}"
    items = "\n".join(qml.replace("URL", f"{server}/{name}") for name, qml in FETCHERS.items())
    bench.write({"worker.js": WORKER})
    table = bench.start(
        "import QtQuick\nimport QtQuick.Controls\nimport QtQuick.Particles\n"
        f"Item {{ id: game\n{items} }}"
    )
    assert bench.next_wish() == PlayMove("done", 0)
    if guard == "on":
        assert mock.asked_for == set()
    else:
        wait_for(lambda: mock.asked_for == set(FETCHERS), "every request")
    table.expect_warnings("")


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
    page = (Path(__file__).parents[2] / "docs/authors/qml.md").read_text(encoding="utf-8")
    assert [module for module in ALLOWED_MODULES if f"`{module}`" not in page] == []


@pytest.mark.parametrize("qt", ["known", "unknown"])
def test_no_url_is_handed_to_the_desktop(bench, qt):
    # With a Qt whose private parts have changed, only the usual schemes are sure to be stopped.
    bench.tables.guards_off = () if qt == "known" else ("url opening",)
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
            for (const url of ["app.qml", "mailto:", "UNUSUAL"])
                Promise.resolve(url).then(Qt.openUrlExternally);
            Promise.resolve("done").then(cavoke.sendMove);
        } }""".replace("UNUSUAL", "canary:x" if qt == "known" else "data:,x")
    )
    assert bench.next_wish() == PlayMove("done", 0)


@needs_confinement
def test_the_window_has_a_clean_environment_and_every_thread_is_confined(bench, monkeypatch):
    monkeypatch.setenv("CANARY_SECRET", "hunter2")
    table = bench.start('import QtQuick\nItem { objectName: "game" }')
    table.point_in("game")
    environment = Path(f"/proc/{table.pid}/environ").read_bytes()
    assert b"hunter2" not in environment
    assert b"CAVOKE_HOME" not in environment
    for status in Path(f"/proc/{table.pid}/task").glob("*/status"):
        assert is_confined(status)
    assert "pydantic" not in Path(f"/proc/{table.pid}/maps").read_text()


@needs_confinement
def test_covers_are_decoded_in_a_confined_process():
    with CoverPress() as press:
        assert press.redraw(SVG.encode())
        assert is_confined(Path(f"/proc/{press.process.pid}/status"))
