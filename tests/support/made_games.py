"""Packages written on the spot, for tests of the reader and of what runs a game's logic."""

import io
import json
import textwrap
import warnings
import zipfile

APP = "import QtQuick\nItem {}\n"
CONFIG = {"id": "made", "display_name": "Made", "players_num": 3}
# Counts moves. What a test adds after it replaces these functions.
RULES = """
from launcher.rules import GameOver, IllegalMove, InvalidSettings
def validate_settings(settings, seats): pass
def init_state(settings, seats, rng): return 0
def apply_move(state, seat, move, rng): return state + 1
def view(state, seat): return state
"""


def game_files(rules="", **config):
    return {
        "config.json": json.dumps(CONFIG | config),
        "logic.py": RULES + textwrap.dedent(rules),
        "client/app.qml": APP,
    }


def program_files(program, **config):
    files = game_files(**config) | {"logic": program}
    del files["logic.py"]
    return files


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(entries, compression=zipfile.ZIP_DEFLATED):
    """`entries` is a dict, or pairs where names repeat."""
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(buffer, "w") as archive:
        for name, content in entries.items() if isinstance(entries, dict) else entries:
            archive.writestr(name, content, compression)
    return buffer.getvalue()


def write_zip(path, entries):
    path.write_bytes(zipped(entries))
    return path
