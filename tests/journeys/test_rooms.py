from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from launcher.client.address import Address, parse_address
from launcher.client.errors import ClientError
from launcher.client.play.starting import find_invite
from launcher.client.servers.connection import Connection
from launcher.client.storage.profile import Profile
from launcher.protocol.live import Alert
from launcher.terminal.arriving import join_room
from tests.support.journey_steps import invite_link, meet
from tests.support.server_process import ServerProcess


def test_seats_settings_and_chat_reach_the_other_member(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    code = meet(ann, bob)
    ann.click("copyCode")
    assert QGuiApplication.clipboard().text() == code

    bob.click("standUp")
    ann.click("seat-1/sit")
    bob.wait_for_text("Ann", "seat-1")
    assert not bob.find("addBot")
    ann.click("seat-0/addBot")
    ann.wait_for("option")
    bob.click("seat-0/sit")
    ann.wait_until_gone("option")
    bob.click("standUp")
    ann.choose("seat-0/addBot", "Hard")
    bob.wait_for_text("Crosses · Hard", "seat-0")
    ann.click("removeBot")
    bob.click("seat-0/sit")
    ann.wait_for_text("Bob", "seat-0")

    ann.choose("setting-board_size", "5")
    ann.choose("turnClock", "30 s")
    bob.wait_for_text("Big board", "preset")
    bob.wait_for_text("30 s", "turnClock")

    bob.fill("chatInput", '<img src="x.png"> Привет 你好')
    bob.press(Qt.Key_Return)
    ann.wait_for_text('<img src="x.png"> Привет 你好', "chatLines")

    ann.click("changeGame")
    ann.click("option", "Secrets")
    bob.wait_for("setting-passes")
    ann.click("setting-passes/more")
    bob.wait_for_text("5", "setting-passes")

    ann.click("nav-catalog")
    ann.click("game-tictactoe")
    ann.choose("preset", "Big board")
    ann.click("myRoom")
    bob.wait_for_text("Big board", "preset")
    assert ann.room_code() == code


def test_the_player_chooses_when_several_rooms_answer(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    code = ann.open_room()
    [real] = find_invite(invite_link(ann))
    other = replace(
        real, room=real.room.model_copy(update={"host_name": "Cleo", "invite_code": ""})
    )
    bob.click("nav-join")
    bob.models.joining.offer(code, [other, real])
    bob.wait_for_text("Several rooms have this code")
    bob.find_all("foundRoom")[1].setObjectName("second")
    bob.click("second/joinRoom")
    assert bob.room_code() == code


def test_hand_over_then_kick(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    meet(ann, bob)
    link = invite_link(ann)
    assert not bob.find("memberMenu")
    ann.choose("memberMenu", "Make host")
    bob.choose("memberMenu", "Remove from the room")
    bob.click("confirm")

    ann.wait_for_text("removed", "roomEnded")
    assert not ann.find("nav-room")
    ann.join(link)
    ann.wait_for_text("removed", "joinProblem")


def test_a_listed_room_can_be_browsed_joined_and_left(launchers, server):
    ann, bob = launchers("Anneliese", server), launchers("Bob", server)
    ann.open_room()
    ann.click("listed")
    ann.wait(lambda: ann.find("listed").property("on"), "the room to be listed")
    bob.click("nav-join")
    bob.wait_for_text("Hosted by Anneliese", "listedRoom")
    bob.click("listedRoom/joinRoom")
    ann.wait_for_text("Bob", "member")

    ann.click("leaveRoom")
    bob.wait_for_text("Hosted by Bob")
    bob.click("leaveRoom")
    bob.wait_for("game-tictactoe")


def test_a_wrong_code_a_full_room_and_a_gone_server_each_say_so(launchers, tmp_path):
    with ServerProcess(tmp_path, max_room_members=2) as server:
        ann, bob = launchers("Ann", server), launchers("Bob", server)
        code = ann.open_room()
        link = invite_link(ann)
        bob.join("12")
        bob.wait_for_text("six characters", "joinProblem")
        bob.join(link.replace(code, f"{(int(code) + 1) % 10**6:06}"))
        bob.wait_for_text("No room has the code", "joinProblem")
        with closing(Connection.open(server.url, Profile("Cleo"))) as cleo:
            cleo.api.join_room(code)
        bob.join(link)
        bob.wait_for_text("full", "joinProblem")

        server.kill()
        ann.wait_for("offline")
        bob.click("nav-catalog")
        bob.wait_for_text("Cannot get the games", "unreachable")

        server.start()
        bob.click("retry")
        bob.wait_until_gone("unreachable")
        ann.wait_until_gone("offline")


def test_a_link_to_plain_http_far_away_is_followed_only_after_a_yes(launchers, server, monkeypatch):
    ann, bob = launchers("Ann", server), launchers("Bob")
    ann.open_room()
    link = invite_link(ann)
    monkeypatch.setattr(Address, "needs_consent", True)
    bob.join(link)
    bob.wait_for_text("Join without encryption?")
    assert bob.servers.profile.servers == []
    bob.click("confirm")
    ann.wait_for_text("Bob", "member")
    assert not bob.servers.lacks_consent(parse_address(server.url))


def test_a_links_code_is_not_sent_over_plain_http_before_a_yes(launchers, server, monkeypatch):
    ann, bob = launchers("Ann", server), launchers("Bob")
    ann.open_room()
    monkeypatch.setattr(Address, "needs_consent", True)
    link = invite_link(ann)
    wrong = link[:-1] + str((int(link[-1]) + 1) % 10)
    # A server that was sent this code would refuse it.
    bob.join(wrong)
    bob.wait_for_text("Join without encryption?")
    bob.click("confirm")
    bob.wait_for_text("No room has the code")
    [unasked] = find_invite(link)
    [asked] = find_invite(link, lacks_consent=bob.servers.lacks_consent)
    assert (unasked.room.member_count, asked.room.member_count) == (0, 1)


def test_the_terminal_joins_plain_http_far_away_only_if_it_is_typed(launchers, server, monkeypatch):
    ann, bob = launchers("Ann", server), launchers("Bob")
    ann.open_room()
    matches = find_invite(invite_link(ann))
    monkeypatch.setattr(Address, "needs_consent", True)
    with pytest.raises(ClientError, match=f"add --server {server.url}"):
        join_room(bob.servers, matches, [])
    assert bob.servers.profile.servers == []
    bob.servers.connect(server.url)
    assert not bob.servers.lacks_consent(matches[0].address)


def test_a_game_opens_by_itself_although_its_alert_came_before_the_rooms_push(launchers, server):
    ann, bob = launchers("Ann", server), launchers("Bob", server)
    meet(ann, bob)
    session_id = bob.models.room.shown["sessionId"]
    alert = Alert(kind="started", session_id=session_id, room_id="", game_name="Game", by="Ann")
    bob.models.inbox.inboxes.alerted.emit(bob.servers.connect(server.url), alert)
    ann.click("start")
    bob.table().wait_for("cell0", "visible", True)
