"""A library's pages, in Chromium on a phone, served under a path."""

import pytest
from selenium.webdriver.support.select import Select

from launcher.authoring.library.build import LibraryBuild
from launcher.authoring.library.pages import Site
from launcher.protocol.library_link import LibraryLink, parse_library_link
from tests.support.made_games import game_files, write_files
from tests.support.phone import Phone
from tests.support.static_site import serve_folder
from tests.support.waiting import wait_for

MARKUP = '"><img id=planted src=x>'
COVER = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5">
<script>document.title = "ran"</script><rect width="8" height="5" fill="red"/></svg>"""
GAMES = {
    "duel": {"display_name": "Café duel", "players_num": 2, "play_minutes": 5, "tags": ["cards"]},
    "party": {"display_name": "Party", "players_num": 6, "min_players": 2, "play_minutes": 90},
    "con. Шашки": dict.fromkeys(("display_name", "description", "author", "license"), MARKUP)
    | {"tags": [MARKUP, "cards"], "homepage": 'https://games.example/"onclick="x'},
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    root = tmp_path_factory.mktemp("library")
    for number, (game_id, config) in enumerate(GAMES.items()):
        rules = f"## Aim\n\n**Win**. {MARKUP} ![a](pic.png) [b](javascript:x) {'long' * 40}"
        extras = {"cover.svg": COVER, "how-to-play.md": rules}
        write_files(root / "games" / str(number), game_files(id=game_id, **config) | extras)
    with serve_folder(root) as host, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CAVOKE_HOME", str(root / "home"))
        site = Site(name=MARKUP, url="https://games.example/club/")
        LibraryBuild(site, lambda path: True, print).write([root / "games"], root / "a b/site")
        assert not any(b"document.title" in svg.read_bytes() for svg in root.glob("a b/**/*.svg"))
        yield f"{host}/a%20b/site/"


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    with Phone(tmp_path_factory.mktemp("chromium")) as phone:
        yield phone
        assert phone.complaints() == []


def visit(phone, url, scripts=True):
    phone.command("Emulation.setScriptExecutionDisabled", {"value": not scripts})
    phone.browser.get(url)


def first_link(phone, selector):
    href = phone.browser.find_element("css selector", selector).get_attribute("href")
    return parse_library_link(href)


@pytest.mark.parametrize("scripts", [False, True])
def test_the_filters_and_links_work_with_or_without_scripts(phone, library, scripts):
    visit(phone, library, scripts)

    def shown_for(**chosen):
        phone.press("Clear")
        wait_for(lambda: len(phone.texts(".game")) == len(GAMES))
        for name, label in chosen.items():
            field = Select(phone.browser.find_element("name", name))
            next(each for each in field.options if each.text == label).click()
        return phone.texts(".game h3")

    assert shown_for(players="2") == ["Café duel", "Party"]
    assert shown_for(players="2", tag="cards (2)") == ["Café duel"]
    assert shown_for(time="Up to 30 minutes") == ["Café duel"]
    assert shown_for(time="Over an hour") == ["Party"]
    assert shown_for() == [MARKUP, "Café duel", "Party"]
    assert ("Find in page" in phone.texts(".filters")[0]) != scripts
    address = library if scripts else "https://games.example/club/"
    assert first_link(phone, "header .open") == LibraryLink(address)
    assert first_link(phone, ".game .open") == LibraryLink(address, "con. Шашки")


def test_the_search_ignores_accents_and_says_when_nothing_matches(phone, library):
    visit(phone, f"{library}index.html")
    phone.type("#search", "CARDS cafe")
    assert phone.texts(".game h3, #shown, #nothing") == ["Café duel", "1 of 3 games"]
    phone.type("#search", "x")
    phone.wait_for_text("No game matches", "#nothing")
    phone.press("Clear")
    phone.wait_for_text("3 of 3 games", "#shown")


def test_an_authors_text_stays_text_and_nothing_comes_from_elsewhere(phone, library):
    def assert_sound():
        wait_for(lambda: phone.run("return document.querySelector('.cover').naturalWidth"))
        assert phone.run("return document.querySelectorAll('#planted, [onclick]').length") == 0
        assert phone.run("return document.documentElement.scrollWidth") == 390
        loaded = phone.run("return performance.getEntriesByType('resource').map(one => one.name)")
        assert loaded and all(url.startswith(library) for url in loaded)

    visit(phone, library)
    assert_sound()
    phone.press(MARKUP)
    phone.wait_for_text("How to play")
    assert_sound()
    assert phone.texts("h1, .rules strong, .rules a, .rules img") == [MARKUP, "Win"]
    assert first_link(phone, ".open") == LibraryLink(library, "con. Шашки")
    assert phone.texts("#address") == [library]
