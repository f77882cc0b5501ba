"""As many different games as a large library has, each with a cover of its own."""

import random

from launcher.packages.library_entry import library_entry
from launcher.packages.reader import package_of
from launcher.protocol.library import INDEX, LibraryIndex
from tests.support.made_games import game_files, write_files

_FIRST = "Amber Brave Copper Dusty Emerald Frozen Golden Hidden Iron Jolly".split()  # noqa: SIM905
_SECOND = "Harbour Orchard Caravan Lantern Quarry River Summit Tower Valley Wharf".split()  # noqa: SIM905
_TAGS = ["bluffing", "board", "cards", "dice", "party", "strategy", "words"]


def made_game(number, more_files=None, **config):
    """Game 0 is Amber Harbour 0. It is for 2 players, takes 5 minutes, and is tagged bluffing."""
    name = f"{_FIRST[number % 10]} {_SECOND[number // 10 % 10]} {number}"
    usual = {
        "id": f"made{number}",
        "display_name": name,
        "description": f"Trade, bluff and build around the {name}, until the last card has gone.",
        "players_num": 2 + number % 5,
        "min_players": 2,
        "version": "1.0",
        "author": f"Studio {number % 40}",
        "license": "MIT",
        "homepage": f"https://games.example/made{number}",
        "tags": [_TAGS[number % 7]],
        "play_minutes": [5, 15, 30, 90][number % 4],
    }
    files = game_files(**usual | config) | {"cover.svg": _cover(number)}
    files = {name: text.encode() for name, text in files.items()}
    return package_of(files | (more_files or {}), skip_schema_check=True)


def write_library(folder, packages, name="The Club"):
    """Unlike `library build`, it checks nothing. Returns the index."""
    index = LibraryIndex(name=name, games=[])
    for game, files in map(library_entry, packages):
        index.games.append(game)
        write_files(folder, files)
    write_files(folder, {INDEX: index.model_dump_json()})
    return index


def _cover(number):
    draw = random.Random(number).randrange
    discs = "".join(
        f'<circle cx="{draw(160)}" cy="{draw(100)}" r="{draw(8, 40)}" fill="#{draw(4096):03x}"/>'
        for _ in range(8)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">'
        f'<rect width="160" height="100" fill="#{draw(4096):03x}"/>{discs}</svg>'
    )
