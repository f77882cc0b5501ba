"""A launcher's own server and its installed games: reading them late, and passing them on."""

from launcher.packages.installed import InstalledGames
from launcher.system.folders import installed_games_folder
from tests.server.people import Person, start_game
from tests.support.local_server import local_server
from tests.support.many_games import made_game


def test_a_game_is_unpacked_on_first_use_and_a_guest_keeps_the_version_at_the_table(tmp_path):
    def unpacked(game):
        return (local.data / "packages" / game.content_hash).exists()

    installed = InstalledGames(installed_games_folder())
    played, other, newer = (
        made_game(number, share_rules=True, version=version)
        for number, version in ((0, "1"), (1, "1"), (0, "2"))
    )
    installed.add(played)
    installed.add(other)
    with local_server(tmp_path / "local") as local:
        ann = Person(local, "Ann")
        assert ann.get("/statistics/leaderboard/made1") == []
        assert {"made0", "made1"} <= {game["id"] for game in ann.get("/games/list")}
        assert not unpacked(played) and not unpacked(other)
        room, _ = start_game(ann, Person(local, "Cy"), game="made0")
        assert unpacked(played) and not unpacked(other)
        assert ann.request("GET", f"/clients/{other.info.client_hash}").ok

        installed.add(newer)
        assert ann.get("/games/made0/get_config")["version"] == "2"
        ben = Person(local.host(room), "Ben")
        entry = ben.get("/games/made0/library_entry")
        package = ben.request("GET", "/games/made0/get_package").content
        assert entry["version"] == "1" and len(package) == entry["package"]["size"]
        for path in ("/games/made1/get_package", "/index.json", f"/{entry['package']['path']}"):
            assert ben.request("GET", path).status_code == 404
        installed.remove("made1")
        assert ann.refused("POST", "/sessions/create", game_id="made1")[0] == 404
