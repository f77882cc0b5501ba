import pytest
import requests
from websockets.sync.client import ClientConnection

from launcher.client.api import polling_link, socket_link
from launcher.client.api.feed import Feed, LinkChanged
from launcher.client.play import starting
from launcher.protocol.live import (
    FriendsPush,
    Gone,
    InboxPush,
    ListName,
    LobbyPush,
    MatchFound,
    MoveAnswer,
    QueueStatus,
    RoomPush,
    UpdatePush,
)
from tests.support.clients import Heard, refused, watching
from tests.support.waiting import wait_for


@pytest.fixture(params=["socket", "polling"])
def ann(request, proxy, connect, monkeypatch):
    """Connected through the proxy, once over each kind of link."""
    # A look at an idle link could be under way when a test drops answers, and hold up its move.
    monkeypatch.setattr(polling_link, "_IDLE_SECONDS", 600)
    proxy.blocks_websockets = request.param == "polling"
    ann = connect(proxy.url)
    assert Heard(ann).link(connected=True).polling == proxy.blocks_websockets
    return ann


def both_seats(connection):
    return starting.pass_and_play(connection, connection.api.get_game("tictactoe")).session_id


def test_a_move_is_answered_after_its_update(ann):
    session_id = both_seats(ann)
    heard = watching(ann, session_id)
    answer = heard.play(session_id, "X4", seat=0)
    assert answer.accepted
    assert heard.events.index(heard.board("    X    ")) < heard.events.index(answer)
    refusal = heard.play(session_id, "O4", seat=1)
    assert (refusal.accepted, bool(refusal.message)) == (False, True)
    with refused("invalid"):
        ann.feed.send_move(session_id, "x" * 20_000)


def test_a_cut_link_comes_back_catches_up_and_sends_what_waited(ann, proxy, server, connect):
    bob = connect(server.url, "bob")
    session_id = bob.api.create_session("tictactoe").session_id
    ann.api.join_session(session_id)
    bob.api.start(session_id)
    heard = watching(ann, session_id)
    proxy.cut()
    assert heard.link(connected=False).message
    assert Heard(bob).play(session_id, "X0").accepted
    move_id = ann.feed.send_move(session_id, "O4")
    proxy.restore()
    assert heard.answer(move_id).accepted
    heard.board("X   O    ")
    heard.link(connected=True)


def test_a_move_whose_answer_was_lost_applies_once(ann, proxy, server):
    session_id = both_seats(ann)
    heard = Heard(ann)
    proxy.drops_answers = True
    move_id = ann.feed.send_move(session_id, "X4", seat=0)
    url = f"{server.url}/play/{session_id}/get_update"
    signed = {"Authorization": f"Bearer {ann.identity.token}"}
    wait_for(lambda: requests.get(url, headers=signed).json()["views"]["0"] == "    X    ")
    proxy.cut()
    proxy.restore()
    assert heard.answer(move_id).accepted
    assert len(heard.all(MoveAnswer)) == 1


def test_watches_are_counted_and_each_gets_the_current_view(ann):
    session_id = both_seats(ann)
    first = watching(ann, session_id)
    second = watching(ann, session_id)
    first.unsubscribe()
    ann.feed.unwatch(session_id)
    second.play(session_id, "X0", seat=0)
    second.board("X        ")
    assert first.all(MoveAnswer) == []
    ann.feed.unwatch(session_id)
    assert second.play(session_id, "O1", seat=1).accepted
    assert second.all(UpdatePush)[-1].views[0] == "X        "


def test_a_kick_ends_the_watch(ann, server, connect):
    bob = connect(server.url, "bob")
    room = bob.api.create_room("Den")
    ann.api.join_room(room.invite_code)
    heard = Heard(ann)
    ann.feed.watch_room(room.room_id)
    heard.wait(RoomPush)
    bob.api.kick(room.room_id, ann.me.user_id)
    assert heard.wait(Gone).id == room.room_id


