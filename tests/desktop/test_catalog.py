"""The catalog with more games than fit on the screen."""

import pytest
from PySide6.QtCore import Qt

from launcher.desktop.card_rows import CardRows
from launcher.packages import listing
from launcher.packages.installed import InstalledGames
from launcher.packages.listing import InstalledList
from launcher.system.folders import cache_folder
from tests.support.driven_launcher import OFFSCREEN_NOISE, launchers  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
from tests.support.many_games import made_game

pytestmark = OFFSCREEN_NOISE


@pytest.fixture
def ann(launchers, no_local_server):  # noqa: F811
    """Has installed sixty games."""
    launcher = launchers("Ann")
    launcher.close()
    for number in range(60):
        InstalledGames(launcher.home / "data" / "games").add(made_game(number))
    launcher.open().wait_for("game-made0")
    launcher.wait_for("unreachable")
    launcher.models.server_list.show(problem="")
    return launcher


def found(launcher):
    return [game.id for game in launcher.models.catalog.shown["games"]._items]


def test_cards_and_covers_are_made_as_they_come_into_view_and_tab_visits_them_in_order(ann):
    def is_drawn(number):
        return (cache_folder() / "pictures" / f"{made_game(number).info.cover_hash}.png").exists()

    ann.wait(lambda: is_drawn(0), "the first cover")
    assert len(ann.find_all("author")) <= 15 and not is_drawn(59)

    order, visited = [f"game-{game_id}" for game_id in found(ann)], []
    ann.tab_to(ann.find(order[0]))
    while (name := ann.window.activeFocusItem().objectName()) != "addGame":
        visited += [name] * name.startswith("game-")
        ann.press(Qt.Key_Tab)
    assert visited == order
    assert len(ann.find_all("author")) <= 15 and not ann.find(order[0])
    ann.wait(lambda: is_drawn(59), "a cover near the end")
    ann.click(order[-4])
    ann.click("back")
    ann.wait_for(order[-4])
    ann.find("addGame").forceActiveFocus()

    visited = []
    while (name := ann.window.activeFocusItem().objectName()) != "search":
        visited += [name] * name.startswith("game-")
        ann.press(Qt.Key_Backtab)
    assert visited == order[::-1]


def test_filters_narrow_the_catalog_and_a_games_page_credits_its_author(ann):
    ann.fill("search", "HÁRBOUR")
    assert sorted(found(ann)) == [f"made{number}" for number in range(10)]
    ann.click("filters")
    ann.choose("playersFilter", "5 players")
    assert found(ann) == ["made3", "made4", "made8", "made9"]
    ann.choose("timeFilter", "Up to 30 min")
    assert found(ann) == ["made4", "made8", "made9"]
    ann.choose("tagFilter", "cards")
    assert found(ann) == ["made9"] and ann.texts("gameCount") == ["1 game"]
    assert ann.texts("playTime") + ann.texts("author") == ["15 min", " · Studio 9"]
    ann.click("clearFilters")
    ann.choose("timeFilter", "Over 1 h")
    assert found(ann) == ["made3", "made7"]

    ann.click("game-made7")
    assert {"Studio 7", "1.0", "MIT", "1.5 h", "games.example"} <= set(ann.texts("facts"))
    ann.click("tag", "bluffing")
    ann.wait_for_text("bluffing", "tagFilter")
    assert {"made0", "made14", "made56"} <= set(found(ann)) and "made1" not in found(ann)


def test_the_rows_in_view_are_right_after_any_jump():
    rows = CardRows()
    rows.replace([{"number": number} for number in range(50)])
    for first, count in [(3, 12), (0, 12), (40, 20), (38, 3), (70, 5), (9, 30), (10, 4)]:
        rows.look(first, count)
        shown = [rows.data(rows.index(row)) for row in range(rows.rowCount())]
        shown = [card for card in shown if card["place"] >= 0]
        assert shown == [{"number": n, "place": n} for n in range(first, min(50, first + count))]


def test_only_new_and_changed_zips_are_opened(tmp_path, monkeypatch):
    def versions(most_to_open=None):
        return sorted(
            each.info.version for each in InstalledList(games).read(most_to_open).values()
        )

    games, opened, read = InstalledGames(tmp_path / "games"), [], listing.read_package
    monkeypatch.setenv("CAVOKE_HOME", str(tmp_path))
    monkeypatch.setattr(listing, "read_package", lambda p, **o: opened.append(p) or read(p, **o))
    for number in range(3):
        games.add(made_game(number))
    assert versions(2) == ["1.0"] * 2
    assert versions() == versions() == ["1.0"] * 3 and len(opened) == 3
    games.add(made_game(1, version="2.0"))
    games.remove("made2")
    assert versions() == ["1.0", "2.0"] and len(opened) == 4
    (cache_folder() / "installed.json").write_text("{")
    games.path_of("made0").write_text("damaged")
    assert versions() == ["2.0"]
