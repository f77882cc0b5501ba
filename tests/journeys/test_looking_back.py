"""The history, as a player meets it. The other people play through the client's calls."""

from contextlib import closing

from launcher.client.play import starting
from launcher.client.servers.servers import Servers
from launcher.client.storage.cache import clear_cache
from launcher.client.storage.history_queries import Wanted, find
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move
from tests.support.closed_network import require_closed_network
from tests.support.cuttable_proxy import CuttableProxy


def another(name):
    Profile(name).set_display_name(name)
    return closing(Servers(Profile(name)))


def kept_replays(launcher):
    games = find(launcher.servers.history_keeper.history, Wanted(), 9).games
    return sum(each.has_replay for each in games)


def score_in(launcher):
    return [launcher.texts(f"summary/{name}")[:1] for name in ("wins", "draws", "losses")]


def test_a_guest_has_three_games_and_their_replays_after_the_host_has_gone(
    launchers, monkeypatch, tmp_path
):
    require_closed_network()
    monkeypatch.setenv("CAVOKE_HOME", str(tmp_path))
    with another("Ann") as ann:
        api = ann.local().api
        room = starting.open_room(ann.local(), api.get_game("liarsdice"))
        link = ann.host.start(room.room_id).link
        bob = launchers("Bob")
        there, _ = starting.join(bob.servers, starting.find_invite(link)[0])
        there.feed.watch_room(room.room_id)
        for number in (1, 2, 3):
            session_id = api.next_session(room.room_id).session_id
            api.start(session_id)
            there.api.get_update(session_id)
            if number < 3:
                api.leave_session(session_id)
                bob.wait(lambda number=number: kept_replays(bob) == number, "the game's copy")
        # That resigns the third, and is the last that the host hears of him.
        bob.servers.leave_room(there, room.room_id)
    bob.close()
    clear_cache(games_are_open=False)

    bob.open().click("nav-profile")
    bob.wait(lambda: len(bob.find_all("historyEntry")) == 3, "three games")
    assert [text[0] for text in bob.texts("ratingChange")] == ["\N{MINUS SIGN}", "+", "+"]
    bob.click("unfold")
    bob.wait_for_text("Bob resigned.", "gameDetails")
    bob.wait_for_text("Ann's computer", "gameDetails")
    bob.click("headToHead")
    bob.wait_for_text("You and Ann")
    assert score_in(bob) == [["2"], ["0"], ["1"]]
    bob.choose("personFilter", "With anyone")
    bob.wait_for_text("Rating, game by game · Ann's computer", "chart")

    bob.click("replay")
    replay = bob.table()
    assert "Switch" not in replay.texts()
    replay.click("replayAllHands")
    replay.wait_for_text("Switch")
    replay.close()

    bob.click("playAgain")
    bob.wait_for_text("Host Liar's Dice on this computer?")
    bob.click("confirm")
    bob.wait_for("hostingBanner")
    assert bob.servers.local().api.my_activity().rooms[0].session.game_id == "liarsdice"

    bob.click("nav-profile")
    bob.click("openHistory")
    bob.choose("placeFilter", "Ann's computer")
    bob.click("forgetPlace")
    bob.click("confirm")
    bob.wait_for_text("No games yet")


def test_a_guest_keeps_a_game_that_went_on_without_them_and_later_learns_its_result(
    launchers, monkeypatch, tmp_path
):
    def join():
        return starting.join(bob.servers, starting.find_invite(link)[0])[0]

    def games():
        return find(bob.servers.history_keeper.history, Wanted(), 9).games

    require_closed_network()
    monkeypatch.setenv("CAVOKE_HOME", str(tmp_path))
    with another("Ann") as ann:
        api, bob = ann.local().api, launchers("Bob")
        room = starting.open_room(ann.local(), api.get_game("liarsdice"))
        link = ann.host.start(room.room_id).link
        there = join()
        there.feed.watch_room(room.room_id)
        api.add_bot(room.session_id)
        api.start(room.session_id)
        bob.wait(games, "the running game")
        bob.servers.leave_room(there, room.room_id)
        bob.close()
        api.leave_session(room.session_id)

        bob.open().click("nav-profile")
        bob.wait_for_text("Unfinished", "historyEntry")
        bob.click("unfold")
        bob.wait_for_text("Resigned", "gameDetails")
        bob.wait_for_text("Ann", "gameDetails")

        join()
        bob.wait_for_text("Lost", "historyEntry")
        assert [(each.entry.session_id, each.is_finished) for each in games()] == [
            (room.session_id, True)
        ]


def test_a_servers_games_are_played_again_and_read_offline(launchers, server):
    with CuttableProxy(server.port) as proxy, another("Bob") as bobs:
        ann, bob = launchers("Ann", proxy), bobs.connect(server.url)
        club, game = ann.servers.connect(proxy.url), bob.api.get_game("tictactoe")
        room = starting.open_room(bob, game, turn_seconds=90)
        club.api.join_room(room.invite_code)
        club.feed.watch_room(room.room_id)
        bob.api.start(room.session_id)
        bob.api.send_move(room.session_id, Move(move="4"))
        club.api.leave_session(room.session_id)
        ann.wait(lambda: kept_replays(ann), "the game's copy")
        club.api.leave_room(room.room_id)

        ann.click("nav-profile")
        ann.click("unfold")
        ann.click("playThisAgain")
        ann.wait_for("inviteCode")
        waiting = club.api.my_activity().rooms[0].session
        assert (waiting.turn_seconds, waiting.seats_of(club.me.user_id)) == (90, [1])

        ann.click("nav-profile")
        ann.click("unfold")
        ann.click("gameDetails/addFriend")
        ann.wait(lambda: bob.api.friends_overview().received, "her request")
        bob.api.add_friend(club.me.user_id)
        ann.wait_until_gone("addFriend")
        ann.click("playThisAgain")
        ann.click("sendChallenge")
        [challenge] = ann.wait(lambda: bob.api.my_activity().challenges, "her challenge")
        assert (challenge.game_id, challenge.options.turn_seconds) == ("tictactoe", 90)

        club.api.leave_session(starting.play_against_bots(club, game).session_id)
        ann.click("openHistory")
        ann.wait_for_text("2 games", "summary")
        ann.click("playAgain")
        ann.table().wait_for("headline", "text", "Your turn")
        ann.table().close()

        proxy.cut()
        ann.close()
        ann.open().click("nav-profile")
        ann.wait_for("historyOffline")
        ann.click("openHistory")
        ann.choose("personFilter", "Bob")
        ann.wait_for_text("You and Bob")
        ann.click("replay")
        ann.table().click("replayNext")
        ann.table().wait_for("cell4", "content", "X")
        assert not ann.table().shows("replayAllHands")