def test_a_silent_link_is_noticed(proxy, connect, monkeypatch):
    monkeypatch.setattr(socket_link, "PING_SECONDS", 0.1)
    monkeypatch.setattr(socket_link, "PONG_SECONDS", 0.5)
    heard = Heard(connect(proxy.url))
    heard.link(connected=True)
    proxy.freeze()
    heard.link(connected=False)
    proxy.restore()
    assert not heard.link(connected=True).polling


def test_polling_has_no_queue_and_gives_way_to_the_socket(proxy, connect, monkeypatch):
    monkeypatch.setattr(socket_link, "RETRY_BLOCKED_SECONDS", 0.1)
    proxy.blocks_websockets = True
    heard = Heard(connect(proxy.url))
    heard.feed.join_queue("tictactoe")
    assert "live connection" in heard.wait(Gone).message
    proxy.blocks_websockets = False
    heard.wait(LinkChanged, lambda link: link.connected and not link.polling)


def test_a_place_in_the_queue_survives_a_cut(proxy, server, connect):
    ann = Heard(connect(proxy.url))
    ann.feed.join_queue("tictactoe")
    ann.wait(QueueStatus)
    proxy.cut()
    ann.link(connected=False)
    ann.events.clear()
    proxy.restore()
    ann.wait(QueueStatus)
    bob = Heard(connect(server.url, "bob"))
    bob.feed.join_queue("tictactoe")
    assert ann.wait(MatchFound) == bob.wait(MatchFound)


def test_older_updates_are_dropped_and_a_failing_listener_harms_no_other():
    class Unordered:
        def run(self, outbox, deliver):
            while outbox.get() is not None:
                for version in (2, 1, 2, 3):
                    deliver(UpdatePush(session_id="s", version=version))

    feed, versions = Feed(Unordered()), []
    feed.subscribe(lambda update: 1 / 0)
    feed.subscribe(lambda update: versions.append(update.version))
    feed.watch_session("s")
    wait_for(lambda: 3 in versions)
    feed.close()
    assert versions == [2, 2, 3]


def test_a_link_whose_writer_fails_is_made_again(server, connect, monkeypatch):
    ann = connect(server.url)
    Heard(ann).link(connected=True)
    session_id = both_seats(ann)
    send, faults = ClientConnection.send, [MemoryError()]

    def send_after_a_fault(socket, frame):
        if session_id in frame and faults:
            raise faults.pop()
        send(socket, frame)

    monkeypatch.setattr(ClientConnection, "send", send_after_a_fault)
    assert watching(ann, session_id).play(session_id, "X4", seat=0).accepted


def test_lists_are_pushed_and_catch_up_after_a_cut_link(ann, proxy, server, connect, monkeypatch):
    monkeypatch.setattr(polling_link, "_LIST_SECONDS", 0)
    heard = Heard(ann)
    for name in ListName:
        ann.feed.watch_list(name)
    heard.wait(LobbyPush)
    proxy.cut()
    heard.link(connected=False)
    bob = connect(server.url, "bob")
    bob.api.add_friend(ann.me.user_id)
    proxy.restore()
    heard.wait(InboxPush, lambda inbox: inbox.unread == 1)
    ann.api.add_friend(bob.me.user_id)
    heard.wait(FriendsPush, lambda now: now.friends)


def test_the_searches_that_remain_are_taken_up_after_a_cut_link(proxy, connect):
    ann = connect(proxy.url)
    heard = Heard(ann)
    for game_id in ("spades", "doudizhu", "chess"):
        ann.feed.join_queue(game_id, keep_others=True)
    ann.feed.leave_queue("doudizhu")
    heard.link(connected=True)
    proxy.cut()
    heard.link(connected=False)
    proxy.restore()

    def waited_for():
        games = ann.api.get_lobby().games.items()
        return {key for key, game in games if ann.me.user_id in [u.user_id for u in game.waiting]}

    heard.link(connected=True)
    wait_for(lambda: waited_for() == {"spades", "chess"})
