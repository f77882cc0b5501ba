"""Like tour.py, through Get games, an install and an update."""

import shutil

from launcher.desktop.links import Links
from launcher.protocol.library_link import LibraryLink
from tests.desktop.test_covers import picture
from tests.support.many_games import made_game, write_library
from tests.support.tour import GUESTS

_LONG = GUESTS[2]


def _release(folder, version):
    # No word here is English, so that any which the launcher adds stands out.
    words = {"description": GUESTS[0], "license": GUESTS[1], "tags": ["牌", "骰"]}
    words |= {"author": _LONG, "homepage": "https://例.中国/", "screenshots": ["a.png"]}
    shots = {"a.png": picture("PNG")}
    names = enumerate(GUESTS)
    games = [made_game(n, shots, display_name=name, version=version, **words) for n, name in names]
    write_library(folder, games, _LONG)


def library_tour(ann, folder, url):
    """The `url` serves the `folder`."""
    ann.click("nav-get")
    ann.wait_for("addFirstLibrary")
    yield "no libraries", None
    _release(folder, "1.0")
    Links(ann.models, ann.servers.profile).follow(LibraryLink(url, "made2").text)
    ann.wait_for("confirm")
    yield "a library's link", None
    ann.click("confirm")
    ann.wait_for("thumbnail1")
    yield "a library's game", None
    ann.click("get")
    ann.click("confirm")
    ann.wait(lambda: ann.wait_for("get").property("isHere"), "the game to be installed")
    _release(folder, "2.0")
    ann.models.getting.libraries.refreshAll()
    ann.click("back")
    ann.wait_for("updateList")
    yield "get games", None
    ann.fill("search", url)
    yield "an address", None
    ann.fill("search", "")
    ann.click("libraries")
    shutil.rmtree(folder)
    ann.click("refreshLibraries")
    ann.wait(lambda: ann.models.getting.libraries.shown["failed"], "the failure")
    yield "libraries", None
    ann.click("back")
    ann.click("updateList/update")
    ann.wait_for("installProblem")
    yield "get games offline", None
    ann.click("installProblem/dismiss")
    ann.click("nav-catalog")
    ann.choose("serverChooser", ann.models.server_list.shown["names"][0])
    ann.click("filters")
    ann.models.catalog.setPlayers(4)
    yield "filters and an update", None
    ann.click("game-made2")
    ann.wait_for("updateCard")
    yield "installed game with an update", None
