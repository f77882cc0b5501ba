import os
import subprocess
import sys
import zipfile

import pytest
import typer
from PySide6.QtGui import QImage
from typer.testing import CliRunner

from launcher.cli.author import snapshot
from launcher.system.folders import BUNDLED_GAMES

PAINTS_ITS_STATE = """import QtQuick 2.0
Rectangle { id: game; width: 120; height: 80
    Connections { target: cavoke
        function onReceiveUpdate(text) { game.color = JSON.parse(text).state; broken() } } }"""


def run(*arguments):
    app = typer.Typer()
    app.command()(snapshot)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_the_command_draws_a_package_with_no_display(tmp_path):
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "launcher", "snapshot", BUNDLED_GAMES / "tictactoe"]
    command += ["-o", tmp_path / "new" / "a.png", "--size", "500x400"]
    command += ["--update", '{"state": "    X    "}']
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    picture = QImage(str(tmp_path / "new" / "a.png"))
    assert (picture.width(), picture.height()) == (500, 400)
    assert picture.pixelColor(250, 203).name() == "#db4f33"


def test_a_bare_zip_is_drawn_at_its_own_size_and_runtime_errors_are_warnings(tmp_path):
    with zipfile.ZipFile(tmp_path / "client.zip", "w") as client:
        client.writestr("client/app.qml", PAINTS_ITS_STATE)
    done = run(tmp_path / "client.zip", "-o", tmp_path / "a.png", "--update", '{"state": "red"}')
    assert done.exit_code == 0
    assert "Warning: app.qml:4: ReferenceError: broken is not defined" in done.stderr
    picture = QImage(str(tmp_path / "a.png"))
    assert (picture.width(), picture.height()) == (120, 80)
    assert picture.pixelColor(119, 79).name() == "#ff0000"


def test_a_phone_has_its_size_and_a_touch_screen(tmp_path):
    app = 'import QtQuick\nimport Cavoke\nRectangle { color: Theme.touch ? "lime" : "red" }'
    (tmp_path / "app.qml").write_text(app)
    assert run(tmp_path, "-o", tmp_path / "a.png", "--sideways").exit_code == 0
    picture = QImage(str(tmp_path / "a.png"))
    assert (picture.width(), picture.height()) == (844, 390)
    assert picture.pixelColor(843, 389).name() == "#00ff00"


def test_what_is_behind_an_effect_is_drawn_without_it(tmp_path):
    (tmp_path / "app.qml").write_text("""import QtQuick
    import QtQuick.Controls.Material
    import QtQuick.Effects
    import QtQuick.Particles
    Item { width: 500; height: 100
        component Tile: Rectangle { width: 100; height: 100 }
        Tile { color: "blue"; layer.enabled: true; layer.effect: MultiEffect { blur: 1 } }
        Tile { id: hidden; color: "lime"; visible: false }
        MultiEffect { x: 100; width: 100; height: 100; source: hidden; shadowEnabled: true }
        Tile { id: taken; color: "yellow" }
        ShaderEffect { x: 200; width: 100; height: 100
            property var source: ShaderEffectSource { sourceItem: taken; hideSource: true } }
        Button { x: 300; width: 100; height: 100; Material.background: "#ff00ff" }
        MultiEffect { x: 400; width: 100; height: 100; source: hidden; visible: false }
        ParticleSystem { ImageParticle {} }
    }""")
    done = run(tmp_path, "-o", tmp_path / "a.png")
    assert done.stderr.startswith("Warning: Drawn without its particles and shader effects,")
    picture = QImage(str(tmp_path / "a.png"))
    colours = [picture.pixelColor(x, 50).name() for x in range(50, 500, 100)]
    assert colours == ["#0000ff", "#00ff00", "#ffff00", "#ff00ff", "#ffffff"]


def test_a_game_that_does_not_load_fails_with_its_error(tmp_path):
    (tmp_path / "app.qml").write_text("import QtQuick\nRectangel {}")
    done = run(tmp_path, "-o", tmp_path / "a.png")
    assert done.exit_code == 1
    assert "app.qml:2: Rectangel is not a type" in done.stderr
    assert not (tmp_path / "a.png").exists()


@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        ("nowhere", [], "nowhere"),
        ("tictactoe", ["--update", "{state"], "not valid JSON"),
        ("tictactoe", ["--update", "[]"], "not an object"),
        ("tictactoe", ["--update", "{}"], "state: Field required"),
        ("tictactoe", ["--size", "0x5"], "--size must look like"),
        ("tictactoe", ["--seat", "2"], "--seat must be below 2"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, path, options, cause):
    done = run(BUNDLED_GAMES / path, "-o", tmp_path / "a.png", *options)
    assert done.exit_code == (2 if options else 1)
    assert cause in done.stderr
