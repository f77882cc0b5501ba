"""A game brings no code but QML and JavaScript. The stand-in for its plugin is one of Qt's own."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from PySide6.QtCore import QLibraryInfo

from launcher.authoring.snapshot import SnapshotError, take_snapshot
from launcher.game_window.allowed_urls import AllowedUrls
from tests.support.systems import linux_only

GAME = """import QtQuick
Item { id: game
    property Component remote: Qt.createComponent("Remote.qml")
    Component.onCompleted: {
        for (const [folder, file] of IMPORTS) {
            try { Qt.createQmlObject(`import "${folder}"; import QtQml; QtObject {}`, game, file) }
            catch (error) {}
        }
    }
    Timer { interval: 1; running: remote.status !== Component.Loading
        onTriggered: cavoke.sendMove("done") }
}"""
# What is imported, and by which file.
IMPORTS = {
    "plain": ("plain", "a.qml"),
    "fragment": ("fragment/list.txt#", "a.qml"),
    "query": ("query/list.txt?", "a.qml"),
    "beside": (".", "beside/list.txt#/a.qml"),
}
WAYS = {*IMPORTS, "remote"}


@linux_only("It finds the loaded libraries in /proc.")
@pytest.mark.parametrize(("guard", "loaded"), [("on", {"plain"}), ("off", WAYS)])
def test_a_plugin_loads_only_from_a_listing_that_unpacking_refuses(bench, guard, loaded):
    if guard == "off":
        bench.alter("launcher.game_window.guarded_engine", "is_real_listing", "bool")
    # A listing cannot name a folder that has a space in it.
    bench.bundle = bench.bundle.with_name("game")
    harmless = Path(AllowedUrls(Path()).qt_modules, "QtQuick/Layouts/libqquicklayoutsplugin.so")
    for way in WAYS:
        name = "qmldir" if way == "plain" else "list.txt"
        bench.write({f"{way}/{name}": f"module {way}\nplugin canary"})
        shutil.copy(harmless, bench.bundle / way / "libcanary.so")
    listing = quote(f"module remote\nplugin canary {bench.bundle}/remote\n#")
    bench.write({"Remote.qml": f'import "data:,{listing}"\nimport QtQml\nQtObject {{}}'})

    table = bench.start(GAME.replace("IMPORTS", json.dumps(list(IMPORTS.values()))))
    assert bench.next_wish().move == "done"
    in_memory = Path(f"/proc/{table.pid}/maps").read_text()
    assert set(re.findall(r"(\w+)/libcanary", in_memory)) == loaded
    table.expect_warnings("")
    with pytest.raises(SnapshotError, match="may not load a native plugin"):
        take_snapshot(bench.bundle, None, 0, [], dark=False)


def test_compiled_qml_is_never_run_in_place_of_its_source(bench):
    says = 'import QtQuick\nItem { Component.onCompleted: cavoke.sendMove("%s") }'
    bench.write({"other.qml": says % "compiled"})
    tools = QLibraryInfo.path(QLibraryInfo.LibraryPath.LibraryExecutablesPath)
    command = [Path(tools, "qmlcachegen"), "other.qml", "-o", "app.qmlc"]
    subprocess.run(command, cwd=bench.bundle, check=True)
    bench.start(says % "source")
    assert bench.next_wish().move == "source"
