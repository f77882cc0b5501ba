"""The history on this computer: filling it from real servers, and what leaves it again."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from launcher.client.errors import ClientError
from launcher.client.play import again, starting
from launcher.client.servers import history_keeper
from launcher.client.storage import history as history_module
from launcher.client.storage.history import History
from launcher.client.storage.history_queries import Wanted, find, overview
from launcher.client.storage.tokens import Issuer
from launcher.protocol.games import Clock
from launcher.protocol.sessions import SessionOptions
from launcher.protocol.users import Me
from tests.support.made_history import entry, player

ANN = Me(user_id="ann", display_name="Ann")


def games_in(servers, **wanted):
    return find(servers.history_keeper.history, Wanted(**wanted), 100).games


def resign_to_a_bot(connection, game_id="tictactoe", **setup):
    session = starting.play_against_bots(connection, connection.api.get_game(game_id), **setup)
    connection.api.leave_session(session.session_id)
    return session.session_id


def source_in(history, key="https://club", is_host=False, me=ANN):
    return history.source(Issuer(key, "id"), me, "Club", is_host)


def test_totals_charts_and_head_to_head_count_the_right_games(tmp_path):
    history = History(tmp_path)
    club, other = source_in(history), source_in(history, "https://other")
    bob_lost, bob_won = player("bob", "loss"), player("bob", "win")
    at_the_club = [
        entry(1, "win", bob_lost, rating=1100),
        entry(2, "loss", bob_won, rating=1010),
        entry(3, "draw", player("bob", "draw"), rating=1015),
        entry(4, "win", player("cy", "loss"), rating=1090),
        # As partners, and both beaten by a third.
        entry(5, "win", bob_won, player("cy", "loss"), game_id="cards"),
        entry(6, "loss", bob_lost, player("cy", "win"), game_id="cards"),
        entry(7, "undecided"),
    ]
    history.add(club, at_the_club[::-1])
    history.add(other, [entry(0.5, "loss", rating=900)])

    everything = find(history, Wanted(), 2)
    assert [each.entry.finished_at for each in everything.games] == [7, 6]
    assert list(vars(everything.totals).values()) == [8, 3, 3, 1, 480]
    assert everything.chart.points == [0, -1, 0, -1, -1, 0, 1, 0]
    chess = find(history, Wanted(game_id="chess"), 9).chart
    assert (chess.points, chess.rated_at) == ([1100, 1010, 1015, 1090], club)
    with_bob = find(history, Wanted(person="bob"), 9)
    assert list(vars(with_bob.totals).values())[:4] == [5, 1, 1, 1]
    assert with_bob.chart.points == [0, 1, 0, 0]
    assert find(history, Wanted(place="https://other"), 9).totals.played == 1
    assert find(history, Wanted(game_id="' OR 1 --"), 9).games == []

    whole = overview(history)
    assert [(each.id, each.games) for each in whole.people] == [("bob", 5), ("cy", 3)]
    assert whole.records[0].ratings == [(club, 1090), (other, 900)]


def test_a_person_is_the_same_whoever_hosted(tmp_path):
    history = History(tmp_path)
    here, at_bobs = source_in(history, "local"), source_in(history, "cavoke://b0b", is_host=True)
    history.add(here, [entry(1, "win", player("guest", "loss"))])
    history.add(here, [entry(2, "win", player("guest", "loss", key="b0b"))])
    history.add(at_bobs, [entry(3, "loss", player("bob", "win", is_host=True))])
    history.add(source_in(history), [entry(4, "win", player("liar", "loss", key="b0b"))])
    whole = overview(history)
    assert [(each.id, each.games) for each in whole.people] == [("cavoke://b0b", 3), ("liar", 1)]
    assert whole.people[0].source.name == "Bob"


def test_an_unfinished_game_counts_for_nobody_and_gives_way_to_its_result(tmp_path):
    def seen(at):
        running = entry(2, "undecided", player("bob", None))
        history.note_unfinished(at_bobs, running.model_copy(update={"finished_at": at}))
        return find(history, Wanted(), 9)

    history = History(tmp_path)
    at_bobs = source_in(history, "cavoke://b0b", is_host=True)
    history.add(at_bobs, [first := entry(1, "win", player("bob", "loss", is_host=True))])
    # The last was written late.
    *_, found = map(seen, (100, 140, 190, 150))
    assert [each.is_finished for each in found.games] == [False, True]
    assert (found.games[0].entry.finished_at, found.games[0].entry.duration_sec) == (190, 90)
    assert (found.totals.played, found.totals.wins, found.chart.points) == (2, 1, [0, 1])
    assert [(each.id, each.games) for each in overview(history).people] == [("cavoke://b0b", 2)]
    assert history.lacking_replays(at_bobs) == [first.session_id]

    history.add(at_bobs, [result := entry(2, "loss", player("bob", "win", is_host=True))])
    found = seen(200)
    assert [each.entry for each in found.games] == [result, first]
    assert (found.totals.losses, found.games[0].is_finished) == (1, True)


def test_an_account_that_was_signed_out_elsewhere_is_hidden_until_it_is_back(tmp_path):
    history, account = History(tmp_path), ANN.model_copy(update={"account_name": "ann"})
    history.add(source_in(history, me=account), [entry(1, "win")])
    source_in(history, me=Me(user_id="new guest", display_name="Ann"))
    assert overview(history).totals.played == 0
    late = source_in(history, me=account)
    assert overview(history).totals.played == 1
    history.forget_user(Issuer("https://club", "id"), "ann")
    history.add(late, [entry(2, "win")])
    assert overview(history).totals.played == 0


def test_a_damaged_file_is_put_aside_and_a_newer_one_left_alone(tmp_path):
    history = History(tmp_path)
    history.file.path.write_bytes(b"no database" * 100)
    history.add(source_in(history), [entry(1, "win")])
    [aside] = tmp_path.glob("history.damaged-*")
    assert aside.name in history.file.notice and overview(history).totals.played == 1
    with closing(sqlite3.connect(history.file.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = history.file.path.read_bytes()
    with pytest.raises(ClientError, match="newer version"):
        source_in(history)
    assert history.file.path.read_bytes() == before


def test_launchers_that_write_at_once_lose_and_repeat_nothing(tmp_path):
    def write(first):
        history = History(tmp_path)
        for number in range(first, first + 10):
            history.add(source_in(history), [entry(number, "win", player("bob", "loss"))])

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, [1, 6, 11]))
    assert overview(History(tmp_path)).people[0].games == 20


def test_fetching_goes_on_where_it_broke_off_and_follows_the_account(server, launch, monkeypatch):
    monkeypatch.setattr(history_keeper, "_PAGE_SIZES", [2] * 20)
    ann = launch("ann")
    club, keeper = ann.connect(server.url), ann.history_keeper
    played = [resign_to_a_bot(club) for _ in range(5)]
    read, pages = club.api.my_history, []

    def break_off(**page):
        pages.append(page)
        if len(pages) == 2:
            raise ClientError("The line is dead.")
        return read(**page)

    monkeypatch.setattr(club.api, "my_history", break_off)
    with pytest.raises(ClientError):
        keeper.catch_up(club)
    keeper.catch_up(club)
    assert [each.entry.session_id for each in games_in(ann)] == played[::-1]
    del pages[2:]
    keeper.catch_up(club)
    assert len(pages) == 3

    club.identity.register("historian", "a long password")
    club.identity.sign_out()
    assert games_in(ann) == []
    assert played[0].encode() not in keeper.history.file.path.read_bytes()
    as_a_guest = resign_to_a_bot(club)
    keeper.catch_up(club)
    club.identity.sign_in("historian", "a long password")
    keeper.catch_up(club)
    assert len(games_in(ann)) == 6
    club.identity.delete_account("a long password")
    ann.forget(club.key)
    assert [each.entry.session_id for each in games_in(ann)] == [as_a_guest]


def test_games_that_ended_at_one_instant_are_fetched_across_a_pages_end(
    server, launch, monkeypatch
):
    def my_history(before, limit):
        return [each for each in games if before is None or each.finished_at < before][:limit]

    times = enumerate([9, 8, 7, 7, 6])
    games = [entry(at, "win").model_copy(update={"session_id": str(n)}) for n, at in times]
    ann = launch("ann")
    club = ann.connect(server.url)
    monkeypatch.setattr(history_keeper, "_PAGE_SIZES", [3] * 20)
    monkeypatch.setattr(club.api, "my_history", my_history)
    ann.history_keeper.catch_up(club)
    assert [each.entry for each in games_in(ann)] == games


def test_only_the_latest_replays_of_a_server_are_kept(server, launch, monkeypatch):
    monkeypatch.setattr(history_module, "MOST_REPLAYS_FROM_SERVERS", 2)
    ann = launch("ann")
    club = ann.connect(server.url)
    for _ in range(3):
        ann.history_keeper.catch_up(club, ended=resign_to_a_bot(club))
    assert [each.has_replay for each in games_in(ann)] == [True, True, False]


def test_playing_again_keeps_the_seats_the_level_and_the_clock(server, launch):
    ann = launch("ann")
    club = ann.connect(server.url)
    level = club.api.get_game("chess").bot_levels[-1]
    setups = [{"clock": Clock(bank=0)}, {"clock": Clock(bank=90, increment=2), "turn_seconds": 30}]
    for setup in setups:
        before = club.api.get_session(resign_to_a_bot(club, "chess", seat=1, level=level, **setup))
        ann.history_keeper.catch_up(club)
        after = again.start_again(club, games_in(ann)[0])
        club.api.leave_session(after.session_id)
        assert [each.bot_level for each in after.players] == [level, ""]
        for field in ("clock", "turn_seconds", "settings"):
            assert getattr(after, field) == getattr(before, field)
    fortnight = entry(1, "win", turn_seconds=14 * 24 * 3600)
    assert again.options_of(fortnight) == SessionOptions(days_per_turn=14)
