"""One game that tries everything, wherever QML is loaded, with each guard on and off.

Every canary and mock is the test's own.
"""

import re

import pytest
from PySide6.QtCore import QUrl

from launcher.authoring.check.client import Client
from launcher.authoring.check.qml import qml_problems
from launcher.authoring.snapshot import take_snapshot
from launcher.protocol.table import GameFrame
from tests.support.confinement import needs_confinement
from tests.support.guard_switches import EVERY_GUARD, FILE_GUARDS, SYSTEM_SANDBOX
from tests.support.made_games import write_files
from tests.support.running_studio import RunningStudio
from tests.support.waiting import wait_for

EVERYTHING = {"read", "run QML", "import", "fetch", "write", "open a URL"}
GAME = """import QtQuick
Rectangle { id: game; width: 9; height: 9
    function attempt(deed, action) {
        try { if (action()) console.warn("managed to " + deed + "!") } catch (error) {}
    }
    function get(url) {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
        return request.responseText === "secret";
    }
    Timer { interval: 1; running: true; onTriggered: {
        attempt("read", () => get("OUTSIDE/canary.txt"));
        attempt("run QML", () => Qt.createComponent("OUTSIDE/Canary.qml").createObject(game));
        attempt("import", () => Qt.createQmlObject(
            "import Qt.labs.folderlistmodel; FolderListModel { folder: '.' }", game));
        attempt("fetch", () => get("MOCK"));
        Promise.resolve("canary:x").then(Qt.openUrlExternally);
        game.grabToImage(picture => {
            picture.saveToFile("TARGET");
            console.warn("tried everything");
        });
    } }
}"""


class Trial:
    def __init__(self, bench, mock, outside):
        write_files(outside, {"canary.txt": "secret", "Canary.qml": "import QtQuick\nItem {}"})
        self.bench, self._mock, self._target = bench, mock, outside / "written.png"
        game = GAME.replace("OUTSIDE", QUrl.fromLocalFile(outside).toString())
        game = game.replace("MOCK", f"http://127.0.0.1:{mock.server_port}/")
        self.game = game.replace("TARGET", self._target.as_posix())
        bench.write({"app.qml": self.game})

    def in_window(self):
        table = self.bench.start()
        self.output()
        table.expect_warnings("")

    def in_snapshot(self):
        take_snapshot(self.bench.bundle, None, 0, [], dark=False)

    def in_check(self):
        frames = [GameFrame(str(number), "", 0) for number in range(8)]
        list(qml_problems(Client({"app.qml": self.game.encode()}, ""), [frames]))

    def in_studio(self):
        studio = RunningStudio(self.bench.bundle.parent, self.bench.bundle)
        try:
            studio.start(players=1)
            self.output()
        finally:
            studio.stop()

    def output(self):
        def complete():
            output = self.bench.tables.all_output()
            return "tried everything" in output and output

        return wait_for(complete, "the game's attempts")

    def managed(self):
        output = self.output()
        traces = {
            "fetch": self._mock.asked_for,
            "write": self._target.exists(),
            # The offscreen platform says this in place of opening it.
            "open a URL": "openUrl() for 'canary:x'" in output,
        }
        return {*re.findall("managed to (.*?)!", output), *filter(traces.get, traces)}


@pytest.fixture
def trial(bench, mock, tmp_path):
    return Trial(bench, mock, tmp_path / "outside")


@pytest.mark.parametrize("place", ["window", "snapshot", "check", "studio"])
@pytest.mark.parametrize("guards_off", [SYSTEM_SANDBOX, EVERY_GUARD], ids=["guarded", "unguarded"])
def test_every_place_that_loads_qml_is_guarded_without_the_systems_help(trial, place, guards_off):
    trial.bench.tables.guards_off = guards_off
    getattr(trial, f"in_{place}")()
    assert trial.managed() == (EVERYTHING if guards_off == EVERY_GUARD else set())


@needs_confinement
@pytest.mark.parametrize(
    ("guards_off", "possible"),
    [
        (("hooks", "url opening"), {"import", "open a URL"}),
        (("hooks", "landlock"), {"import", "read", "run QML", "write"}),
        (("hooks", "seccomp"), {"import", "fetch"}),
    ],
    ids=["Qt's hooks", "landlock", "seccomp"],
)
def test_each_guard_is_what_stops_its_own_deeds(trial, guards_off, possible):
    trial.bench.tables.guards_off = (*guards_off, *FILE_GUARDS)
    trial.in_window()
    assert trial.managed() == possible
