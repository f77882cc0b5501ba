"""As many different games as a large library has, each with a cover of its own."""

import random

from launcher.packages.reader import package_of
from tests.support.made_games import game_files

_FIRST = "Amber Brave Copper Dusty Emerald Frozen Golden Hidden Iron Jolly".split()  # noqa: SIM905
_SECOND = "Harbour Orchard Caravan Lantern Quarry River Summit Tower Valley Wharf".split()  # noqa: SIM905
_TAGS = ["bluffing", "board", "cards", "dice", "party", "strategy", "words"]


def made_game(number, **config):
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
    return package_of(files, skip_schema_check=True)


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
