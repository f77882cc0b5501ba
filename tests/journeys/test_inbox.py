"""The inbox over two servers, its notifications, and going from game to game."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from launcher.client.storage.notified import Notified
from launcher.client.storage.profile import Profile
from launcher.protocol.sessions import Move, SessionOptions
from tests.support.clients import connect_as
from tests.support.journey_steps import badge, game_of_days, mark
from tests.support.server_process import ServerProcess


@pytest.fixture
def bob(server):
    with closing(connect_as("Bob", server.url)) as connection:
        yield connection


def test_next_game_steps_through_two_servers_by_urgency(
    launchers, server, bob, notifications, tmp_path
):
    with ServerProcess(tmp_path) as club, closing(connect_as("Cy", club.url)) as cy:
        ann = launchers("Ann", server)
        ann.click("nav-inbox")
        ann.wait_for_text("Nothing waits for you")
        ann.click("nav-catalog")
        slow = game_of_days(ann.servers.connect(server.url), bob, 7).session_id
        urgent = game_of_days(ann.servers.connect(club.url), cy, 1).session_id
        ann.wait_for_text("Next game (2)")
        ann.wait_for_text("Time left: 7 days", "continueWords")

        ann.click("nextWaitingGame")
        ann.wait(lambda: ann.open_sessions() == [urgent], "the most urgent game")
        table = ann.table()
        table.wait_for("detail", "text", "1 day a turn")
        table.wait_for("seatClock1", "text", "1 d")
        table.click("nextGame")
        ann.wait(lambda: ann.open_sessions() == [slow], "the other game in its place")
        mark(table := ann.table(), 4)
        ann.wait_for_text("Next game (1)")
        table.click("nextGame")
        ann.wait(lambda: ann.open_sessions() == [urgent], "the game that was skipped")
        table = ann.table()
        table.point_in("cell4")
        assert not table.shows("nextGame")

        notifications.clear()
        table.close()
        ann.wait(lambda: not ann.open_sessions(), "the game window to close")
        # This news comes after any that closing could have caused.
        bob.api.send_move(slow, Move(move="X1"))
        ann.wait(lambda: notifications and badge(ann) == "2", "the new turn")
        assert notifications == ["Your turn in Tic-tac-toe"]
        assert not ann.find("tableNotice") and "still on" not in str(ann.texts())
        assert cy.api.get_update(urgent).result is None
        ann.click("nav-inbox")
    # Neither server has a name of its own.
    ann.wait_for_text(f"No answer from 127.0.0.1:{club.port}.", "outOfReach")
    assert len(ann.find_all("inbox-turn")) == 2


def test_requests_challenges_and_chat_are_answered_in_the_inbox(
    launchers, server, bob, notifications
):
    ann = launchers("Ann", server)
    ann.click("game-chess")
    ann.choose("pace", "5 days a turn")
    ann.click("room")
    code, her_id = ann.room_code(), ann.servers.connect(server.url).me.user_id
    ann.wait_for_text("5 days a turn", "pace")
    ann.choose("pace", "Live")
    ann.wait_for_text("10 min", "bank")
    ann.activate()
    room_id = bob.api.join_room(code).room_id
    bob.api.chat(room_id, "Seen at once")
    ann.wait_for_text("Seen at once")
    ann.click("nav-settings")
    for count, line in enumerate(["Hello?", "<b>Still there?</b>"], 1):
        bob.api.chat(room_id, line)
        ann.wait(lambda count=count: len(notifications) == count, "the missed line")
    assert badge(ann) == "1"
    bob.api.add_friend(her_id)
    ann.wait(lambda: len(notifications) == 3 and badge(ann) == "2", "the request")
    assert notifications == [*["Bob wrote in Ann's room"] * 2, "Bob would like to be friends"]

    ann.click("nav-inbox")
    ann.wait_for_text("<b>Still there?</b>", "inbox-chat")
    ann.wait_for_text("2 messages", "inbox-chat")
    assert len(ann.find_all("new")) == 2
    ann.wait(lambda: badge(ann) == "1", "only the request to be counted")
    ann.click("inbox-friend_request/acceptEntry")
    ann.wait(bob.api.list_friends, "the friendship")
    terms = SessionOptions(days_per_turn=2, settings={"board_size": 5})
    bob.api.challenge(her_id, "tictactoe", terms)
    ann.wait_for_text("2 days a turn · Board size: 5", "inbox-challenge")
    ann.wait(lambda: not ann.servers.connect(server.url).api.get_inbox().unread, "it to be read")
    ann.click("inbox-challenge/declineEntry")
    ann.wait(lambda: not badge(ann), "the badge to go")
    assert "challenge_declined" in [entry.kind for entry in bob.api.get_inbox().entries]
    ann.click("inbox-chat/openEntry")
    ann.wait_for("inviteCode")
    assert len(notifications) == 3

    ann.click("nav-friends")
    ann.models.friends.challenge(server.url, bob.me.user_id, "withdrawn")
    ann.wait_for_text("The game from last time is not available.", "sheet")
    ann.press(Qt.Key_Escape)
    ann.choose("friendMenu", "Block")
    ann.click("confirm")
    ann.wait(lambda: not ann.models.inbox.inboxes.items, "his chat to go")
    ann.click("unblock")
    ann.wait(lambda: ann.models.inbox.inboxes.items, "his chat to be back")

    # The next person at this computer must not read it.
    ann.servers.connect(server.url).identity.delete_account()
    ann.click("nav-inbox")
    ann.wait_for_text("Nothing waits for you")
    assert len(notifications) == 3


def test_launchers_of_one_profile_share_what_they_have_notified_of():
    assert Notified(Profile()).claim(["a", "b"]) == ["a", "b"]
    assert Notified(Profile()).claim(["c", "b"]) == ["c"]
    assert Notified(Profile("other")).claim(["b"]) == ["b"]
