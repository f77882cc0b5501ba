"""Adding and searching libraries, and what their indexes may not do."""

import json

import pytest

from launcher.client.libraries.added import Libraries
from launcher.client.libraries.search import Filters, Search
from launcher.client.libraries.sources import library_addresses
from launcher.client.storage.profile import Profile, SavedServer
from launcher.protocol.library import MAX_INDEX_BYTES
from launcher.protocol.library_link import LibraryLink
from launcher.protocol.listing import Listing
from launcher.system.folders import cache_folder, config_folder
from tests.support.commands import cavoke
from tests.support.made_library import MadeLibrary, made_package
from tests.support.scripted_server import Reply

COVER = b"<svg xmlns='http://www.w3.org/2000/svg'/>"


@pytest.fixture
def library():
    with MadeLibrary() as library:
        library.publish(made_package(version="1.0", author="Ann", files={"cover.svg": COVER}))
        yield library


def test_a_library_is_contacted_only_while_it_is_added(library):
    link = LibraryLink(library.url, "made").text
    assert "cavoke library add" in cavoke("search")
    assert "has not been added" in cavoke("install", link, exit_code=1)
    assert "no library has that id" in cavoke("install", "made", exit_code=1)
    assert library.requests == []

    assert "Added Club" in cavoke("library", "add", f"{library.url}/index.json")
    cavoke("library", "add", link)
    assert cavoke("library", "list").split() == [library.url, "library", "1", "game", "Club"]
    assert "Made, by Ann" in cavoke("search", "ann", "--players", 3)
    assert "No game matches" in cavoke("search", "--players", 2)

    assert "Removed Club" in cavoke("library", "remove", "club")
    library.requests.clear()
    assert "no library to search" in cavoke("search")
    assert "has been added" in cavoke("library", "remove", library.url, exit_code=1)
    assert library.requests == []


def test_games_and_pictures_are_still_found_offline():
    libraries = Libraries(Profile())
    with MadeLibrary() as library:
        library.publish(made_package(files={"cover.svg": COVER}))
        source = libraries.add(library.url)
        [made] = libraries.games()
        source.picture(made.game.cover)
    assert "Cannot reach" in str(libraries.refresh()[source])
    assert Libraries(Profile("other")).games() == [made]
    assert source.picture(made.game.cover).read_bytes() == COVER


def test_a_damaged_cache_is_fetched_again_and_a_newer_list_is_left_alone(library):
    cavoke("library", "add", library.url)
    [cached] = (cache_folder() / "indexes").iterdir()
    cached.write_text("{")
    assert "Made" in cavoke("search")
    (stored := config_folder() / "libraries.json").write_text('{"format": 2}')
    cavoke("library", "add", library.url)
    assert stored.read_text() == '{"format": 2}'


def test_servers_are_searched_but_not_for_the_bundled_games(library):
    profile = Profile()
    library.publish(made_package(id="chess"))
    for url in (library.url, f"{library.url}/older"):
        profile.remember_server(SavedServer(url=url, name="Server", server_id="1"))
    profile.remember_server(SavedServer(url=f"{library.url}/original", name="Original"))
    libraries = Libraries(profile)
    assert libraries.refresh() == {}
    assert [each.game.id for each in libraries.games()] == ["made"]
    assert len(library.requests) == 2


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (Reply(b"<!doctype html><title>Hi</title>"), "is not a library of games"),
        (Reply({"name": "a package.json"}), "is not a library of games"),
        (Reply(b"[" * 100_000), "is not a library of games"),
        (Reply(b'{"format": 1, "games": [{"id"'), "cut short"),
        (Reply(status=404), "it has no index.json"),
        (Reply({"format": 2, "games": "otherwise"}), "format 2, and this version"),
        (Reply({"format": 1, "games": [{}]}), '"games.0.id" is missing'),
        (Reply(iter(()), headers={"Content-Length": MAX_INDEX_BYTES + 1}), "too large: over 16 MB"),
    ],
)
def test_a_bad_index_is_named_and_the_last_good_one_is_kept(library, reply, told):
    library.replies["index.json"] = reply
    assert told in cavoke("library", "add", library.url, exit_code=1)
    libraries = Libraries(Profile())
    assert libraries.added() == []
    del library.replies["index.json"]
    source = libraries.add(library.url)
    library.replies["index.json"] = reply
    assert told in str(libraries.refresh()[source])
    assert [each.game.id for each in libraries.games()] == ["made"]


