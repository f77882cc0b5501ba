"""A game's way from its author, through a library, to a player and that player's friend."""

import html
import json
import re

from launcher.desktop.links import Links
from tests.support.closed_network import require_closed_network
from tests.support.commands import cavoke
from tests.support.journey_steps import invite_link
from tests.support.static_site import serve_folder


def release(game, site, url, **changes):
    config = json.loads((game / "config.json").read_text(encoding="utf-8")) | changes
    (game / "config.json").write_text(json.dumps(config), encoding="utf-8")
    cavoke("library", "build", game, "-o", site, "--name", "The Club", "--url", url)


def take_row(table, row):
    table.wait_for("headline", "text", "Your turn")
    table.click(f"stone{row}0")
    table.wait_for(f"stone{row}0", "present", False)


def test_a_new_game_is_published_installed_hosted_kept_and_updated_in_mid_game(launchers, tmp_path):
    require_closed_network()
    game, site, asked = tmp_path / "pebbles", tmp_path / "www" / "games", []
    cavoke("new", game)
    with serve_folder(site.parent, asked) as host:
        url = f"{host}/games"
        release(game, site, url, version="1.0", author="The Club", share_rules=True)

        ann = launchers("Ann")
        ann.fill("search", "pebbles")
        ann.click("searchLibraries")
        ann.wait_for_text("Games come from libraries")
        pages = "".join(page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
        link = html.unescape(re.search(r'href="(cavoke:[^"]*game=[^"]*)"', pages)[1])
        Links(ann.models, ann.servers.profile).follow(link)
        ann.wait_for_text(url)
        assert not asked
        ann.click("confirm")
        ann.wait_for_text("The Club", "facts")
        ann.click("back")
        ann.fill("search", "pebb")
        ann.click("get-pebbles")
        ann.wait_for_text("a program that will run on this computer")
        ann.click("confirm")
        ann.click("get-pebbles", "Open")

        ann.click("host")
        ann.room_code()
        bob = launchers("Bob")
        bob.join(invite_link(ann))
        cover = bob.wait_for("roomCover")
        bob.wait(lambda: cover.property("_url").endswith(".png"), "the host's cover")
        bob.click("keepGame")
        bob.wait_for_text("It comes from a friend's computer.")
        bob.click("decline")
        assert not ann.find("keepGame")
        ann.click("start")
        hers, his = ann.table(), bob.table()
        take_row(hers, 0)

        # In the new version, whoever takes the last stone loses.
        rules, board = game / "logic.py", game / "client" / "app.qml"
        rules.write_text(rules.read_text().replace("winners=[seat]", "winners=[1 - seat]"))
        board.write_text(board.read_text().replace("Take stones from one row", "Leave the last"))
        release(game, site, url, version="2.0")
        ann.click("nav-get")
        ann.click("libraries")
        ann.click("refreshLibraries")
        ann.click("nav-catalog")
        ann.click("updateNews/update")
        ann.wait_for_text("It replaces Pebbles 1.0. Games in progress keep their version.")
        ann.click("confirm")
        ann.wait_until_gone("updateNews")

    for row, table in enumerate((his, hers, his), start=1):
        take_row(table, row)
    his.wait_for("caption", "text", "You win")
    hers.wait_for("caption", "text", "Game over")

    ann.click("game-pebbles")
    ann.wait_for_text("2.0", "facts")
    ann.click("computer")
    ann.wait(lambda: len(ann.open_sessions()) == 2, "a second game")
    ann.table().wait_for("caption", "text", "Leave the last")
    ann.click("goBack")
    ann.click("confirm")
    ann.wait_for_text("Switch to version 2.0", "goBack")
    ann.wait(lambda: "1.0" in ann.texts("facts"), "the earlier version")
    assert not ann.find("updateCard")

    bob.click("nav-room")
    his.click("keepGame")
    bob.wait_for_text("Install Pebbles 1.0?")
    bob.click("confirm")
    bob.wait_until_gone("keepGame")
    his.wait_for("keepGame", "visible", False)
    bob.click("nav-catalog")
    bob.click("game-pebbles")
    bob.wait_for_text("a friend's computer", "facts")
