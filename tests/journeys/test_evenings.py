"""An evening in one room: its tally, a knockout on a server, and a round robin at a host's."""

from contextlib import ExitStack, closing
from functools import partial

import pytest

from launcher.protocol.sessions import Move
from tests.server.several import serving
from tests.support.clients import connect_as
from tests.support.journey_steps import invite_link

# The squares in the order in which they are taken, by the seat that wins.
WINS = [(0, 3, 1, 4, 2), (0, 3, 1, 4, 8, 5)]


@pytest.fixture
def doors(tmp_path_factory, new_database):
    """Two ways into one server: its only process on SQLite, or two processes on PostgreSQL."""
    databases = [database] * 2 if (database := new_database()) else [None]
    with serving(tmp_path_factory, [], databases, grace_seconds=600) as servers:
        yield servers[0], servers[-1]


def table_at(launcher, session_id):
    launcher.wait(lambda: launcher.open_sessions() == [session_id], "that table, and no other")
    return launcher.table()


def test_five_players_play_a_knockout_to_its_winner(launchers, doors):
    ann, ben = launchers("Ann", doors[0]), launchers("Ben", doors[1])
    by_clicks = {"Ann": ann, "Ben": ben}
    # Whoever comes first here beats the other, however the lot falls.
    by_strength = ["Ben", "Ann", "Cy", "Di", "Ed"]
    code = ann.open_room()
    ben.join(code)
    ann.click("member/addFriend")
    ben.click("member/addFriend", "Accept as a friend")
    ann.wait_until_gone("addFriend")
    with ExitStack() as stack:
        by_api = {}
        for number, name in enumerate(["Cy", "Di", "Ed", "Flo"]):
            guest = stack.enter_context(closing(connect_as(name, doors[number % 2].url)))
            room_id = guest.api.join_room(code).room_id
            guest.feed.watch_room(room_id)
            by_api[name] = guest
        api = by_api["Flo"].api

        ann.click("newTournament")
        ann.wait_for_text("6 players · 3 rounds")
        ann.click("plays", "Flo plays")
        ann.wait_for_text("5 players · 3 rounds")
        ann.choose("break", "No break")
        ann.click("startTournament")
        ben.wait_for_text("Round 1 of 3", "tournament")
        assert len(ben.find_all("bracket/match")) == 4
        assert not any(map(ben.find, ["start", "sit", "newTournament"]))

        def play(session_id):
            names = [player.user.display_name for player in api.get_session(session_id).players]
            tables = {n: table_at(by_clicks[n], session_id) for n in names if n in by_clicks}
            squares = WINS[names.index(min(names, key=by_strength.index))]
            for count, square in enumerate(squares):
                name, move = names[count % 2], f"{'XO'[count % 2]}{square}"
                ann.wait(lambda seat=count % 2: api.get_update(session_id).turn == [seat], "a turn")
                if name in tables:
                    tables[name].wait_for("headline", "text", "Your turn")
                    tables[name].click(f"cell{square}")
                else:
                    assert by_api[name].api.send_move(session_id, Move(move=move)).accepted
            ann.wait(lambda: api.get_update(session_id).result, "the result")

        def tables_of(number):
            matches = api.get_room(room_id).tournament.rounds[number:]
            games = [match for each in matches[:1] for match in each if len(match.players) == 2]
            return all(match.playing for match in games) and games

        watched = None
        for number in range(3):
            matches = ann.wait(partial(tables_of, number), "the round's tables")
            if number == 2:
                # The launcher comes back to its table and its room in one click.
                table_at(ben, matches[0].session_ids[0])
                ben.close()
                ben.open()
                ben.click("resume")
                ben.wait_for_text("Final", "tournamentTitle")
            playing = [player.display_name for player in matches[0].players]
            idle = [launcher for name, launcher in by_clicks.items() if name not in playing]
            watches = idle and len(matches) == 1 and not watched
            if watches:
                idle[0].click("watchTable")
                watched = table_at(idle[0], matches[0].session_ids[0])
                watched.wait_for_text("You are watching.")
            for match in matches:
                play(match.session_ids[0])
        assert watched

    ben.wait_for_text("You won the tournament!", "tournamentTitle")
    ann.wait_for_text("Ben won the tournament!", "tournamentTitle")
    # Each row has a rank, an avatar's initial, a name, and the wins, draws and losses.
    standings = ann.texts("standings/scoreRow")
    assert standings[2] == "Ben" and standings[::6] == ["1", "2", "3", "3", "5"]
    ann.click("hideResults")
    ann.wait_until_gone("bracket")
    # Coming back to the room, even after a restart, does not bring the old results up again.
    ann.close()
    ann.open()
    ann.click("resume")
    ann.wait_for("showResults")
    tally = ann.texts("tally/scoreRow")
    assert [sum(map(int, tally[column::6])) for column in (3, 4, 5)] == [4, 0, 4]
    assert not ben.find("clearTally")
    ann.click("clearTally")
    ann.click("confirm")
    ben.wait_until_gone("tally")


def test_a_host_runs_a_round_robin_with_breaks_and_ends_it(launchers):
    ann, bob, cleo = people = [launchers(name) for name in ("Ann", "Bob", "Cleo")]
    ann.open_room(way="host")
    ann.wait_for("hostingBanner")
    ann.click("newTournament")
    ann.wait_for_text("needs two players or more", "tournamentProblem")
    ann.click("cancelTournament")
    ann.choose("turnClock", "5 min")
    link = invite_link(ann)
    for guest in (bob, cleo):
        guest.join(link)
        ann.wait_for_text(guest.name, "member")
    ann.click("newTournament")
    ann.click("format/option", "Round robin")
    ann.wait_for_text("3 players · 3 rounds")
    ann.choose("break", "10 min")
    ann.click("startTournament")

    ann.wait(lambda: sum(bool(each.open_sessions()) for each in people) == 2, "two windows")
    [idle] = [each for each in people if not each.open_sessions()]
    idle.wait_for_text("Waiting for the other tables.", "roomStatus")
    idle.wait_for_text("Sits out", "match")
    loser, winner = [each for each in people if each is not idle]
    table = loser.table()
    idle.click("watchTable")
    idle.table().wait_for_text("You are watching.")
    local = ann.servers.local().api
    assert local.get_session(table.session_id).turn_seconds == 300
    loser.choose("tournamentMenu", "Leave the tournament")
    loser.click("confirm")
    winner.table().wait_for_text("You won")
    loser.wait_for_text("You are out", "roomStatus")

    # The next game is the last one left, and waits for its break.
    idle.wait_for_text("9:", "countdown")
    idle.wait_for_text("Left", "standings")
    idle.click("earlierRound")
    idle.wait_for_text("Round ", "shownRound")
    assert idle.texts("shownRound") != idle.texts("tournamentTitle")
    ann.click("stopHosting")
    ann.wait_for_text("Your friends are playing")
    ann.click("decline")
    ann.choose("tournamentMenu", "End the tournament")
    ann.click("confirm")
    bob.wait_for_text("The host ended the tournament.", "tournamentTitle")
    assert not bob.find("countdown")
    ann.wait_for("start")