def test_an_index_cannot_point_outside_its_library(library, tmp_path):
    with MadeLibrary() as other:
        paths = [other.url, other.url.removeprefix("http:"), tmp_path.as_uri(), str(tmp_path)]
        paths += ["../a.zip", "a/%2e%2e/b", "a\\..\\b", "a?b", "@a", "a/./b", "a\n", ""]
        for key in ("package", "cover"):
            sound = library.entries["made"][key]
            for path in paths:
                library.entries["made"][key] = sound | {"path": path}
                said = cavoke("library", "add", library.url, exit_code=1)
                assert f'"games.0.{key}.path" is missing or not allowed' in said
            library.entries["made"][key] = sound

        source = (libraries := Libraries(Profile())).add(library.url)
        [made] = libraries.games()
        for file in (made.game.package, made.game.cover):
            library.replies[file.path] = Reply(status=302, headers={"Location": other.url})
        assert "redirects to" in cavoke("install", "made", exit_code=1)
        assert source.picture(made.game.cover) is None
        assert other.requests == []


def test_text_from_an_index_stays_one_line_of_text(library):
    sly = "A\x1b]0;x\x07\x9b2J\r\n\u202e[bold]B"
    library.name = sly
    library.entries["made"] |= dict.fromkeys(("display_name", "author", "version"), sly)
    library.entries["made"] |= {"homepage": "file:///a", "description": "x" * 100_000}
    for command in (("library", "add", library.url), ("library", "list"), ("search",)):
        said = cavoke(*command).removesuffix("\n")
        assert said.isprintable() and "[bold]B" in said
    [made] = Libraries(Profile()).games()
    assert (made.game.homepage, len(made.game.description)) == ("", 2000)


def test_an_index_as_an_editor_or_a_later_release_writes_it_is_read(library):
    library.entries["made"]["rating"] = 5
    text = json.dumps(json.loads(library.index) | {"mirrors": []}, indent=2).replace("\n", "\r\n")
    library.replies["index.json"] = Reply(text.encode("utf-8-sig"))
    assert "1 game" in cavoke("library", "add", library.url)


def test_plain_http_beyond_the_network_must_be_spelled_out():
    def meant(typed):
        return [address.url for address in library_addresses(typed)]

    assert meant(" games.example/club/index.html#top ") == ["https://games.example/club"]
    assert meant("http://games.example/") == ["http://games.example"]


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        (Filters(), "bridge cafe go"),
        (Filters("CAFE"), "cafe bridge"),
        (Filters("tricks, take"), "bridge"),
        (Filters("围棋"), "go"),
        (Filters(players=3), "cafe"),
        (Filters(players=4, tag="Cards"), "bridge"),
        (Filters(minutes=30), "cafe"),
        (Filters(minutes=-30), "bridge"),
    ],
)
def test_search_filters_and_puts_names_first(filters, found):
    def game(name, id, most, **more):
        return Listing(id=id, display_name=name, players_num=most, min_players=2, **more)

    about = {"description": "Take tricks in a café.", "tags": ["cards"], "player_counts": [2, 4]}
    games = [
        game("Bridge", "bridge", 4, play_minutes=60, **about),
        game("Café", "cafe", 6, play_minutes=30),
        game("Go", "go", 2, translations={"zh": {"Go": "围棋"}}),
    ]
    search = Search(games, lambda each: each, ["zh_CN"])
    assert [each.id for each in search.find(filters)] == found.split()
