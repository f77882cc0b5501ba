from types import SimpleNamespace

import pytest
import requests

from launcher.client.original import settling
from launcher.client.play import starting
from launcher.client.play.panel import PanelModel
from launcher.protocol.live import RoomPush, SessionPush, UpdatePush
from launcher.protocol.sessions import Move, Result, Status
from tests.support.clients import refused, watching, zip_of
from tests.support.cuttable_proxy import CuttableProxy
from tests.support.original_server import OriginalServer
from tests.support.waiting import wait_for


@pytest.fixture
def original():
    with OriginalServer(zip_of({"client/app.qml": "// first"})) as original:
        yield original
    assert not original.crashed


def open_room(connection):
    return starting.open_room(connection, connection.api.list_games()[0])


def start_game(ann, bob):
    room = open_room(ann)
    bob.api.join_room(room.invite_code)
    ann.api.start(room.session_id)
    return room


def test_the_stand_in_has_the_originals_faults(original, connect):
    ann, bob = connect(original.url), connect(original.url, "bob")
    session_id = start_game(ann, bob).session_id

    def call(method, who, path, **options):
        url = f"{original.url}/play/{session_id}/{path}"
        return requests.request(method, url, params={"user_id": who.me.user_id}, **options)

    original.commit_seconds = 600
    call("POST", ann, "send_move", json={"move": "X0"})
    assert call("GET", ann, "get_state").json()["state"] == " " * 9
    original.commit_seconds = 0
    original.commit()
    requests.post(f"{original.url}/sessions/{session_id}/leave?user_id={ann.me.user_id}")
    with pytest.raises(requests.ConnectionError):
        call("GET", bob, "get_state")
    assert original.crashed
    original.crashed = False


def test_an_identity_lasts_and_nothing_extra_is_offered(original, connect):
    ann = connect(original.url)
    assert (ann.is_original, ann.info.capabilities, ann.me.display_name) == (True, [], "Ann")
    assert connect(original.url).me == ann.me
    game = ann.api.list_games()[0]
    assert ann.fetch_cover(game) is None
    with refused("unsupported"):
        starting.play_against_bots(ann, game)


def test_a_server_that_demands_sign_in_says_so(connect):
    with OriginalServer(demands_sign_in=True) as original, refused(match="demands a sign-in"):
        connect(original.url)


def test_each_download_is_fresh(original, connect):
    ann = connect(original.url)
    assert (ann.fetch_client("tictactoe", "") / "app.qml").read_text() == "// first"
    original.client_zip = zip_of({"client/app.qml": "// second"})
    assert (ann.fetch_client("tictactoe", "") / "app.qml").read_text() == "// second"


def test_a_whole_game_and_the_next(original, launch, own_network):
    ann, bobs = launch().connect(original.url), launch("bob")
    room = open_room(ann)
    session = room.session
    assert (session.game_name, session.role_names[1]) == ("Tic-tac-toe", "Noughts")
    assert (session.room_id, session.obstacle) == (room.room_id, "Not enough players")

    [match] = starting.find_invite(room.invite_code.upper(), bobs.connect(original.url))
    assert match.room.host_name == "Ann"
    bob, joined = starting.join(bobs, match)
    assert (joined.session.seats_of(bob.me.user_id), joined.session.obstacle) == ([1], "")
    bob.api.start(room.session_id)

    heard = [watching(each, room.session_id) for each in (ann, bob)]
    bob.feed.watch_room(room.room_id)
    for turn, cell in enumerate("03142"):
        assert heard[turn % 2].play(room.session_id, f"X{cell}").accepted
    for each in heard:
        assert each.board("XXXOO    ").result == Result(winners=[], decided=False)
    assert [update.version for update in heard[0].all(UpdatePush)][-1] > 3

    following = ann.api.next_session(room.room_id).session_id
    assert following != room.session_id
    heard[1].wait(RoomPush, lambda push: push.room.session_id == following)
    # Bob takes his seat at one of his polls, which need not be the first to see the session.
    wait_for(lambda: len(ann.api.get_session(following).players) == 2, "Bob to have a seat")
    assert [each.room_id for each in bob.api.my_activity().rooms] == [room.room_id]


def test_a_link_is_followed_without_becoming_a_user_first(original, launch):
    anns = launch()
    ann = anns.connect(original.url)
    link = anns.invite_link(ann, room := open_room(ann))
    original.requests.clear()
    [match] = starting.find_invite(link)
    assert not any(request.query for request in original.requests)
    assert starting.join(launch("bob"), match)[1].room_id == room.room_id
    with refused("wrong_code"):
        starting.find_invite("abcdef", ann)


def test_a_quick_second_move_does_not_overwrite_the_first(original, connect, monkeypatch):
    ann, bob = connect(original.url), connect(original.url, "bob")
    session_id = start_game(ann, bob).session_id
    heard = watching(ann, session_id)
    original.commit_seconds = 0.2
    monkeypatch.setattr(settling, "SETTLE_SECONDS", 0.8)
    ann.feed.send_move(session_id, "X0")
    assert not heard.play(session_id, "X8").accepted
    assert ann.api.get_state(session_id).state == "X        "


def test_a_look_that_outlasts_the_wait_for_a_change_is_not_the_last(monkeypatch):
    looks = []

    def is_visible():
        looks.append(None)
        return len(looks) > 1

    clock = SimpleNamespace(monotonic=lambda: 600 * len(looks), sleep=lambda seconds: None)
    monkeypatch.setattr(settling, "time", clock)
    assert settling.settled(is_visible)


