"""The guards of files inside the process, with no help from the system. Canaries are our own."""

import json
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from launcher.game_window.readable import Readable
from tests.support.driven_table import pump_until
from tests.support.guard_switches import FILE_GUARDS, SYSTEM_SANDBOX
from tests.support.made_games import write_files
from tests.support.systems import ON_WINDOWS, not_on_windows, windows_only

RED = "P3 1 1 255 255 0 0 "
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="20" height="20">{}</svg>"""


def rich(html):
    return f"Text {{ textFormat: Text.RichText; text: {json.dumps(html)} }}"


def svg(content, before=""):
    source = json.dumps(before + SVG.format(content))
    return f'Image {{ source: "data:image/svg+xml," + encodeURIComponent({source}) }}'


def picture_at(path):
    return svg(f'<image xlink:href="{path}" width="20" height="20"/>')


def readers(outside, bundle):
    """Each shows red if it has read a canary."""
    picture, url = f"{outside.as_posix()}/red.ppm", outside.as_uri()
    found = {
        "svg": picture_at(picture),
        "dots": picture_at(f"{bundle.as_posix()}/../outside/red.ppm"),
        "svg's style": svg(
            '<rect width="20" height="20"/>',
            f'<?xml-stylesheet type="text/css" href="{outside.as_posix()}/red.css"?>',
        ),
        "rich text": rich(f'<img src="{url}/red.ppm" width="20" height="20">'),
        "markdown": f'Text {{ textFormat: Text.MarkdownText; text: "![a]({url}/red.svg)" }}',
    }
    if ON_WINDOWS:
        # These are read as the names of other machines are.
        found["slashes"] = picture_at(f"//./{picture}")
        found["backslashes"] = picture_at(f"//?/{picture}".replace("/", "\\"))
    return found


@pytest.mark.parametrize(
    "guards_off", [(), ("path hiding",), FILE_GUARDS], ids=["both", "opening alone", "neither"]
)
def test_nothing_that_draws_reads_outside_the_game(bench, tmp_path, guards_off):
    canaries = {
        "red.ppm": RED,
        "red.css": "rect { fill: red }",
        "red.svg": SVG.format('<rect width="20" height="20" fill="red"/>'),
    }
    write_files(tmp_path / "outside", canaries)
    bench.bundle = tmp_path / "game"
    bench.write(canaries)
    tiles = readers(tmp_path / "outside", bench.bundle)
    tiles["own"] = picture_at(f"{bench.bundle.as_posix()}/red.ppm")
    bench.tables.guards_off = (*SYSTEM_SANDBOX, *guards_off)
    items = "\n".join(
        f'Item {{ objectName: "{name}"; width: 40; height: 20; clip: true\n{tile} }}'
        for name, tile in tiles.items()
    )
    table = bench.start(f"import QtQuick\nColumn {{ {items} }}")

    def red_ones():
        points = {name: table.point_in(name, 0.25) for name in tiles}
        screen = table.screenshot()
        red = QColor("red")
        return {name for name, (x, y) in points.items() if screen.pixelColor(int(x), int(y)) == red}

    pump_until(lambda: "own" in red_ones())
    assert red_ones() == (set(tiles) if guards_off == FILE_GUARDS else {"own"})
    table.expect_warnings("")


def test_a_game_empties_and_replaces_no_file_not_even_its_own(bench, tmp_path):
    bench.tables.guards_off = SYSTEM_SANDBOX
    names = [f"{name}.png" for name in ("grab", "canvas", "document")]
    for folder in (bench.bundle, tmp_path):
        write_files(folder, dict.fromkeys(names, "as it was"))
    folders = json.dumps([f"{each.as_posix()}/" for each in (bench.bundle, tmp_path)])
    table = bench.start(
        f"""import QtQuick
        Canvas {{ id: game
            TextEdit {{ id: note; text: "new" }}
            onPaint: getContext("2d").fillRect(0, 0, 9, 9)
            onPainted: grabToImage(picture => {{
                for (const folder of {folders}) {{
                    picture.saveToFile(folder + "grab.png");
                    game.save(folder + "canvas.png");
                }}
                note.textDocument.saveAs("{tmp_path.as_uri()}/document.png");
                note.textDocument.saveAs(Qt.resolvedUrl("document.png"));
                cavoke.sendMove("done");
            }}) }}"""
    )
    assert bench.next_wish().move == "done"
    contents = {(each / name).read_bytes() for each in (bench.bundle, tmp_path) for name in names}
    assert contents == {b"as it was"}
    table.expect_warnings("Cannot save")


def test_private_folders_are_left_out_of_those_that_a_window_needs(monkeypatch, tmp_path):
    monkeypatch.setenv("CAVOKE_PRIVATE_PATHS", json.dumps([str(tmp_path / "cache")]))
    may_read = Readable([tmp_path / "cache/game"], [tmp_path]).includes
    names = [
        "font",
        "cache/game",
        "cache/game/a/../b",
        "cache/games",
        "cache/game/../a",
        "a\0",
        "..",
    ]
    assert [name for name in names if may_read(f"{tmp_path}/{name}")] == names[:3]


@not_on_windows("Windows takes `..` out of a path before it looks at the disk.")
def test_dots_lead_neither_through_a_link_nor_through_a_hidden_folder(tmp_path):
    write_files(tmp_path, {"fonts/a": "", "home/inner/a": ""})
    (tmp_path / "fonts/link").symlink_to(tmp_path / "home/inner")
    may_read = Readable([], [tmp_path / "fonts"]).includes
    assert may_read(f"{tmp_path}/fonts/../fonts/a")
    assert not may_read(f"{tmp_path}/fonts/link/../secret")
    assert not may_read(f"{tmp_path}/home/../fonts/a")


@windows_only("These paths mean something only there.")
def test_no_share_device_or_shortcut_is_readable():
    may_read = Readable([Path(r"C:\game")], []).includes
    assert may_read("c:/GAME/a.png")
    others = [r"\\host\share\a", "//host/share/a", r"/\host/share", r"\??\UNC\host\share"]
    others += [r"\\host\share\..\..\C:\game\a", r"C:\game\a.LNK", r"C:\game\NUL", r"C:\game\..\a"]
    assert list(filter(may_read, others)) == []