def test_a_move_whose_answer_was_lost_is_not_sent_twice(original, connect):
    with CuttableProxy(original.port) as proxy:
        ann, bob = connect(proxy.url), connect(original.url, "bob")
        session_id = start_game(ann, bob).session_id
        heard = watching(ann, session_id)
        answer = original.answer

        def hang_up_on_moves(request):
            reply = answer(request)
            return None if request.path.endswith("send_move") else reply

        original.answer = hang_up_on_moves
        assert heard.play(session_id, "X4").accepted
        assert original.count("send_move") == 1

        proxy.cut()
        heard.link(connected=False)
        assert watching(bob, session_id).play(session_id, "X0").accepted
        proxy.restore()
        heard.board("O   X    ")


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_player_who_leaves_ends_the_game_and_not_the_server(original, connect, leaver):
    players = [connect(original.url), connect(original.url, "bob")]
    room = start_game(*players)
    session_id = room.session_id
    heard = [watching(each, session_id) for each in players]
    original.commit_seconds = 0.3
    # No client can keep a leave from landing between another's look at the seats and its read.
    with players[1 - leaver].api._table:
        players[leaver].api.leave_session(session_id)
    results = [each.wait(UpdatePush, lambda update: update.result).result for each in heard]
    assert results[leaver].note == "You left the game."
    assert results[1 - leaver].note.startswith(f"{players[leaver].me.display_name} left")
    heard[1 - leaver].wait(SessionPush, lambda push: push.session.status == Status.FINISHED)
    wait_for(lambda: players[0].api.get_room(room.room_id).session.status == Status.FINISHED)
    following = players[0].api.next_session(room.room_id).session
    assert following.status == Status.WAITING and following.session_id != session_id


def test_a_gap_in_the_seats_never_reaches_the_server(connect):
    with OriginalServer(seats=4) as original:
        ann, *others = [connect(original.url, name) for name in ("ann", "bob", "cy", "di")]
        room = open_room(ann)
        for each in others:
            each.api.join_room(room.invite_code)
        others[1].api.stand_up(room.session_id)
        assert "no gaps" in ann.api.get_session(room.session_id).obstacle
        for call in (ann.api.start, ann.api.get_state):
            with refused(match="no gaps"):
                call(room.session_id)
        others[1].api.join_session(room.session_id)
        ann.api.start(room.session_id)
        assert ann.api.get_update(room.session_id).result is None
        others[1].api.leave_session(room.session_id)
        assert ann.api.get_update(room.session_id).result.note.startswith("Cy left")
        assert not original.crashed


def test_moving_seats_leaves_earlier_games_alone_and_the_next_game_keeps_them(original, connect):
    ann, bob = connect(original.url), connect(original.url, "bob")

    def play_out(session_id, crosses, noughts):
        ann.api.start(session_id)
        for turn, cell in enumerate("03142"):
            assert (
                (crosses, noughts)[turn % 2]
                .api.send_move(session_id, Move(move=f"X{cell}"))
                .accepted
            )
        bob.api.get_room(room.room_id)
        return ann.api.next_session(room.room_id).session_id

    room = open_room(ann)
    with refused(match="once someone else has sat down"):
        ann.api.change_role(room.session_id, 1)
    bob.api.join_room(room.invite_code)
    second = play_out(room.session_id, ann, bob)
    bob.api.get_room(room.room_id)
    ann.api.stand_up(second)
    ann.api.join_session(second, 0)
    original.config["players_num"] = 3
    ann.api.change_role(second, 2)
    bob.api.change_role(second, 0)
    ann.api.change_role(second, 1)
    assert ann.api.get_session(room.session_id).seats_of(ann.me.user_id) == [0]
    play_out(second, bob, ann)
    third = bob.api.get_room(room.room_id).session
    assert [third.seats_of(each.me.user_id) for each in (bob, ann)] == [[0], [1]]


def test_the_name_is_sent_again_after_its_database_is_reset(original, connect):
    connect(original.url)
    original.reset_database()
    assert connect(original.url).me.display_name == "Ann"


def test_a_game_there_shows_no_chat(original, connect):
    ann, bob = connect(original.url), connect(original.url, "bob")
    room = ann.api.get_room(start_game(ann, bob).room_id)
    match = PanelModel(room.session, ann.me.user_id, modern=False)
    match.room = room
    assert match.show().chat is None


def test_the_last_used_server_is_asked_for_a_code(original, launch):
    anns, bobs = launch(), launch("bob")
    room = open_room(anns.connect(original.url))
    bobs.profile.set_preferences(last_server=bobs.connect(original.url).key)
    [match] = starting.find_invite(room.invite_code, bobs.last_used())
    assert match.room.host_name == "Ann"


def test_standing_up_lasts_and_lets_the_host_change_the_game(original, connect):
    ann, bob = connect(original.url), connect(original.url, "bob")
    room = open_room(ann)
    bob.api.join_room(room.invite_code)
    with refused(match="stood up"):
        ann.api.create_room_session(room.room_id, "tictactoe", replace=True)
    bob.api.stand_up(room.session_id)
    assert len(bob.api.get_room(room.room_id).session.players) == 1
    replaced = ann.api.create_room_session(room.room_id, "tictactoe", replace=True)
    assert replaced.session_id != room.session_id
    bob.api.leave_room(room.room_id)
    wait_for(lambda: len(ann.api.get_room(room.room_id).members) == 1)
